// Solves a game for two players with secrets.
import type { Game } from '../../core/game';
import type { Meter } from '../meter';
import type { Pass } from '../search';
import { allowsHistories } from './histories';
import type { Table } from './positions';
import { type Matrix, minimiseRegret } from './regret';
import type { Seat, Solved } from './seats';
import { buildSequenceForm, type InformationSet, type SequenceForm, sightOf } from './sequence-form';
import type { Estimate } from './types';
import type { WalkSettings } from './walk';

export type DuelSettings = WalkSettings & { readonly tolerance?: number | undefined };

/** Returns `undefined` if it is stopped by a limit before it knows anything. */
export function solveDuel(game: Game, settings: DuelSettings, table: Table, pass: Pass): Solved | undefined {
  if (!allowsHistories(game, settings, table, pass)) return undefined;
  const payoffs = table.positions.filter(({ mover }) => mover === undefined).map(({ payoff }) => payoff);
  const least = payoffs.reduce((a, b) => Math.min(a, b), Infinity);
  const most = payoffs.reduce((a, b) => Math.max(a, b), -Infinity);
  const form = buildSequenceForm(game, table, least, pass.meter);
  if (!form) return undefined;

  const { estimate, strategies } = iterate(form.matrix, [least, most], settings, pass.meter);
  return {
    estimate,
    informationSets: form.matrix.sides.reduce((sum, { parents }) => sum + parents.length, 0),
    seat: (player) => createSeat(table, form, player, strategies[player] as Float64Array),
  };
}

/** Runs until the bounds are close enough, or the work that is allowed has been done. */
function iterate(matrix: Matrix, [least, most]: readonly [number, number], settings: DuelSettings, meter: Meter) {
  const { tolerance = 1e-5 * (most - least) } = settings;
  const size = matrix.sides.reduce((sum, { firsts }) => sum + (firsts.at(-1) as number), matrix.worths.length);
  // A bound is a sum of fewer terms than this, each of which is a product of fewer.
  const slack = 8 * Number.EPSILON * (size + 8) * (most - least) + Number.EPSILON * Math.max(most, -least);
  const rounds = minimiseRegret(matrix);
  for (;;) {
    const { bounds: found, strategies, iterations } = rounds.next().value;
    const bounds = [Math.max(least + found[0] - slack, least), Math.min(least + found[1] + slack, most)] as const;
    const value = (bounds[0] + bounds[1]) / 2;
    const error = Math.max(value - bounds[0], bounds[1] - value);
    meter.tell({ error });
    const isClose = error <= tolerance;
    if (!isClose && (iterations * size < meter.work() || meter.stop('maxSteps'))) continue;
    const estimate: Estimate = isClose ? { value, error, bounds } : { value: undefined, error: Infinity, bounds };
    return { estimate, strategies };
  }
}

function createSeat({ knowledge }: Table, form: SequenceForm, player: number, strategy: Float64Array): Seat {
  const { tree, asides } = form.players[player] as SequenceForm['players'][number];
  let sequence = 0;
  let set: InformationSet;
  return {
    arrive(events, entries, legal) {
      const { kept, taken } = asides.strip(knowledge.seenBy(player, events));
      set = knowledge.recognise(tree[sequence]?.get(sightOf(entries - taken, kept)), legal);
    },
    choices: () =>
      set.menu.commands
        .filter((_, index) => set.moves.includes(index))
        .map((command, i) => ({ command, probability: strategy[set.first + i] as number }))
        .filter(({ probability }) => probability > 0),
    play(command) {
      const move = set.moves.indexOf(knowledge.indexIn(set.menu, command));
      if (move >= 0) sequence = set.first + move;
      return move >= 0;
    },
  };
}
