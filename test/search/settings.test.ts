import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkKitSettings } from '../../src/search/settings';
import { errorOf } from '../error-of';

const yes = () => true;

test.each([
  [['invariants', 'reaches'], 'an object of functions', [{}, { yes }], [yes, [yes], { yes, no: false }, null]],
  [['options'], 'an arbitrary', [fc.constant({})], [{}, { generate: 1 }, null]],
  [['progress', 'key', 'onProgress'], 'a function', [yes], [1, {}]],
  [['maxCommands', 'numRuns', 'maxStates', 'maxSteps'], 'a whole number, 1 or more', [1, 2], [0, -1, 1.5, '2', 1 / 0]],
  [['seed'], 'a whole number', [-1, 0], [0.5, '1']],
])('each of %j is %s, or is left out', (names, what, good, bad) => {
  for (const name of names) {
    for (const value of [...good, undefined]) expect(() => checkKitSettings({ [name]: value })).not.toThrow();
    for (const value of bad) {
      expect(errorOf(() => checkKitSettings({ [name]: value }))).toMatchObject({
        code: 'invalid-argument',
        message: expect.stringContaining(`${name} must be ${what}`),
      });
    }
  }
});

test('an unknown setting is refused, with the names of the known ones', () => {
  expect(errorOf(() => checkKitSettings({ runs: 1 })).message).toMatch(/the testing kit.*numRuns.*not "runs"/);
});
