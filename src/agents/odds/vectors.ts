// Operations on arrays of chances and weights. Plain arrays are faster than typed ones at these sizes.

export function filled(length: number, value: number): number[] {
  return new Array<number>(length).fill(value);
}

/** Reads an index that is known to be in range. */
export function at(values: readonly number[], index: number): number {
  return values[index] as number;
}

/** Copies an array with one value replaced. */
export function replaced(values: readonly number[], index: number, value: number): number[] {
  return values.map((old, i) => (i === index ? value : old));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] as number;
  return total;
}

/** Scales weights so that they add up to 1. */
export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return values.map((value) => (total += value));
}
