import { roomCount } from '../../wumpus/cave';
import { reconcile } from './belief-propagation';
import { type Clues, contradiction, type Traces } from './clues';
import { hazardsOf } from './hazard-model';
import { filled, sum } from './vectors';
import { lairOf, whereabouts } from './wumpus-model';

/** The chance of each danger, indexed by room. */
export interface Odds {
  readonly pit: readonly number[];
  readonly bat: readonly number[];
  readonly wumpus: readonly number[];
  readonly approximate: boolean;
}

/** A chance that is taken for none. */
export const NEGLIGIBLE = 1e-5;
// The deal's safe route is left out of the reckoning. It begins to matter when more of the rooms are taken than this.
const CROWDED = 1 / 5;

export function oddsOf(clues: Clues): Odds {
  const { cave, pits, bats, dealt } = clues;
  const { chances, exact } = reconcile([lairOf(clues), hazardsOf(bats), hazardsOf(pits)], roomCount(cave) + 1, dealt);
  if (Number.isNaN(sum(chances.map(sum)))) contradiction();
  const [wumpus = [], bat = [], pit = []] = chances;
  const crowded = dealt && pits.count + bats.count + 1 > CROWDED * roomCount(cave);
  return { pit, bat, wumpus, approximate: !exact || crowded };
}

/** Odds that count nothing, and so cost little: a room is ruled out, or open only to a bat that has flown, or in doubt. */
export function roughOdds(clues: Clues): Odds {
  const rough = ({ count, since, wave }: Traces): number[] => {
    const chances = filled(since.length, 0);
    for (let room = 1; room < since.length && count > 0; room++) {
      const first = since[room] as number;
      if (first <= wave) chances[room] = first === 0 ? 0.5 : 0.01;
    }
    return chances;
  };
  const wumpus = whereabouts(clues, filled(clues.pits.since.length, 1));
  return { pit: rough(clues.pits), bat: rough(clues.bats), wumpus, approximate: true };
}
