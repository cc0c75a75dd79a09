import { expect, test } from 'vitest';
import { holds } from '../../src/search/claims';
import { errorOf } from '../error-of';

const step = { events: [], after: { turn: 0, status: 'playing' } };

test('a claim is given the step, and its answer is returned', () => {
  expect([holds((given) => given === step, step), holds(() => false, step)]).toEqual([true, false]);
});

test.each([
  ['a promise', async () => true],
  ['undefined', () => {}],
  ['1', () => 1],
])('a claim that returns %s is refused', (found, claim) => {
  expect(errorOf(() => holds(claim, step))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining(`true or false, not ${found}`),
  });
});
