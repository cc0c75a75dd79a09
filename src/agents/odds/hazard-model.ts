import type { Estimate, Model } from './belief-propagation';
import { type HazardClues, throwContradiction } from './clues';
import { chancesOf, planSweep } from './placements';
import { at, filled, replaced, runningTotals } from './vectors';

// Above this product of rooms and hazards, placements have the right number of hazards only on average.
const MAX_COUNTED = 20_000;

/** Models the pits, or the bats. If `countIsKnown` is false, placements with any number of them are allowed. */
export function hazardModel(
  { count, generation, earliest, warnings, departures }: HazardClues,
  countIsKnown = true,
): Model {
  const earliestOf = (room: number): number => earliest[room] as number;
  const rooms: number[] = [];
  for (let room = 1; room < earliest.length; room++) if (count > 0 && earliestOf(room) <= generation) rooms.push(room);
  // The latest generation that can be in each room. A hazard beside a warning is assumed to be as old as the warning.
  const latest = new Int32Array(earliest.length).fill(generation);
  const latestOf = (room: number): number => latest[room] as number;
  const suspects = Array.from(warnings.values(), (warning) => {
    const fitting = warning.rooms.filter((room) => earliestOf(room) <= warning.generation);
    if (fitting.length === 0) throwContradiction();
    for (const room of fitting) latest[room] = Math.min(latestOf(room), warning.generation);
    return fitting;
  });
  const sweep = planSweep(rooms, suspects);
  const counted = countIsKnown && rooms.length * count <= MAX_COUNTED;

  // Each generation has a rate, which it adds to the weight of every room that it can be in.
  const sizes = replaced(filled(generation + 1, 1), 0, count);
  const opened = filled(generation + 1, 0);
  for (const room of rooms) (opened[earliestOf(room)] as number)++;
  let rates = runningTotals(opened).map((places, i) => at(sizes, i) / (places + 1));
  let totals = runningTotals(replaced(rates, 0, 0));
  const weigh = (first: number, last: number, vacant: number): number =>
    at(totals, last) + (first === 0 ? at(rates, 0) * vacant : -at(totals, first - 1));

  function estimate(vacancy: readonly number[]): Estimate {
    const weights = filled(earliest.length, 0);
    for (const room of rooms) weights[room] = weigh(earliestOf(room), latestOf(room), at(vacancy, room));
    const now = chancesOf(sweep, weights, counted ? count : undefined);
    const dealt = now.map((chance, room) =>
      chance > 0 && earliest[room] === 0 ? chance * (weigh(0, 0, at(vacancy, room)) / at(weights, room)) : 0,
    );
    return { now, dealt };
  }

  /** Divides each hazard among its possible generations, then scales each rate toward its generation's true size. */
  function refine(vacancy: readonly number[], { now }: Estimate): void {
    const changes = filled(generation + 2, 0);
    let dealt = 0;
    const share = (chance: number, first: number, last: number, vacant: number): void => {
      const part = chance / weigh(first, last, vacant);
      if (first === 0) dealt += part * vacant;
      (changes[Math.max(first, 1)] as number) += part;
      (changes[last + 1] as number) -= part;
    };
    for (const room of rooms) share(at(now, room), earliestOf(room), latestOf(room), at(vacancy, room));
    for (const [first, last] of departures) share(1, first, last, 1);
    const parts = replaced(runningTotals(changes), 0, dealt);
    rates = rates.map((rate, i) => (rate * at(sizes, i)) / Math.max(rate * at(parts, i), 0.1));
    totals = runningTotals(replaced(rates, 0, 0));
  }

  const exact = generation === 0 && counted && sweep.leftOut.length === 0;
  return { exact, suspects: new Set(suspects.flat()), estimate, refine };
}
