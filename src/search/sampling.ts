// Tells from a few samples that a search would be far too large, so that it need not run into its limit to find out.
import { type Dice, type Rng, weightsOf } from '../core/dice';
import { seeded } from '../core/seeded';
import { weightAt } from './outcomes';

/**
 * Returns true if there are more than `limit` ways for something to turn out, and false if it cannot tell. `sample` picks
 * one way, and returns its chance or more; it may stop once that is below `rare`. If there are `limit` ways at most, the
 * rare ones have a chance of 1/4 in all, so 30 of 40 samples are rare less than one time in ten billion.
 */
export function hasMoreWays(limit: number, sample: (dice: Dice, rare: number) => number): boolean {
  const [rng, rare] = [seeded('samples'), 1 / (4 * limit)];
  let common = 0;
  for (let i = 0; i < 40; i++) if (sample(rng(i), rare) >= rare && ++common > 10) return false;
  return true;
}

/** As `hasMoreWays`, for the sequences of rolls that a search would try. */
export function hasMoreOutcomes(limit: number, play: (rng: Rng) => unknown): boolean {
  return hasMoreWays(limit, (dice) => {
    let chance = 1;
    function roll(this: unknown, sides: number): number {
      const [side, weights] = [dice(sides), weightsOf(this)];
      chance *= (weights ? weightAt(weights, side) : 1) / sides;
      return side;
    }
    play(() => roll);
    return chance;
  });
}
