import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createSession, randomSeed, seeded, verifyLog } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

const sides = [2, 6, 100, 10_000, 2 ** 32, 2 ** 53 - 1];
const rollAll = (dice, list) => list.map((each) => dice(each));

/** The documented method, by Node's own SHA-256 and in whole numbers of any size. */
function reference(seed, turn) {
  const key = createHash('sha256').update(seed, 'utf16le').digest();
  const eightBytes = (number) => Buffer.from(number.toString(16).padStart(16, '0'), 'hex');
  const waiting = [];
  let counter = 0;
  return function roll(sides) {
    if (waiting.length === 0) {
      const block = createHash('sha256').update(key).update(eightBytes(turn)).update(eightBytes(counter++)).digest();
      waiting.push(...[0, 8, 16, 24].map((at) => BigInt.asUintN(53, block.readBigUInt64BE(at))));
    }
    const [bits, size] = [waiting.shift(), BigInt(sides)];
    return bits / size < 2n ** 53n / size ? Number(bits % size) : roll(sides);
  };
}

// Stored logs are verified against these: they may never change.
test.each([
  ['dice256-k3vq-8wzt-m0ha-5xrd', 0, [1, 4, 96, 1494, 203555790, 5866636179061411]],
  ['dice256-k3vq-8wzt-m0ha-5xrd', 1, [0, 3, 31, 4730, 3900181775, 445277597821844]],
  ['dice256-42', 1000, [0, 5, 58, 4297, 2812867061, 2941392105016324]],
])('%s at turn %i always gives the same rolls', (seed, turn, rolls) => {
  expect([seeded(seed)(turn), reference(seed, turn)].map((dice) => rollAll(dice, sides))).toEqual([rolls, rolls]);
});

test.each(['dice256-', 'dice256-é😀\ud800', `dice256-${'x'.repeat(999)}`])('seed %# rolls by SHA-256', (seed) => {
  // Half of all draws are taken again for the first of these.
  const many = Array.from({ length: 200 }, () => [2 ** 52 + 1, 1, ...sides]).flat();
  for (const turn of [0, 1, 2 ** 32, 2 ** 53 - 1]) {
    expect(rollAll(seeded(seed)(turn), many)).toEqual(rollAll(reference(seed, turn), many));
  }
});

test('a die is fair even if its sides are a large part of the range', () => {
  const dice = seeded('dice256-fair')(0);
  const low = Array.from({ length: 3000 }, () => dice(3 * 2 ** 51)).filter((roll) => roll < 2 ** 51);
  // A plain remainder would give a half.
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});

test('the dice of two turns may be rolled in any order', () => {
  const rng = seeded('dice256-order');
  const [one, two] = [rng(1), rng(2)];
  const mixed = sides.map((each) => [one(each), two(each)]);
  expect([0, 1].map((i) => mixed.map((pair) => pair[i]))).toEqual([1, 2].map((turn) => rollAll(rng(turn), sides)));
});

test('a bad turn or die is refused', () => {
  const rng = seeded('dice256-bad');
  expect([errorOf(() => rng(-1)).code, errorOf(() => rng(0)(0)).code]).toEqual(['invalid-rng', 'invalid-game']);
});

test('a random seed has the prefix and 80 bits, and is easy to retype', () => {
  const seeds = Array.from({ length: 500 }, randomSeed);
  for (const seed of seeds) expect(seed).toMatch(/^dice256(-[^\Wilou_A-Z]{4}){4}$/);
  expect(new Set(seeds).size).toBe(500);
  expect(new Set(seeds.join('').replace(/dice256|-/g, '')).size).toBe(32);
});

test('a game from a random seed verifies against that seed', () => {
  const seed = randomSeed();
  expect(verifyLog(wumpus, createSession(wumpus, { seed }).log(), { seed }).ok).toBe(true);
});
