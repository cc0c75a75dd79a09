import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createSession, eventsOf, formatLog, parseLog, resumeSession, timeline, verifyLog } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';

describe("upcast's third argument", () => {
  // Version 1 gave the step only in the opening. Version 2 stores the running total in each event.
  const old = counter({ setUp: () => [{ type: 'began', step: 5 }] });
  const game = counter({
    rulesVersion: 2,
    state: {
      initial: ({ step }) => ({ turn: 0, status: 'playing', step, total: 0 }),
      evolve: (state, { type, total }) => void (type === 'ticked' && Object.assign(state, { total })),
    },
    upcast: ({ events }, _, { seq, state }) => ({
      events: events.map((event) => ({ ...event, seq, ...(state && { total: state.total + state.step }) })),
    }),
  });
  const session = createSession(old, { seed: 1 });
  const tick = () => session.dispatch({ type: 'tick' });
  for (const act of [tick, tick, session.undo, tick, tick]) act();

  test("gives the entry's place, and the state before it under today's rules, in every reader", () => {
    const { log } = parseLog(game, formatLog(session.log()));
    expect(eventsOf(log).map(({ seq, total }) => [seq, total])).toEqual([
      [0, undefined],
      [1, 5],
      [4, 10],
      [5, 15],
    ]);
    for (const given of [session.log(), structuredClone(log)]) {
      const states = [
        resumeSession(game, given, { trustOlder: true }).state(),
        timeline(game, given).at(5).state,
        verifyLog([old, game], given).state,
      ];
      expect(states.map(({ total }) => total)).toEqual([15, 15, 15]);
    }
    expect(verifyLog([old, game], log).ok).toBe(true);
  });
});

describe('upcastOptions', () => {
  const withOption = (name, byDefault, rules = {}) =>
    counter({
      schemas: { ...counter().rules.schemas, options: v.strictObject({ [name]: v.optional(v.number(), byDefault) }) },
      setUp: (options, dice) => [{ type: 'began', [name]: options[name], luck: dice(9) }],
      ...rules,
    });
  const old = withOption('target', 2048);
  const game = withOption('goal', 1024, { rulesVersion: 2, upcastOptions: ({ target = 2048 }) => ({ goal: target }) });
  const logOf = (options, rules = old) => createSession(rules, { seed: 1, options }).log();
  const meets = (log, options) => verifyLog([old, game], log, { options }).reason ?? 'ok';

  test.each([
    [{ target: 512 }, { goal: 512 }, 'ok'],
    [{ target: 256 }, { goal: 512 }, 'options'],
    [{}, { goal: 2048 }, 'ok'],
    [{}, {}, 'options'],
    [{ target: 1024 }, {}, 'ok'],
  ])("holds an old log with %j to a demand for %j in today's terms: %s", (played, demanded, answer) => {
    const log = logOf(played);
    const seedless = { ...log, header: { ...log.header, seed: undefined } };
    expect([meets(log, demanded), meets(seedless, demanded)]).toEqual([answer, answer]);
  });

  test('does not believe a header that was edited, nor touch a log of the present rules', () => {
    const log = logOf({ target: 4 });
    expect(meets({ ...log, header: { ...log.header, options: { target: 512 } } }, { goal: 512 })).toBe('events');
    expect(meets(logOf({ goal: 512 }, game), { goal: 512 })).toBe('ok');
  });

  test('makes a demand in the old terms an error of the caller', () => {
    expect(errorOf(() => meets(logOf({ target: 512 }), { target: 512 })).code).toBe('invalid-options');
  });
});
