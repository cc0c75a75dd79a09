import { at, filled, sum } from './vectors';

// Sums over every placement of hazards by dynamic programming. It sweeps through the rooms one by one, and keeps only
// how many are filled so far and which warnings are open: those with some rooms passed, none of them filled.

/** One room of the sweep. Each warning holds one bit of a mask, from its first room to its last. */
interface Step {
  readonly room: number;
  /** The warnings that begin here, that a hazard here would explain, and that end here. */
  readonly opens: number;
  readonly explains: number;
  readonly closes: number;
  /** Every mask before this step is less than this. */
  readonly masks: number;
}

/** An order in which to take the rooms, and the warnings that did not fit in its masks. */
export interface Sweep {
  readonly steps: readonly Step[];
  readonly leftOut: readonly (readonly number[])[];
}

// The work doubles with each warning that is open at once.
const MAX_OPEN = 8;

/** Plans a sweep over `rooms`, in which each of `warnings` lists rooms of which at least one is filled. */
export function planSweep(rooms: readonly number[], warnings: readonly (readonly number[])[]): Sweep {
  type Tracked = { readonly rooms: readonly number[]; left: number; bit?: number };
  const certain = new Set(warnings.filter((warning) => warning.length === 1).flat());
  const warningsOf = new Map<number, Tracked[]>();
  for (const warning of warnings) {
    if (warning.length > 1 && warning.some((room) => certain.has(room))) continue;
    const tracked = { rooms: warning, left: warning.length };
    for (const room of warning) warningsOf.set(room, [...(warningsOf.get(room) ?? []), tracked]);
  }

  const steps: Step[] = [];
  const leftOut: (readonly number[])[] = [];
  let open = 0;
  for (const room of rooms) if (!warningsOf.has(room)) steps.push({ room, opens: 0, explains: 0, closes: 0, masks: 1 });
  for (const start of warningsOf.keys()) {
    // Breadth first, so that a warning ends soon after it begins.
    const queue = [start];
    for (const room of queue) {
      const touching = warningsOf.get(room);
      if (!touching) continue;
      warningsOf.delete(room);
      const step = { room, opens: 0, explains: 0, closes: 0, masks: open + 1 };
      for (const warning of touching) {
        if (warning.bit === undefined) {
          warning.bit = ~open & (open + 1) & (2 ** MAX_OPEN - 1);
          if (warning.bit === 0) leftOut.push(warning.rooms);
          open |= warning.bit;
          step.opens |= warning.bit;
          queue.push(...warning.rooms);
        }
        step.explains |= warning.bit;
        if (--warning.left === 0) step.closes |= warning.bit;
      }
      open &= ~step.closes;
      steps.push(step);
    }
  }
  return { steps, leftOut };
}

/**
 * Returns the chance that each room is filled. A placement's weight is the product of its rooms' weights. With `count`,
 * exactly that many rooms are filled. If no placement fits the warnings, the chances are NaN.
 */
export function chancesOf({ steps, leftOut }: Sweep, weights: readonly number[], count?: number): number[] {
  // A table has a row for each mask, and a column for each number of rooms filled.
  const columns = (count ?? 0) + 1;
  const shift = count === undefined ? 0 : 1;

  const tables = [[1, ...filled(columns - 1, 0)]];
  for (const [i, { room, opens, explains, closes, masks }] of steps.entries()) {
    const before = tables[i] as number[];
    const after = filled((steps[i + 1]?.masks ?? 1) * columns, 0);
    const scale = 1 / sum(before);
    for (let mask = 0; mask < masks; mask++) {
      const empty = (mask | opens) * columns;
      const full = ((mask | opens) & ~explains) * columns + shift;
      for (let n = 0; n < columns; n++) {
        const ways = at(before, mask * columns + n) * scale;
        if (ways === 0) continue;
        if (((mask | opens) & closes) === 0) (after[empty + n] as number) += ways;
        if (n + shift < columns) (after[full + n] as number) += ways * at(weights, room);
      }
    }
    tables.push(after);
  }

  // The backward pass overwrites each table with the weight of the ways to finish from it.
  const chances = filled(weights.length, 0);
  tables[steps.length] = [...filled(columns - 1, 0), 1];
  for (let i = steps.length - 1; i >= 0; i--) {
    const { room, opens, explains, closes, masks } = steps[i] as Step;
    const [before, after] = [tables[i] as number[], tables[i + 1] as number[]];
    const scale = 1 / sum(after);
    let [yes, no] = [0, 0];
    for (let mask = 0; mask < masks; mask++) {
      const empty = (mask | opens) * columns;
      const full = ((mask | opens) & ~explains) * columns + shift;
      for (let n = 0; n < columns; n++) {
        const ways = at(before, mask * columns + n);
        if (ways === 0) continue;
        const without = ((mask | opens) & closes) === 0 ? at(after, empty + n) : 0;
        const within = n + shift < columns ? at(after, full + n) * at(weights, room) : 0;
        no += ways * without;
        yes += ways * within;
        before[mask * columns + n] = (without + within) * scale;
      }
    }
    chances[room] = yes / (yes + no);
  }

  for (const rooms of leftOut) {
    const explained = 1 - rooms.reduce((none, room) => none * (1 - at(chances, room)), 1);
    for (const room of rooms) {
      const chance = at(chances, room);
      chances[room] = Math.max(chance, Math.min(chance / explained, 0.999));
    }
  }
  return chances;
}
