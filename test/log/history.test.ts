import { expect, test, vi } from 'vitest';
import { createHistory } from '../../src/log/history';
import { counter } from '../counter';

/** A history of ticks, which can count the entries that an action applies. */
function ticking(ticks, withView) {
  const evolve = vi.fn((state, event) => void (event.type === 'ticked' && state.turn++));
  const fold = { initial: () => ({ turn: 0, status: 'playing' }), evolve, shallow: true };
  const view = { initial: () => ({ seen: true }), evolve() {}, shallow: true };
  const history = createHistory(counter({ state: fold, view }), withView);
  const add = (entry) => history.append({ seq: history.entries.length, ...entry });
  const tick = (times) => {
    for (let i = 0; i < times; i++) add({ command: { type: 'tick' }, events: [{ type: 'ticked' }] });
  };
  const cost = (action) => {
    evolve.mockClear();
    action();
    return evolve.mock.calls.length;
  };
  add({ events: [{ type: 'began' }] });
  tick(ticks);
  return { history, add, tick, cost, costAt: (seq) => cost(() => history.at(seq)) };
}

test('the last 256 positions are kept, and older ones are let go', () => {
  const { costAt } = ticking(257);
  expect([costAt(257), costAt(2), costAt(1)]).toEqual([0, 0, 1]);
});

test.each([0, 1, 63, 64, 65, 127, 128, 191])(
  'one position in 64 is kept for good, and entry %i starts from it',
  (seq) => {
    const { history, costAt } = ticking(500);
    expect([costAt(seq), history.at(seq).state.turn]).toEqual([seq % 64, seq]);
  },
);

test('after a rewind, the 64 are counted along the new line of play', () => {
  const { history, add, tick, costAt } = ticking(20);
  add({ rewind: 10 });
  tick(500);
  expect([costAt(75), costAt(74), history.at(75).state.turn]).toEqual([0, 63, 64]);
});

test('a short branch keeps no position for good', () => {
  const { add, tick, costAt } = ticking(100);
  add({ rewind: 0 });
  tick(400);
  expect(costAt(64)).toBe(64);
});

test('playing on applies each entry once, and none whose result is given', () => {
  const { history, tick, cost } = ticking(0);
  expect(cost(() => tick(400))).toBe(400);
  const state = { turn: 401, status: 'playing' };
  expect(cost(() => history.append({ seq: 401, events: [{ type: 'ticked' }] }, state))).toBe(0);
  expect(history.now().state).toBe(state);
});

test('a rewind to a rewind leads where that one led', () => {
  const { history, add } = ticking(3);
  for (const rewind of [2, 0, 4]) add({ rewind });
  expect([history.now().state.turn, history.at(6).state.turn, history.undoTarget()]).toEqual([2, 2, 1]);
});

test('the view is built unless it is not wanted', () => {
  expect([undefined, false].map((withView) => ticking(1, withView).history.now().view)).toEqual([
    { seen: true },
    undefined,
  ]);
});
