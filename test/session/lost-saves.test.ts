import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createSession, defineGame, formatLog, parseLog, resumeSession, shuffle } from '../../src';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const reopen = ({ game, log }) => resumeSession(game, parseLog(game, formatLog(log())).log);
const tick = { type: 'tick' };

/** Empties every object and array in a value. */
function wreck(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    delete value[key];
  }
}

describe('nothing that a caller does changes the session', () => {
  const options = () => ({ layout: { player: 1, wumpus: 40, pits: [30, 20], bats: [] } });
  function playOn(session) {
    session.dispatch({ type: 'shoot', direction: 'east' }, { meta: { at: 1 } });
    return session;
  }
  const outcome = (session) => [formatLog(playOn(session).log()), session.state()];
  const open = (given = options()) => playOn(createSession(wumpus, { seed: 1, options: given }));

  test.each(['log', 'state', 'entry', 'events'])('to the result of %s', (method) => {
    const session = open();
    wreck(session[method](1));
    expect(outcome(session)).toEqual(outcome(open()));
  });

  test('to its options', () => {
    const given = options();
    const session = open(given);
    wreck(given);
    expect(outcome(session)).toEqual(outcome(open()));
  });

  test('to the log that it resumed', () => {
    const log = open().log();
    const session = resumeSession(wumpus, log);
    wreck(log);
    expect(outcome(session)).toEqual(outcome(open()));
  });
});

describe('options', () => {
  const game = counter({
    schemas: { ...counter().rules.schemas, options: v.object({ limit: v.optional(v.unknown()) }) },
    setUp: ({ limit }) => [{ type: 'began', kind: typeof limit }],
  });
  const open = (limit) => createSession(game, { seed: 1, options: { limit } });

  test('are played as their JSON reads back', () => {
    expect(reopen(open(new Date(0))).events()).toEqual([{ type: 'began', kind: 'string' }]);
  });

  const circle = {};
  circle.self = circle;
  test.each([[Infinity], [Number.NaN], [[1, -Infinity]], [new Map()], [() => 1], [1n], [circle]])(
    'are refused if JSON would lose %o',
    (limit) => {
      expect(errorOf(() => open(limit))).toMatchObject({
        code: 'invalid-options',
        message: expect.stringContaining('must be JSON'),
      });
    },
  );

  test('are refused if the header could not be read again', () => {
    expect(errorOf(() => open('x'.repeat(2 ** 20))).code).toBe('too-large');
  });
});

describe('an entry', () => {
  const giving = (value) => createSession(counter({ decide: () => [{ type: 'ticked', value }] }), { seed: 1 });
  const nested = (levels) => (levels === 0 ? 0 : [nested(levels - 1)]);

  test('is refused if it opens the game with a shuffle of 100,000 cards', () => {
    const cards = Array.from({ length: 100_000 }, (_, card) => card);
    const game = counter({ setUp: (_, dice) => [{ type: 'began', deck: shuffle(cards, dice) }] });
    expect(errorOf(() => createSession(game, { seed: 1 })).code).toBe('too-large');
  });

  const room = 2 ** 20 - JSON.stringify({ seq: 1, command: tick, events: [{ type: 'ticked', value: '' }] }).length;
  test.each([
    ['characters', 'x'.repeat(room), 'x'.repeat(room + 1)],
    ['escaped characters', '\0'.repeat(room / 6), '\0'.repeat(room / 6 + 1)],
    ['levels', nested(253), nested(254)],
  ])('at the limit of %s opens again, and one past it is not played', (_, fits, tooLarge) => {
    const [session, refusing] = [giving(fits), giving(tooLarge)];
    session.dispatch(tick);
    expect(reopen(session).state().turn).toBe(1);
    expect(errorOf(() => refusing.dispatch(tick)).code).toBe('too-large');
    expect([refusing.get().seq, refusing.state().turn]).toEqual([0, 0]);
  });

  test('with any value in an event is either refused, or read back as it was played', () => {
    const kinds = {
      withBigInt: true,
      withDate: true,
      withMap: true,
      withSet: true,
      withSparseArray: true,
      maxDepth: 2,
    };
    const outcomes = new Set();
    const isSafe = (value) => {
      const session = giving(value);
      try {
        session.dispatch(tick);
      } catch ({ code, message }) {
        expect([code, message]).toEqual(['invalid-game', expect.stringContaining('the event "ticked" is not plain')]);
      }
      outcomes.add(session.get().seq);
      expect(formatLog(reopen(session).log())).toBe(formatLog(session.log()));
    };
    fc.assert(fc.property(fc.anything(kinds), isSafe), { numRuns: 300 });
    expect(outcomes.size).toBe(2);
  });
});

describe('a rule that changes its state throws, and leaves a log that opens', () => {
  const rules = {
    name: 'deck',
    rulesVersion: 1,
    commands: [{ type: 'draw' }],
    schemas: { event: v.object({ type: v.string(), card: v.optional(v.number()) }) },
    state: { initial: () => ({ deck: [3, 1, 2], turn: 0, status: 'playing' }), evolve() {} },
    setUp: () => [{ type: 'began' }],
    decide: ({ deck }) => [{ type: 'seen', card: deck[0] }],
  };
  const pops = { decide: ({ deck }) => [{ type: 'drawn', card: deck.pop() }] };
  const sorts = { candidates: ({ deck }) => deck.sort().map(() => ({ type: 'draw' })) };

  test.each([
    ['decide, in a dispatch', pops, (session) => session.dispatch({ type: 'draw' })],
    ['decide, asked for legal commands', pops, (session) => session.get().legal],
    ["candidates, asked for a player's", sorts, (session) => session.player(0).get().legal],
  ])('%s', (_, change, act) => {
    const session = createSession(defineGame({ ...rules, ...change }), { seed: 1 });
    expect(() => act(session)).toThrow(TypeError);
    expect([session.state().deck, reopen(session).state().deck]).toEqual([
      [3, 1, 2],
      [3, 1, 2],
    ]);
  });
});
