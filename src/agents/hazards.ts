import { contradiction, type Traces } from './clues';
import { chancesOf, planSweep } from './placements';
import { at, filled, runningTotals } from './vectors';

/** The odds of the pits, or of the bats, by room. */
export interface Hazards {
  /** The chance of one now, and of one that was dealt there. */
  readonly now: readonly number[];
  readonly dealt: readonly number[];
}

/** Gives the odds, given how free each room was for the deal. If `approximate`, each call improves on the last. */
export interface Estimator {
  readonly approximate: boolean;
  estimate(vacancy: readonly number[]): Hazards;
}

// Past this many rooms times hazards, the number of hazards is met on average rather than in every placement.
const MOST_COUNTED = 20_000;

export function createEstimator({ count, wave, since, signs, flown }: Traces): Estimator {
  const rooms: number[] = [];
  for (let room = 1; room < since.length; room++) if (count > 0 && at(since, room) <= wave) rooms.push(room);
  // A hazard beside a sign is taken to be as old as the sign.
  const until = new Int32Array(since.length).fill(wave);
  const suspects = Array.from(signs.values(), (sign) => {
    const fitting = sign.rooms.filter((room) => at(since, room) <= sign.wave);
    if (fitting.length === 0) contradiction();
    for (const room of fitting) until[room] = Math.min(at(until, room), sign.wave);
    return fitting;
  });
  const sweep = planSweep(rooms, suspects);
  const counted = rooms.length * count <= MOST_COUNTED;

  // The weight that each wave gives to a room. It is tuned until each wave is expected to be of its true size.
  const sizes = Array.from({ length: wave + 1 }, (_, i) => (i === 0 ? count : 1));
  const open = filled(wave + 1, 0);
  for (const room of rooms) (open[at(since, room)] as number)++;
  let rates = runningTotals(open).map((places, i) => at(sizes, i) / (places + 1));

  function estimate(vacancy: readonly number[]): Hazards {
    const first = at(rates, 0);
    const later = runningTotals(rates.with(0, 0));
    const roosted = (from: number, to: number): number => at(later, to) - (later[from - 1] ?? 0);
    const dealtWeight = (room: number): number => (since[room] === 0 ? first * at(vacancy, room) : 0);
    const weights = filled(since.length, 0);
    for (const room of rooms) weights[room] = dealtWeight(room) + roosted(at(since, room), at(until, room));
    const now = chancesOf(sweep, weights, counted ? count : undefined);

    // Each hazard is shared among the waves that it can be of, in proportion to their rates.
    const dealt = filled(since.length, 0);
    const changes = filled(wave + 2, 0);
    let dealtSize = 0;
    const credit = (from: number, to: number, share: number): void => {
      (changes[from] as number) += share;
      (changes[to + 1] as number) -= share;
    };
    for (const room of rooms) {
      const share = at(now, room) / at(weights, room);
      dealt[room] = share * dealtWeight(room);
      dealtSize += share * dealtWeight(room);
      credit(at(since, room), at(until, room), share);
    }
    for (const [from, to] of flown) {
      const share = 1 / ((from === 0 ? first : 0) + roosted(from, to));
      if (from === 0) dealtSize += share * first;
      credit(from, to, share);
    }
    const shares = runningTotals(changes);
    rates = rates.map((rate, i) => {
      const expected = i === 0 ? dealtSize : rate * at(shares, i);
      return (rate * at(sizes, i)) / Math.max(expected, 0.1);
    });
    return { now, dealt };
  }

  return { approximate: wave > 0 || !counted || sweep.leftOut.length > 0, estimate };
}
