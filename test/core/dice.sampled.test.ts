import { expect, test } from 'vitest';
import { seeded } from '../../src';

const rng = seeded('turns');
const rolls = (dice, count, sides) => Array.from({ length: count }, () => dice(sides));

test.each([
  ['the first two rolls of counted seeds', (n) => rolls(seeded(n)(0), 2, 64)],
  ['the first two rolls of counted turns', (n) => rolls(rng(n), 2, 64)],
  ['neighbouring seeds', (n) => [seeded(2 * n)(0)(64), seeded(2 * n + 1)(0)(64)]],
  ['neighbouring turns', (n) => [rng(2 * n)(64), rng(2 * n + 1)(64)]],
  ['a seed on the next turn and the next seed', (n) => [seeded(n)(1)(64), seeded(n + 1)(0)(64)]],
])('%s are independent', (_, pair) => {
  const each = 20;
  const counts = new Array(4096).fill(0);
  for (let n = 0; n < 4096 * each; n++) {
    const [a, b] = pair(n);
    counts[a * 64 + b]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  // With 4,095 degrees of freedom the standard deviation is 90.5.
  expect(Math.abs(chiSquared - 4095)).toBeLessThan(4 * 90.5);
});
