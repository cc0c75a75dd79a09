import { expect, test } from 'vitest';
import { freezeJson, sameJson } from '../../src/core/json';

test('a field that is undefined is the same as none, on either side', () => {
  expect([sameJson({ a: 1, b: undefined }, { a: 1 }), sameJson({ a: 1 }, { a: 1, b: undefined })]).toEqual([
    true,
    true,
  ]);
});

test('freezing does not look inside what is frozen already', () => {
  const value = freezeJson({ shared: Object.freeze({ inner: [] }), fresh: [{}] });
  expect([value.shared.inner, value.fresh[0]].map(Object.isFrozen)).toEqual([false, true]);
});
