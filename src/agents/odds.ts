import { GameError } from '../core/error';
import type { Clues } from './clues';
import { createEstimator } from './hazards';
import { fitOfLairs, whereabouts } from './lair';
import { sum, zeros } from './placements';

/** The chance of each danger, indexed by room. */
export interface Odds {
  readonly pit: readonly number[];
  readonly bat: readonly number[];
  readonly wumpus: readonly number[];
  readonly approximate: boolean;
}

// The deal never puts two things in a room, but a `layout` may, so that is held unlikely rather than impossible.
const SHARED = 1e-7;

/** Pits, bats and the Wumpus are reckoned in turn, each in the room that the others leave it: belief propagation. */
export function oddsOf(clues: Clues): Odds {
  const [pits, bats] = [createEstimator(clues.pits), createEstimator(clues.bats)];
  const approximate = pits.approximate || bats.approximate;
  const fit = fitOfLairs(clues);

  // A claim is the odds that a kind was dealt to a room, on its own clues alone.
  const none = zeros(fit.length);
  const vacancy = (a: readonly number[], b: readonly number[]): number[] =>
    a.map((claim, room) => (clues.dealt ? Math.max(1 / (1 + claim + (b[room] as number)), SHARED) : 1));
  const claims = (chances: readonly number[], vacant: readonly number[]): number[] =>
    chances.map((chance, room) => chance / Math.max(1 - chance, 0) / (vacant[room] as number));

  let [pit, bat, lairs]: (readonly number[])[] = [];
  let [pitClaims, batClaims, lairClaims] = [none, none, none];
  for (let round = approximate ? 4 : 2; round > 0; round--) {
    const forLair = vacancy(pitClaims, batClaims);
    const weights = fit.map((weight, room) => weight * (forLair[room] as number));
    const total = sum(weights);
    lairClaims = claims(
      weights.map((weight) => weight / total),
      forLair,
    );

    const forBats = vacancy(pitClaims, lairClaims);
    const flock = bats.estimate(forBats);
    [bat, batClaims] = [flock.now, claims(flock.dealt, forBats)];

    const forPits = vacancy(batClaims, lairClaims);
    pit = pits.estimate(forPits).now;
    pitClaims = claims(pit, forPits);
  }
  lairs = vacancy(pitClaims, batClaims);

  const odds = { pit: pit ?? none, bat: bat ?? none, wumpus: whereabouts(clues, lairs), approximate };
  if (Number.isNaN(sum(odds.pit) + sum(odds.bat) + sum(odds.wumpus))) {
    throw new GameError('invalid-events', 'no cave fits these events: pass those of one line of play, in order');
  }
  return odds;
}
