import { describe, expect, test } from 'vitest';
import { scripted, seeded } from '../../src';
import { errorOf } from '../error-of';

const rolls = (dice, count, sides) => Array.from({ length: count }, () => dice(sides));

describe('seeded', () => {
  // Stored logs are verified against these: they may never change.
  test.each([
    [0, 0, [0, 1, 50, 1290, 1810853954, 61788495741]],
    [42, 0, [1, 0, 11, 6257, 1507525598, 837683787166]],
    [42, 1, [0, 0, 21, 8021, 1912808947, 848985899586]],
    ['hurly-burly', 7, [1, 3, 38, 108, 3299556472, 574203435214]],
    ['🦇', 1099511627776, [1, 0, 23, 4532, 2630897382, 2859730425]],
  ])('golden rolls of seed %j on turn %i', (seed, turn, expected) => {
    const dice = seeded(seed)(turn);
    expect([2, 5, 61, 10_000, 2 ** 32, 2 ** 40].map(dice)).toEqual(expected);
  });

  test('the same turn gives the same rolls again', () => {
    const rng = seeded('again');
    expect(rolls(rng(7), 20, 100)).toEqual(rolls(rng(7), 20, 100));
  });

  test("42 and '42' are one seed", () => {
    expect(rolls(seeded(42)(1), 20, 100)).toEqual(rolls(seeded('42')(1), 20, 100));
  });

  test('the whole seed counts, and the turn is no part of it', () => {
    const long = 'x'.repeat(500);
    const dice = [
      [`${long}a`, 0],
      [`${long}b`, 0],
      [`a${long}`, 0],
      ['1', 11],
      ['11', 1],
      ['a', 0],
      ['a\0', 0],
      ['a', 2 ** 32],
    ];
    expect(new Set(dice.map(([seed, turn]) => seeded(seed)(turn)(2 ** 40))).size).toBe(dice.length);
  });

  const rng = seeded('turns');
  test.each(['', 1.5, Number.NaN, 2 ** 53, null, undefined, {}, 1n])('%o is no seed', (seed) => {
    expect(errorOf(() => seeded(seed)).code).toBe('invalid-seed');
  });

  test.each([-1, 0.5, undefined])('%o is no turn', (turn) => {
    expect(errorOf(() => rng(turn)).code).toBe('invalid-rng');
  });

  test.each([0, 1.5, Number.NaN])('no die has %d sides', (sides) => {
    expect(errorOf(() => rng(0)(sides)).code).toBe('invalid-game');
  });
});

describe('scripted', () => {
  test('gives its rolls from the first on every turn', () => {
    const script = [3, 0];
    const rng = scripted(script);
    script[0] = 1;
    expect([rolls(rng(0), 2, 4), rolls(rng(9), 2, 4)]).toEqual([
      [3, 0],
      [3, 0],
    ]);
  });

  test('is an error when they run out or do not fit', () => {
    expect(errorOf(() => rolls(scripted([1])(0), 2, 6)).message).toBe(
      'the rolls ran out: roll 2, from 0 to 5, is missing',
    );
    expect(errorOf(() => scripted([6])(0)(6)).message).toContain('the roll 6 does not fit a die of 6 sides');
  });

  test.each([[[0, -1]], [[0.5]], ['12'], [undefined]])('%j is no script', (script) => {
    expect(errorOf(() => scripted(script)).code).toBe('invalid-rng');
  });
});

test('a die may have one side', () => {
  expect(seeded(1)(0)(1)).toBe(0);
});
