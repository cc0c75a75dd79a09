/** Estimates the memory of the states that wait to be expanded. It measures only some, since that reads a whole state. */
export interface Scales {
  add(state: unknown, before: unknown): void;
  /** Returns the bytes of the last `count` states that were added. */
  bytesOf(count: number): number;
}

/** It is prime, so that the samples do not fall on the same command in every state. */
const SAMPLE_EVERY = 61;

export function createScales(): Scales {
  let [added, whole, unshared, allUnshared] = [0, 0, 0, 0];
  return {
    add(state, before) {
      if (added < SAMPLE_EVERY || added % SAMPLE_EVERY === 0) {
        // A large state is not forgotten at once, since others like it may be waiting too.
        whole = Math.max(0.99 * whole, sizeOf(state));
        unshared = sizeOf(state, before);
      }
      added++;
      allUnshared += unshared;
    },
    // They take no more than if they shared nothing, and no more than all that was ever made.
    bytesOf: (count) => Math.min(count * whole, allUnshared),
  };
}

/** Returns about how many bytes a value takes, without the parts that it shares with `other`. */
function sizeOf(value: unknown, other?: unknown): number {
  if (value === other) return 0;
  if (typeof value === 'string') return 24 + 2 * value.length;
  if (typeof value !== 'object' || value === null) return Number.isInteger(value) ? 0 : 16;
  const isList = Symbol.iterator in value;
  const parts = isList ? Array.from(value as Iterable<unknown>) : Object.values(value);
  const others = Array.isArray(other) ? other : typeof other === 'object' ? Object.values(other ?? {}) : [];
  return parts.reduce<number>((sum, part, i) => sum + (isList ? 10 : 16) + sizeOf(part, others[i]), 56);
}
