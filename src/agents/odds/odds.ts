import { roomCount } from '../../wumpus/cave';
import { reconcile } from './belief-propagation';
import { type Clues, type HazardClues, throwContradiction } from './clues';
import { hazardModel } from './hazard-model';
import { filled, sum } from './vectors';
import { wumpusChances, wumpusModel } from './wumpus-model';

/** The chance of each danger, indexed by room. */
export interface Odds {
  readonly pit: readonly number[];
  readonly bat: readonly number[];
  readonly wumpus: readonly number[];
  readonly approximate: boolean;
}

/** The hunter treats a chance below this as 0. */
export const NEGLIGIBLE = 1e-5;
// The odds ignore that the deal guarantees a safe route. That matters once this share of the rooms holds a danger.
const CROWDED = 1 / 5;

/** The odds that the hunter plays by. A danger that the deal rules out keeps a chance of about 1e-9. */
export function oddsOf(clues: Clues): Odds {
  const { cave, pits, bats, dealt } = clues;
  const models = [wumpusModel(clues), hazardModel(bats), hazardModel(pits)];
  const { chances, exact } = reconcile(models, roomCount(cave) + 1, dealt);
  if (Number.isNaN(sum(chances.map(sum)))) throwContradiction();
  const [wumpus = [], bat = [], pit = []] = chances;
  const crowded = dealt && pits.count + bats.count + 1 > CROWDED * roomCount(cave);
  return { pit, bat, wumpus, approximate: !exact || crowded };
}

/** Cheap odds for pits and bats: 0 if ruled out, 0.01 if only a bat that has flown can be there, and otherwise 0.5. */
export function roughOdds(clues: Clues): Odds {
  const rough = ({ count, earliest, generation }: HazardClues): number[] => {
    const chances = filled(earliest.length, 0);
    for (let room = 1; room < earliest.length && count > 0; room++) {
      const first = earliest[room] as number;
      if (first <= generation) chances[room] = first === 0 ? 0.5 : 0.01;
    }
    return chances;
  };
  const wumpus = wumpusChances(clues, filled(clues.pits.earliest.length, 1));
  return { pit: rough(clues.pits), bat: rough(clues.bats), wumpus, approximate: true };
}
