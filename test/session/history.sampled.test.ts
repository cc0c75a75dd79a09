import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createSession, eventsOf, formatLog, parseLog, project, replay, resumeSession, verifyLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { pig } from '../pig';

test.each([
  [wumpus, { width: 4, height: 4, pits: 1, bats: 4, arrows: 9 }],
  [cauldron, {}],
  [pig, { target: 6 }],
])('$name resumed from its file at every step is the unbroken game, and replays and verifies', (game, options) => {
  const action = fc.oneof({ arbitrary: fc.constantFrom(...game.commands), weight: 3 }, fc.constant('undo'), fc.nat());
  const act = (session, action) =>
    action === 'undo'
      ? session.undo()
      : typeof action === 'number'
        ? session.rewind(action % (session.get().seq + 1))
        : session.dispatch(action);
  let rewinds = 0;
  const unbroken = (seed, actions) => {
    const whole = createSession(game, { seed, options });
    let resumed = createSession(game, { seed, options });
    for (const action of actions) {
      resumed = resumeSession(game, parseLog(game, formatLog(resumed.log())).log);
      expect(resumed.get()).toEqual(whole.get());
      expect(act(resumed, action)).toEqual(act(whole, action));
    }
    const log = whole.log();
    const verdict = verifyLog(game, log);
    expect(resumed.log()).toEqual(log);
    expect([replay(game, eventsOf(log)), verdict.state]).toEqual([whole.state(), whole.state()]);
    expect(project(game, eventsOf(log))).toEqual(whole.get().view);
    rewinds += verdict.rewinds;
  };
  fc.assert(fc.property(fc.nat(), fc.array(action, { maxLength: 40, size: 'max' }), unbroken), { numRuns: 60 });
  expect(rewinds).toBeGreaterThan(100);
});

describe('the work done, counted in events evolved', () => {
  function ticking(entries) {
    const evolve = vi.fn((state, event) => void (event.type === 'ticked' && state.turn++));
    const game = counter({ state: { initial: () => ({ turn: 0, status: 'playing' }), evolve } });
    const session = createSession(game, { seed: 1 });
    const work = (action) => {
      evolve.mockClear();
      action();
      return evolve.mock.calls.length;
    };
    for (let i = 0; i < entries; i++) session.dispatch({ type: 'tick' });
    return { game, session, work };
  }

  test('is one for a dispatch and none for its undo, however long the game', () => {
    const { session, work } = ticking(5000);
    expect([work(() => session.dispatch({ type: 'tick' })), work(session.undo)]).toEqual([1, 0]);
  });

  test('is under 128 for a rewind to anywhere', () => {
    const { session, work } = ticking(5000);
    for (const seq of [4000, 127, 2559, 0, 1]) {
      expect(work(() => session.rewind(seq))).toBeLessThan(128);
      expect(session.state().turn).toBe(seq);
    }
  });

  test('is linear in undoing a whole game, and in verifying and resuming that', () => {
    const { game, session, work } = ticking(5000);
    expect(work(() => Array.from({ length: 5000 }, session.undo))).toBeLessThanOrEqual(5000);
    expect(work(() => verifyLog(game, session.log()))).toBeLessThanOrEqual(2 * 5001);
    expect(work(() => resumeSession(game, session.log()))).toBeLessThanOrEqual(2 * 5001);
  });
});
