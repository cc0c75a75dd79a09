// Two players with secrets need a step for every history. These functions find out early if there are too many.
import { engineOf } from '../../core/engine';
import type { Game } from '../../core/game';
import { sameJson } from '../../core/json';
import { playerCount } from '../../core/players';
import { commandsToTry, movesAmong } from '../commands-to-try';
import { createComponentFinder } from '../components';
import { hasMoreWays } from '../sampling';
import type { Pass } from '../search';
import type { Move, Table } from './positions';
import { endlessAdvice, refuse, type WalkSettings } from './walk';

/** A game that is seen to have more is given up at once, unless `maxSteps` is set. They would fill the default memory. */
const MAX_HISTORIES = 10_000_000;
/** A sample ends after this many commands, since play may have no end. */
const MAX_COMMANDS = 100;

/** Plays a few games at random. Rolls after the opening are not counted, since many may lead to the same history. */
export function hasTooManyHistories(game: Game, settings: WalkSettings, { branches }: Move): boolean {
  const { start, maxSteps, maxTurns = Infinity } = settings;
  if (maxSteps !== undefined || !game.rules.players) return false;
  const likeliest = branches.reduce((most, { chance }) => Math.max(most, chance), 0);
  return hasMoreWays(MAX_HISTORIES, (dice, rare) => {
    let { state } = start(() => dice);
    if (playerCount(game, state) < 2) return 1;
    let chance = likeliest;
    for (let i = 0; i < MAX_COMMANDS && chance >= rare && state.status === 'playing' && state.turn < maxTurns; i++) {
      const before = state;
      const sequels = movesAmong(game, before, commandsToTry(game).at(before))
        .map((checked) => engineOf(game).reduce(before, checked, () => dice).state)
        .filter((after) => !sameJson(after, before));
      if (sequels.length === 0) break;
      state = sequels[dice(sequels.length)] ?? before;
      chance /= sequels.length;
    }
    return chance;
  });
}

/** Counts the histories without playing them, and stops the search if there are too many. It refuses a cycle. */
export function allowsHistories(game: Game, settings: WalkSettings, table: Table, { graph, meter }: Pass): boolean {
  const counts = new Float64Array(graph.size()).fill(Number.NaN);
  const countAfter = ({ branches }: Move): number =>
    branches.reduce((sum, { to }) => sum + 1 + (counts[to] as number), 0);
  const findComponents = createComponentFinder(graph.links(), graph.size());
  findComponents(([id = 0]) => {
    const moves = table.positions[id]?.moves.filter(({ isChange }) => isChange) ?? [];
    // A position in a cycle leads to one that is not yet counted, and the NaN spreads back to the openings.
    counts[id] = moves.reduce((sum, move) => sum + countAfter(move), 0);
  });
  const count = countAfter(table.openings);
  if (!Number.isNaN(count)) return meter.allows(count) || meter.stop('histories');
  return refuse(game, `it has two players and secrets, and play can go round in a cycle: ${endlessAdvice(settings)}`);
}
