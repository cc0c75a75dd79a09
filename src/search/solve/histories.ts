import type { Game } from '../../core/game';
import { createComponentFinder } from '../components';
import type { Pass } from '../search';
import type { Move, Part } from './positions';
import { endlessAdvice, refuse, type WalkSettings } from './walk';

/**
 * Two players with secrets need a step for every history. This counts them without playing them, and stops the search if
 * there are too many. It refuses a game in which play can go round in a cycle.
 */
export function allowsHistories(game: Game, settings: WalkSettings, part: Part, { graph, meter }: Pass): boolean {
  const counts = new Float64Array(graph.size()).fill(Number.NaN);
  const countAfter = ({ branches }: Move): number =>
    branches.reduce((sum, { to }) => sum + 1 + (counts[to] as number), 0);
  const findComponents = createComponentFinder(graph.links(), graph.size());
  findComponents(([id = 0]) => {
    const moves = part.positions[id]?.moves.filter(({ isChange }) => isChange) ?? [];
    // A position in a cycle leads to one that is not yet counted, and the NaN spreads back to the openings.
    counts[id] = moves.reduce((sum, move) => sum + countAfter(move), 0);
  });
  const count = countAfter(part.openings);
  if (!Number.isNaN(count)) return meter.allows(count);
  return refuse(game, `it has two players and secrets, and play can go round in a cycle: ${endlessAdvice(settings)}`);
}
