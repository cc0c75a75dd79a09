import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStateKey } from '../../src/search/state-key';

const exactKey = () => createStateKey({ withoutTurn: false });

test('different values get different keys, and equal values the same key', () => {
  const values = () => [
    ...[0, 1, '1', true, 'true', false, null, 'null', '', Number.NaN, 1 / 0, -1 / 0],
    ...[-1, 0.5, 2 ** 29, 2 ** 30, 2 ** 32, -(2 ** 29), 'a'.repeat(13), 'a'.repeat(33), ['a'.repeat(32), 'a']],
    ...[Array(33).fill(0), [Array(32).fill(0), [0]], Array(32).fill(0), Array(1025).fill(0)],
    ...[[], {}, [1], [2], [null], [Number.NaN], [1 / 0], [-1 / 0], ['Infinity'], [1, null], ['\u00001', null]],
    ...[
      new Set(),
      new Set([1]),
      new Set([2]),
      new Map([[1, 2]]),
      new Map([[1, 3]]),
      new Date(0),
      new Date(1),
      { a: {} },
      { b: {} },
    ],
  ];
  const key = exactKey();
  const keys = () => values().map((value) => key({ value }));
  const first = keys();
  expect(new Set(first).size).toBe(first.length);
  expect(keys()).toEqual(first);
});

test('the same value in another field gives another key', () => {
  const key = exactKey();
  expect(key({ a: 1 })).not.toBe(key({ b: 1 }));
});

test('a field that is undefined counts as missing', () => {
  const key = exactKey();
  expect(key({ a: 1, b: undefined })).toBe(key({ a: 1 }));
});

test('withoutTurn leaves out the turn and nothing else', () => {
  const [exact, loose] = [exactKey(), createStateKey({ withoutTurn: true })];
  expect(exact({ turn: 1 })).not.toBe(exact({ turn: 2 }));
  expect(loose({ turn: 1, a: 1 })).toBe(loose({ turn: 2, a: 1 }));
  expect(loose({ turn: 1, a: 1 })).not.toBe(loose({ turn: 1, a: 2 }));
});

test('keys are equal just when states are, whatever state they are compared with', () => {
  const long = (length, at) => Array.from({ length }, (_, i) => Number(i === at));
  const lists = fc
    .tuple(fc.constantFrom(0, 1, 12, 13, 31, 32, 33, 64, 65, 1024, 1025), fc.constantFrom(0, 32, 64, 1024))
    .map(([length, at]) => long(length, at));
  const leaves = fc.oneof(
    lists,
    lists.map((list) => list.join('')),
    lists.map((list) => ({ ...list })),
    fc.constantFrom(0, null, 'a', { turn: 1 }),
  );
  const parts = fc.sample(
    fc.oneof(leaves, fc.array(leaves, { maxLength: 2 }), fc.record({ a: leaves, b: leaves }, { requiredKeys: [] })),
    { seed: 1, numRuns: 150 },
  );
  const states = fc.sample(
    fc.record({ a: fc.constantFrom(...parts), b: fc.constantFrom(0, parts[0]) }, { requiredKeys: [] }),
    { seed: 2, numRuns: 3000 },
  );
  const key = createStateKey({ withoutTurn: true });
  const [byText, byKey] = [new Map(), new Map()];
  let known = key(states.at(-1));
  for (const [i, state] of states.entries()) {
    known = key(state, states.at(i - 1), known);
    const text = JSON.stringify(state);
    if ((byText.get(text) ?? known) !== known || (byKey.get(known) ?? text) !== text)
      expect.fail(`state ${i} has the wrong key`);
    byText.set(text, known);
    byKey.set(known, text);
  }
  expect([byText.size > 100, byText.size < 1000]).toEqual([true, true]);
});
