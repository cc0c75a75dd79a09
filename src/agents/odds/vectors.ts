// Chances and weights by room. Plain arrays, since typed ones of this size cost more to make than they save.

export function filled(length: number, value: number): number[] {
  return new Array<number>(length).fill(value);
}

/** For an index that is known to be in range. */
export function at(values: ArrayLike<number>, index: number): number {
  return values[index] as number;
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] as number;
  return total;
}

/** Weights as chances. */
export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return values.map((value) => (total += value));
}
