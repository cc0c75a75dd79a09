import { roomCount } from '../wumpus/cave';
import { type Clues, contradiction, type Traces } from './clues';
import { createEstimator } from './hazards';
import { fitOfLairs, whereabouts } from './lair';
import { at, filled, normalised, sum } from './vectors';

/** The chance of each danger, indexed by room. */
export interface Odds {
  readonly pit: readonly number[];
  readonly bat: readonly number[];
  readonly wumpus: readonly number[];
  readonly approximate: boolean;
}

/** A chance that is taken for none. */
export const NEGLIGIBLE = 1e-5;
// The deal never puts two things in a room, but a `layout` may, so that is held unlikely rather than impossible.
const SHARED = 1e-9;
// The deal's safe route is left out of the reckoning. It begins to matter when more of the rooms are taken than this.
const CROWDED = 1 / 5;

/** The Wumpus, bats and pits are reckoned in turn, each in the room that the others leave it: belief propagation. */
export function oddsOf(clues: Clues): Odds {
  const [pits, bats] = [createEstimator(clues.pits), createEstimator(clues.bats)];
  const settles = !pits.approximate && !bats.approximate;
  const fit = fitOfLairs(clues);

  // A claim is the odds that one kind was dealt to a room, apart from the room that the others left it there.
  const claims = (chances: readonly number[], vacant: readonly number[]): number[] =>
    chances.map((chance, room) => chance / Math.max(1 - chance, 0) / at(vacant, room));
  const vacancy = (a: readonly number[], b: readonly number[]): number[] =>
    a.map((claim, room) => (clues.dealt ? Math.max(1 / (1 + claim + at(b, room)), SHARED) : 1));

  const none: readonly number[] = filled(fit.length, 0);
  let [pit, bat, pitClaims, batClaims] = [none, none, none, none];
  for (let round = settles ? 2 : 4; round > 0; round--) {
    const forLair = vacancy(pitClaims, batClaims);
    const lairs = fit.map((weight, room) => weight * at(forLair, room));
    const lairClaims = claims(normalised(lairs), forLair);

    const forBats = vacancy(pitClaims, lairClaims);
    const flock = bats.estimate(forBats);
    bat = flock.now;
    batClaims = claims(flock.dealt, forBats);

    const forPits = vacancy(batClaims, lairClaims);
    pit = pits.estimate(forPits).now;
    pitClaims = claims(pit, forPits);
  }
  const wumpus = whereabouts(clues, vacancy(pitClaims, batClaims));

  if (Number.isNaN(sum(pit) + sum(bat) + sum(wumpus))) contradiction();
  const crowded = clues.dealt && clues.pits.count + clues.bats.count + 1 > CROWDED * roomCount(clues.cave);
  return { pit, bat, wumpus, approximate: !settles || crowded };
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
