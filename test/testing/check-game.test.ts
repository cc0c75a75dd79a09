import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formatLog, GameError, weighted } from '../../src';
import { checkGame } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { scratch } from '../cli/binary';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { pig } from '../pig';
import { fail, refusal, stateWith, ticked } from './ticks';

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
    expect(run('replay bug.jsonl --all')).toMatchObject({ status: 0, stdout: expect.stringContaining('batRoosted') });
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

  test('says how far it was shrunk, if that stopped at maxShrinkSteps', () => {
    const invariants = { brief: ({ after }) => after.turn < 70 };
    const failureOf = (maxShrinkSteps) => errorOf(() => checkGame(counter(), { invariants, maxShrinkSteps }));
    expect(failureOf(150).message).toContain('Shrinking cut 200 commands to 100, and stopped at its limit');
    expect(failureOf(150).log.entries).toHaveLength(101);
    expect(failureOf(1e6).message).toMatch(/after 70 commands(?!.*Shrinking)/s);
  });

  test('is shrunk within a limit by default', () => {
    const game = counter({ decide: (_, __, dice) => [{ ...ticked, roll: dice(1e9) }] });
    const invariants = { low: ({ after }) => after.turn < 190 };
    expect(errorOf(() => checkGame(game, { invariants })).message).toContain('raise maxShrinkSteps');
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
});

describe("fast-check's global settings", () => {
  function under(global, settings) {
    const before = fc.readConfigureGlobal();
    fc.configureGlobal({ ...before, ...global });
    try {
      return checkGame(pig, settings);
    } finally {
      fc.configureGlobal(before);
    }
  }

  test.each(['interruptAfterTimeLimit', 'skipAllAfterTimeLimit'])(
    '%s makes a check that it cuts short throw',
    (name) => {
      expect(() => under({ [name]: 20 }, { numRuns: 1e6 })).toThrow(/cut the check short after \d+ of 1000000 games/);
      expect(under({ [name]: 1e6 }, { numRuns: 5 }).games).toBe(5);
    },
  );

  test.each([{ path: '3' }, { ignoreEqualValues: true }, { examples: [[1]] }, { endOnFailure: true }])(
    '%j changes nothing',
    (global) => expect(under(global, { numRuns: 8 })).toEqual(checkGame(pig, { numRuns: 8 })),
  );

  test('numRuns is the default number of games, and may not be 0', () => {
    expect(under({ numRuns: 7 }).games).toBe(7);
    expect(() => under({ numRuns: 0 })).toThrow(/numRuns must be/);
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

test('each weight of a weighted roll comes up about as often, at the opening and in play, and one of 0 never does', () => {
  const drawn = (type, dice) => [{ type, prize: weighted([1, 0, 1e9, 1], dice) }];
  const game = counter({ setUp: (_, dice) => drawn('began', dice), decide: (_, __, dice) => drawn('ticked', dice) });
  const reaches = Object.fromEntries(
    ['began', 'ticked'].flatMap((type) =>
      [0, 2, 3].map((prize) => [type + prize, ({ events }) => events[0].type === type && events[0].prize === prize]),
    ),
  );
  const invariants = { 'a weight of 0 never wins': ({ events }) => events[0].prize !== 1 };
  expect(Math.min(...Object.values(checkGame(game, { reaches, invariants, maxCommands: 1 }).reached))).toBeGreaterThan(
    20,
  );
});

describe('a game with ten thousand commands', () => {
  const guessing = (answer) =>
    counter({
      schemas: { event: v.any() },
      commands: [...Array.from({ length: 10_000 }, (_, number) => ({ type: 'guess', number })), { type: 'ponder' }],
      decide: ({ turn }, { number }) =>
        [{ ...ticked, number, status: answer(number, turn) }].map((event) =>
          event.status === 'refused' ? refusal('no')[0] : event,
        ),
      state: { ...stateWith({}, (state, { status = 'playing' }) => (state.status = status)), shallow: true },
    });

  test('is still won by the one right guess, and its one other type of command is still played', () => {
    const game = guessing((number, turn) => (number === 7777 ? 'won' : turn === 5 ? 'lost' : 'playing'));
    const reaches = { ponders: ({ command }) => command?.type === 'ponder' };
    const { won, reached } = checkGame(game, { reaches, numRuns: 60 });
    expect(won).toBeGreaterThan(5);
    expect(reached.ponders).toBeGreaterThan(5);
  });

  test('is played on when only one of them is legal', () => {
    const game = guessing((number, turn) => (number !== turn * 999 ? 'refused' : turn === 5 ? 'lost' : 'playing'));
    expect(checkGame(game, { numRuns: 5 }).lost).toBe(5);
  });
});

describe('a game with open commands', () => {
  const open = (changes) => counter({ schemas: { event: v.any(), command: v.any() }, commands: undefined, ...changes });

  test('is played with its candidates, and with earlier ones that it must refuse, until it has ended', () => {
    const game = open({
      candidates: ({ turn }) => [{ type: 'say', number: turn }],
      decide: ({ turn }, { number }) => (number === turn ? [ticked] : refusal('said')),
      state: stateWith({}, (state) => (state.status = state.turn > 5 ? 'ended' : 'playing')),
    });
    const reaches = { refused: ({ events }) => events[0].reason === 'said' };
    expect(checkGame(game, { reaches, numRuns: 20 })).toMatchObject({ won: 0, lost: 0, ended: 20 });
  });

  test('stops where it runs out of candidates', () => {
    const game = open({ candidates: ({ turn }) => (turn < 2 ? [{ type: 'tick' }] : []) });
    expect(checkGame(game, { numRuns: 10 }).steps).toBeLessThan(50);
  });

  test.each([{}, { candidates: () => [] }])('is refused if it offers none: case %#', (changes) => {
    expect(errorOf(() => checkGame(open(changes)))).toMatchObject({
      code: 'invalid-game',
      message: expect.stringContaining('no command to try'),
    });
  });
});
