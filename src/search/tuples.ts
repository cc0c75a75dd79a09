import { grown } from './list';

/** A set of tuples of 32-bit integers, numbered from 1. It is a hash table in typed arrays, so it takes none of the heap. */
export interface Tuples {
  /** Returns the number of the tuple from `parts[from]` up to `parts[to - 1]`, which it adds if it is new. */
  numberOf(parts: Int32Array, from: number, to: number): number;
  /** Returns one part of a tuple, or 0 past its end. */
  partOf(tuple: number, index: number): number;
  bytes(): number;
}

export function createTuples(): Tuples {
  // Tuple `n` is in the cells from `starts[n]` up to `starts[n + 1] - 1`. Tuple 0 has none, and marks a free slot.
  let cells = new Int32Array(1024);
  let starts = new Int32Array(256);
  let slots = new Int32Array(256);
  let count = 0;

  /** Returns the slot that holds a tuple, or else the free one where it belongs. */
  function slotOf(parts: Int32Array, from: number, to: number): number {
    let hash = 0;
    for (let i = from; i < to; i++) {
      hash = Math.imul(hash ^ (parts[i] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const tuple = slots[slot] as number;
      if (tuple === 0) return slot;
      let cell = starts[tuple] as number;
      if ((starts[tuple + 1] as number) - cell !== to - from) continue;
      let i = from;
      while (i < to && cells[cell++] === parts[i]) i++;
      if (i === to) return slot;
    }
  }

  function numberOf(parts: Int32Array, from: number, to: number): number {
    const slot = slotOf(parts, from, to);
    if (slots[slot]) return slots[slot] as number;
    slots[slot] = ++count;
    let end = starts[count] as number;
    if (end + to - from > cells.length) cells = grown(cells, end + to - from);
    if (count + 2 > starts.length) starts = grown(starts, count + 2);
    for (let i = from; i < to; i++) cells[end++] = parts[i] as number;
    starts[count + 1] = end;
    if (2 * count > slots.length) {
      slots = new Int32Array(2 * slots.length);
      for (let n = 1; n <= count; n++) slots[slotOf(cells, starts[n] as number, starts[n + 1] as number)] = n;
    }
    return count;
  }

  function partOf(tuple: number, index: number): number {
    const cell = (starts[tuple] as number) + index;
    return cell < (starts[tuple + 1] as number) ? (cells[cell] as number) : 0;
  }

  return { numberOf, partOf, bytes: () => cells.byteLength + starts.byteLength + slots.byteLength };
}
