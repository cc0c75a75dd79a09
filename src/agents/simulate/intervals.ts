/** A 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

const Z = 1.959964;

/** Wilson's interval for a rate, which is accurate even for few games and at rates near 0 and 1. */
export function wilson(wins: number, games: number): Interval {
  const low = (hits: number): number =>
    hits === 0
      ? 0
      : (hits + (Z * Z) / 2 - Z * Math.sqrt((hits * (games - hits)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return [low(wins), 1 - low(games - wins)];
}

/** A number from each game. `squares` is the sum of their squared distances from the mean, by Welford's method. */
export interface Sample {
  size: number;
  total: number;
  squares: number;
}

export function emptySample(): Sample {
  return { size: 0, total: 0, squares: 0 };
}

export function add(sample: Sample, value: number): void {
  if (sample.size > 0) sample.squares += ((value - sample.total / sample.size) ** 2 * sample.size) / (sample.size + 1);
  sample.size++;
  sample.total += value;
}

/** Student's interval for a mean. Games that were all alike say nothing of how far others may differ, and give none. */
export function student({ size, total, squares }: Sample): Interval | undefined {
  const [mean, freedom] = [total / size, size - 1];
  // From 4 degrees of freedom on, this series is within 0.3% of the quantile.
  const t = [12.706, 4.303, 3.182][freedom - 1] ?? Z + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
  const margin = t * Math.sqrt(squares / freedom / size);
  // A margin this small is only what rounding left.
  return margin > 1e-12 * Math.abs(mean) ? [mean - margin, mean + margin] : undefined;
}
