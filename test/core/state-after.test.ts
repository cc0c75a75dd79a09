import { expect, test } from 'vitest';
import { advanceTurn, explore, seeded, stateAfter } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const fold = {
  initial: () => ({ marks: [], turn: 0, status: 'playing' }),
  evolve(state, { type }) {
    if (type !== 'ticked') return;
    state.marks.push(1);
    state.marks.length %= 3;
    advanceTurn(state);
  },
};
const ticked = { type: 'ticked' };

test('gives the state after some events, skips a refusal, and leaves the old state as it was', () => {
  const before = stateAfter(fold, undefined, [{ type: 'began' }]);
  expect(stateAfter(fold, before, [ticked, ticked])).toEqual({ marks: [1, 1], turn: 2, status: 'playing' });
  expect(stateAfter(fold, before, [{ type: 'refused' }])).toBe(before);
  expect(before).toEqual(fold.initial());
});

test.each([
  ['only copies turn', fold, (after) => after.marks.length, true],
  ["reads its result's turn", fold, (after) => after.turn * 0, false],
  ['runs an evolve that reads turn', { ...fold, evolve: (state) => void state.turn++ }, () => 0, false],
])('a search knows whether a decide that %s depends on it', (_, ahead, read, complete) => {
  const game = counter({
    state: fold,
    decide: (state) => [{ ...ticked, n: read(stateAfter(ahead, state, [ticked])) }],
  });
  expect(explore(game, game.start(seeded(1)).state, { maxStates: 50 }).complete).toBe(complete);
});

test('names a wrong argument', () => {
  const uses = [
    () => stateAfter(counter(), undefined, [ticked]),
    () => stateAfter(fold, undefined, ticked),
    () => stateAfter(fold, undefined, []),
  ];
  expect(uses.map((use) => errorOf(use).code)).toEqual(['invalid-argument', 'invalid-events', 'invalid-events']);
});
