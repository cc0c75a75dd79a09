import type { Estimate, Kind } from './belief-propagation';
import { contradiction, type Traces } from './clues';
import { chancesOf, planSweep } from './placements';
import { at, filled, runningTotals } from './vectors';

// Past this many rooms times hazards, the number of hazards is met on average rather than in every placement.
const MAX_COUNTED = 20_000;

/** The pits, or the bats. */
export function hazardsOf({ count, wave, since, signs, flown }: Traces, countIsKnown = true): Kind {
  const rooms: number[] = [];
  for (let room = 1; room < since.length; room++) if (count > 0 && at(since, room) <= wave) rooms.push(room);
  // The last wave that can be in each room. A hazard beside a sign is taken to be as old as the sign.
  const until = new Int32Array(since.length).fill(wave);
  const suspects = Array.from(signs.values(), (sign) => {
    const fitting = sign.rooms.filter((room) => at(since, room) <= sign.wave);
    if (fitting.length === 0) contradiction();
    for (const room of fitting) until[room] = Math.min(at(until, room), sign.wave);
    return fitting;
  });
  const sweep = planSweep(rooms, suspects);
  const counted = countIsKnown && rooms.length * count <= MAX_COUNTED;

  // Each wave adds its rate to the weight of the rooms that are open to it.
  const sizes = filled(wave + 1, 1).with(0, count);
  const opened = filled(wave + 1, 0);
  for (const room of rooms) (opened[at(since, room)] as number)++;
  let rates = runningTotals(opened).map((places, i) => at(sizes, i) / (places + 1));
  let totals = runningTotals(rates.with(0, 0));
  const weigh = (first: number, last: number, vacant: number): number =>
    at(totals, last) - (totals[first - 1] ?? 0) + (first === 0 ? at(rates, 0) * vacant : 0);

  function estimate(vacancy: readonly number[]): Estimate {
    const weights = filled(since.length, 0);
    for (const room of rooms) weights[room] = weigh(at(since, room), at(until, room), at(vacancy, room));
    const now = chancesOf(sweep, weights, counted ? count : undefined);
    const dealt = now.map((chance, room) =>
      chance > 0 && since[room] === 0 ? chance * (weigh(0, 0, at(vacancy, room)) / at(weights, room)) : 0,
    );
    return { now, dealt };
  }

  /** Shares each hazard among the waves that it can be of, then scales their rates toward their true sizes. */
  function tune(vacancy: readonly number[], { now }: Estimate): void {
    const changes = filled(wave + 2, 0);
    let dealt = 0;
    const share = (chance: number, first: number, last: number, vacant: number): void => {
      const part = chance / weigh(first, last, vacant);
      if (first === 0) dealt += part * vacant;
      (changes[Math.max(first, 1)] as number) += part;
      (changes[last + 1] as number) -= part;
    };
    for (const room of rooms) share(at(now, room), at(since, room), at(until, room), at(vacancy, room));
    for (const [first, last] of flown) share(1, first, last, 1);
    const parts = runningTotals(changes).with(0, dealt);
    rates = rates.map((rate, i) => (rate * at(sizes, i)) / Math.max(rate * at(parts, i), 0.1));
    totals = runningTotals(rates.with(0, 0));
  }

  const exact = wave === 0 && counted && sweep.leftOut.length === 0;
  return { exact, suspects: new Set(suspects.flat()), estimate, tune };
}
