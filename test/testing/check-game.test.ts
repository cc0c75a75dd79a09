import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formatLog, GameError } from '../../src';
import { checkGame } from '../../src/testing';
import { laws } from '../../src/testing/laws';
import { wumpus } from '../../src/wumpus';
import { scratch } from '../cli/binary';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { pig } from '../pig';

const ticked = { type: 'ticked' };
const tick = (state, event) => {
  if (event.type === 'ticked') state.turn++;
};
const stateWith = (fields, evolve = () => {}) => ({
  initial: () => ({ turn: 0, status: 'playing', ...fields }),
  evolve(state, event) {
    tick(state, event);
    evolve(state, event);
  },
});
const fromTurn = (turn, events) => (state) => (state.turn < turn ? [ticked] : events(state));
const fail = () => {
  throw new RangeError('out of cheese');
};

/** It keeps the array of the opening event, and adds to it later. */
const hoarding = {
  initial: () => ({ turn: 0, status: 'playing', list: [] }),
  evolve(value, event) {
    tick(value, event);
    if (event.type === 'began') value.list = event.list;
    else value.list.push(0);
  },
};
const withList = () => [{ type: 'began', list: [] }];
const refusing = counter({ decide: () => [{ type: 'refused', reason: 'never' }] });
let calls = 0;

// The law, the bug, the fewest commands that show it, and what the message says.
const brokenLaws = [
  ['the rules never throw', counter({ decide: fromTurn(3, fail) }), 4, /out of cheese/],
  ['the rules never throw', counter({ setUp: fail }), 0, /out of cheese/],
  ['the rules never throw', counter({ decide: (_, __, dice) => dice(2) && [] }), 1, /array of events/],
  [
    'all is plain JSON',
    counter({ decide: fromTurn(2, () => [{ ...ticked, at: new Date(0) }]) }),
    3,
    /events.0.at is a Date/,
  ],
  ['the rules never throw', counter({ view: stateWith({}, (view) => view.turn > 1 && fail()) }), 2, /out of cheese/],
  ['all is plain JSON', counter({ decide: () => [{ ...ticked, big: 1n }] }), 1, /events.0.big is a bigint/],
  ['all is plain JSON', counter({ state: stateWith({ odds: [1 / 0] }) }), 0, /state.odds.0 is Infinity/],
  ['all is plain JSON', counter({ view: stateWith({ list: [undefined] }) }), 0, /view.list.0 is undefined/],
  [
    'a game is playing, won or lost',
    counter({ state: stateWith({}, (state) => state.turn > 1 && Object.assign(state, { status: 'draw' })) }),
    2,
    /"draw"/,
  ],
  ['reduce is pure', counter({ decide: () => [{ ...ticked, calls: calls++ }] }), 1, /another result/],
  ['reduce is pure', counter({ setUp: () => [{ type: 'began', calls: calls++ }] }), 0, /another result/],
  [
    'reduce is pure',
    counter({ state: stateWith({ list: [2, 1] }), decide: ({ list }) => [{ ...ticked, least: list.sort()[0] }] }),
    1,
    /changed the state given to them, from .*\[2,1\]} to .*\[1,2\]}/,
  ],
  ['replay equals play', counter({ setUp: withList, state: hoarding }), 1, /evolve of the state must copy/],
  ['replay equals play', counter({ setUp: withList, view: hoarding }), 1, /evolve of the view must copy/],
  [
    'replay equals play',
    counter({ view: stateWith({}, (view) => (view.calls = calls++)) }),
    0,
    /replay gives the view/,
  ],
  [
    'a refusal changes nothing and rolls nothing',
    counter({ decide: fromTurn(1, () => [ticked, { type: 'refused', reason: 'late' }]) }),
    2,
    /the only event/,
  ],
  [
    'a refusal changes nothing and rolls nothing',
    counter({ decide: (_, __, dice) => [dice(2) ? { type: 'refused', reason: 'luck' } : ticked] }),
    1,
    /before any roll/,
  ],
  [
    'a refusal changes nothing and rolls nothing',
    { ...refusing, reduce: (...given) => structuredClone(refusing.reduce(...given)) },
    1,
    /very same state/,
  ],
  [
    'nothing changes after the end',
    counter({
      afterEnd: ['tick'],
      state: stateWith({}, (state) => (state.status = state.turn > 1 ? 'won' : 'playing')),
    }),
    3,
    /state changed/,
  ],
  ['every event can be narrated', counter({ narrate: ({ type }) => (type === 'began' ? 'Go.' : fail()) }), 1, /cheese/],
  ['secret events narrate nothing', { ...counter({ secret: ['ticked'] }), narrate: () => 'Psst.' }, 1, /"ticked"/],
  ['every log verifies', counter({ decide: fromTurn(2, () => [{ type: 'tocked' }]) }), 3, /bad event "tocked"/],
];

describe('the laws', () => {
  test('each has a game that breaks it', () => {
    expect(new Set(brokenLaws.map(([law]) => law))).toEqual(new Set(Object.keys(laws)));
  });

  test.each(brokenLaws)('"%s" is broken by game %#, in the fewest commands', (law, game, commands, words) => {
    const { claim, message } = errorOf(() => checkGame(game));
    const [headline] = message.split('\n');
    expect(claim).toBe(law);
    expect(headline).toContain(commands === 0 ? 'at the opening' : `after ${commands} command`);
    expect(headline).toMatch(words);
  });

  test('they come before the invariants', () => {
    const game = counter({ state: stateWith({ odds: Number.NaN }) });
    expect(errorOf(() => checkGame(game, { invariants: { never: () => false } })).claim).toBe('all is plain JSON');
  });

  test('a state that impure rules have changed is not passed off as the one before', () => {
    const game = counter({ decide: (state) => Object.assign(state, { mark: 1 }) && [ticked] });
    const { claim, message } = errorOf(() => checkGame(game));
    expect(claim).toBe('reduce is pure');
    expect(message).not.toContain('before:');
  });

  test('a field that is undefined counts as absent', () => {
    expect(checkGame(counter({ decide: () => [{ ...ticked, note: undefined }] }), { numRuns: 3 }).games).toBe(3);
  });

  test('when the rules throw, the failure has the cause and the log up to there', () => {
    const { cause, log, message } = errorOf(() => checkGame(counter({ decide: fromTurn(3, fail) })));
    expect(cause).toBeInstanceOf(RangeError);
    expect(log.entries).toHaveLength(4);
    expect(message).toContain('4  tick: (throws)');
  });
});

describe('a check that passes', () => {
  test('reports what it saw', () => {
    const reaches = { opens: ({ before }) => !before, wins: ({ after }) => after.status === 'won' };
    const report = checkGame(pig, { reaches, numRuns: 40, seed: 7 });
    expect(report).toMatchObject({ seed: 7, games: 40, reached: { opens: 40, wins: report.won } });
    expect(report.won + report.lost).toBe(40);
    expect(report.steps).toBeGreaterThan(200);
  });

  test("is repeated by its seed, which by default is fast-check's", () => {
    const report = checkGame(pig);
    expect(report).toMatchObject({ seed: fc.readConfigureGlobal().seed, games: 100 });
    expect(checkGame(pig, { seed: report.seed, numRuns: undefined })).toEqual(report);
    expect(checkGame(pig, { seed: report.seed + 1 }).steps).not.toBe(report.steps);
  });
});

describe('a failure', () => {
  const invariants = { 'the total stays under 12': ({ after }) => after.total < 12 };

  test('names the invariant, and prints the shrunk transcript and the seed', () => {
    const error = errorOf(() => checkGame(pig, { invariants, seed: 3 }));
    expect(error).toBeInstanceOf(GameError);
    expect(error).toMatchObject({ code: 'check-failed', claim: 'the total stays under 12', seed: 3 });
    expect(error.message.split('\n')).toEqual([
      'pig breaks the invariant "the total stays under 12" after 2 commands',
      'options: {}',
      '  0  (opening): began',
      '  1  roll [5]: rolled',
      '  2  roll [5]: rolled',
      'before: {"target":10,"total":6,"turn":1,"status":"playing"}',
      'events: [{"type":"rolled","face":6}]',
      'after: {"target":10,"total":12,"turn":2,"status":"playing"}',
      'Repeat it with { seed: 3 }. To replay it, save formatLog(error.log).',
    ]);
    expect(error.stack).toContain(error.message);
  });

  test('is repeated by its seed, and the terminal replays and verifies its log', () => {
    const settings = {
      invariants: { 'no bat lifts': ({ events }) => events.every(({ type }) => type !== 'snatched') },
    };
    const { log, seed, message } = errorOf(() => checkGame(wumpus, settings));
    expect(errorOf(() => checkGame(wumpus, { ...settings, seed })).message).toBe(message);

    const { run } = scratch({ 'bug.jsonl': formatLog(log) });
    const snatched = log.entries[1].events.find(({ type }) => type === 'snatched');
    expect(run('replay bug.jsonl')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(wumpus.narrate(snatched)),
      stderr: '',
    });
    expect(run('verify bug.jsonl').status).toBe(0);
  });

  test('does not slide to another claim as it shrinks', () => {
    const late = ({ after }) => after.turn < 5;
    const early = ({ after }) => after.turn < 2;
    const { claim, log } = errorOf(() => checkGame(counter(), { invariants: { late, early } }));
    expect([claim, log.entries.length]).toEqual(['late', 6]);
  });

  test.each([1, 2, 3, 4, 5])('has many small rolls traded for a few large ones, on seed %i', (seed) => {
    const settings = {
      seed,
      options: fc.constant({ target: 99 }),
      invariants: { no: ({ after }) => after.total !== 21 },
    };
    expect(errorOf(() => checkGame(pig, settings)).message).toContain('after 4 commands');
  });

  test('has its options shrunk too', () => {
    const options = fc.record({ target: fc.integer({ min: 1, max: 1000 }) });
    const { log } = errorOf(() => checkGame(pig, { options, invariants: { low: ({ after }) => after.target < 77 } }));
    expect(log).toMatchObject({ header: { options: { target: 77 } }, entries: [{ seq: 0 }] });
  });

  test('prints no control character of the game', () => {
    const game = counter({ format: () => '\u001b[2J' });
    const { message } = errorOf(() => checkGame(game, { invariants: { '\u0007': ({ before }) => !before } }));
    expect(message).not.toMatch(/[^\n -~]/);
  });

  test.each([
    ['throws', fail, /out of cheese/],
    ['returns nothing', () => {}, /true or false, not undefined/],
    ['is async', async () => true, /true or false, not a promise/],
  ])('comes of a claim that %s', (_, claim, words) => {
    expect(errorOf(() => checkGame(pig, { invariants: { claim } })).message).toMatch(words);
    expect(errorOf(() => checkGame(pig, { reaches: { claim } })).message).toMatch(words);
  });

  test('comes of a vacuous check, and names each case that was not reached', () => {
    const reaches = { seven: ({ events }) => events[0].face === 7, some: () => true, none: () => false };
    const error = errorOf(() => checkGame(pig, { reaches, seed: 1 }));
    expect(error).toMatchObject({ code: 'check-failed', claim: 'seven', seed: 1 });
    expect(error.message).toContain('vacuous: no step of 100 games reaches "seven" or "none"');
    expect(error.log).toBeUndefined();
  });

  test('comes of a check that fast-check was told to cut short before any game', () => {
    const global = fc.readConfigureGlobal();
    fc.configureGlobal({ ...global, skipAllAfterTimeLimit: 0 });
    try {
      expect(() => checkGame(pig)).toThrow(/too many/);
    } finally {
      fc.configureGlobal(global);
    }
  });
});

test.each([
  [null, /the settings of the testing kit are .*, not null/],
  [{ invariant: {} }, /are { invariants, .*, not "invariant"/],
  [{ invariants: [() => true] }, /invariants must be an object of functions/],
  [{ reaches: { won: true } }, /reaches must be an object of functions/],
  [{ options: { target: 3 } }, /options must be an arbitrary/],
  [{ numRuns: 0 }, /numRuns must be a whole number, 1 or more/],
  [{ maxCommands: 1.5 }, /maxCommands must be/],
  [{ seed: 'x' }, /seed must be a whole number/],
  [{ progress: () => undefined }, /progress must return a number/],
])('bad settings are refused: case %#', (settings, words) => {
  expect(errorOf(() => checkGame(pig, settings))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringMatching(words),
  });
});

test('options that the game refuses are the fault of the settings, not of the game', () => {
  expect(errorOf(() => checkGame(pig, { options: fc.constant({ target: 0 }) })).code).toBe('invalid-options');
  const needy = counter({ schemas: { event: v.any(), options: v.object({ size: v.number() }) } });
  expect(errorOf(() => checkGame(needy)).code).toBe('invalid-options');
});

test('what is no game is refused', () => {
  expect(errorOf(() => checkGame({ name: 'pig' })).code).toBe('invalid-game');
});
