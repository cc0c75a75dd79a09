import fc from 'fast-check';
import { isDraft } from 'immer';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formatLog, GameError } from '../../src';
import { checkGame } from '../../src/testing';
import { createLaws } from '../../src/testing/laws';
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

const withList = () => [{ ...ticked, list: [] }];
const keepsAndChangesList = stateWith({}, (value, event) => {
  value.list = event.list;
  value.list?.push(0);
});
/** Each `ticked` puts one card in two places, and each `played` changes it through one of them. */
const holdingCard = (events) =>
  counter({
    schemas: { event: v.any() },
    decide: ({ turn }) => events(turn).map((type) => ({ type })),
    state: stateWith({ hand: [{ uses: 0 }], held: { uses: 0 } }, (state, { type }) => {
      if (type === 'ticked') state.held = state.hand[0];
      if (type === 'played') state.held.uses++;
      if (type === 'played') state.turn++;
    }),
  });
const pushingLate = { ...stateWith({ list: [] }, (value) => value.turn > 1 && value.list.push(0)), shallow: true };

/** A pea is hidden under one of four cups, at the start or on the second tick. */
const hidingPea = (changes, hiddenAt = 0) =>
  counter({
    schemas: { event: v.any() },
    commands: [{ type: 'tick' }, { type: 'lift' }],
    secret: ['hidden'],
    setUp: (_, dice) => [{ type: 'began' }, { type: 'hidden', cup: hiddenAt === 0 ? dice(4) : 0 }],
    decide(state, { type }, dice) {
      if (type === 'lift') return changes.lift?.(state) ?? [];
      return state.turn + 1 === hiddenAt ? [ticked, { type: 'hidden', cup: dice(4) }] : [ticked];
    },
    state: stateWith({ cup: 0 }, (state, event) => (state.cup = event.cup ?? state.cup)),
    ...(changes.candidates && { candidates: changes.candidates }),
  });
const refusal = (reason) => [{ type: 'refused', reason }];
const chessMoves = ['Bxc3', 'bxc3'].map((text) => ({ type: 'play', text }));
const ignoringCase = {
  format: ({ text }) => text,
  parse: (text) => ({ ok: true, command: { type: 'play', text: text.toLowerCase() } }),
};
const endlessRolls = (dice) => {
  while (dice(6) !== 6);
};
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
  ['replay equals play', counter({ decide: withList, state: keepsAndChangesList }), 1, /state must copy an array/],
  ['replay equals play', counter({ decide: withList, view: keepsAndChangesList }), 1, /view must copy an array/],
  ['replay equals play', holdingCard(() => ['ticked', 'played']), 1, /puts in two places and changes within one/],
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
  [
    'the rules never throw',
    counter({ candidates: ({ turn }) => (turn > 1 ? fail() : [{ type: 'tick' }]) }),
    2,
    /cheese/,
  ],
  ['the rules never throw', counter({ setUp: (_, dice) => endlessRolls(dice) }), 0, /no retry loop/],
  [
    'the rules never throw',
    counter({ decide: ({ turn }, _, dice) => (turn < 3 ? [ticked] : endlessRolls(dice)) }),
    4,
    /no retry loop/,
  ],
  ['all is plain JSON', counter({ state: stateWith({ seen: new Set() }) }), 0, /state.initial\(\).seen is a Set/],
  ['all is plain JSON', counter({ view: stateWith({ at: [new Date(0)] }) }), 0, /view.initial\(\).at.0 is a Date/],
  [
    'all is plain JSON',
    counter({ state: stateWith({ map: new Map() }, ({ map }) => map.set(1, 2)) }),
    0,
    /map is a Map/,
  ],
  ['a shallow recipe gives what immer gives', counter({ state: pushingLate }), 2, /state is marked shallow/],
  ['a shallow recipe gives what immer gives', counter({ view: pushingLate }), 2, /view is marked shallow/],
  [
    'a shallow recipe gives what immer gives',
    counter({ state: { ...stateWith({}, (state) => (state.drafted = isDraft(state))), shallow: true } }),
    1,
    /it gives .*false.*, not .*true/,
  ],
  ...['recap', 'render'].map((rule) => [
    'every view can be recapped and rendered',
    counter({ view: stateWith({}), [rule]: ({ turn }) => (turn > 1 ? fail() : '') }),
    2,
    /cheese/,
  ]),
  [
    'secrets stay secret',
    hidingPea({ lift: ({ cup, turn }) => (turn > 2 && cup === 0 ? refusal('empty') : []) }),
    3,
    /"lift".*"empty"/,
  ],
  ['secrets stay secret', hidingPea({ lift: ({ cup }) => refusal(cup < 2 ? 'left' : 'right') }, 2), 2, /"left"/],
  [
    'secrets stay secret',
    hidingPea({ candidates: ({ cup }) => (cup === 3 ? [{ type: 'lift' }] : [{ type: 'tick' }]) }),
    0,
    /the legal commands are/,
  ],
  [
    'parse never misreads format',
    counter({ commands: chessMoves, ...ignoringCase }),
    0,
    /"Bxc3", which is read as .*"bxc3"/,
  ],
  [
    'parse never misreads format',
    counter({
      schemas: { event: v.any(), command: v.any() },
      commands: [],
      candidates: () => chessMoves,
      ...ignoringCase,
    }),
    1,
    /"Bxc3", which is read as .*"bxc3"/,
  ],
  [
    'parse never misreads format',
    counter({
      schemas: { event: v.any(), command: v.any() },
      commands: [],
      candidates: () => ['dx', 'dy'].map((axis) => ({ type: 'step', [axis]: 1 })),
    }),
    1,
    /"step 1", which is read as .*"dx"/,
  ],
  [
    'every view can be recapped and rendered',
    { ...counter({ view: stateWith({ hand: [2, 1] }) }), recap: ({ hand }) => hand.sort().join() },
    0,
    /read only/,
  ],
];

describe('the laws', () => {
  test('secrets are compared with many different twins', () => {
    const twins = new Set();
    const game = counter({
      schemas: { event: v.any() },
      secret: ['hidden'],
      setUp: (_, dice) => [{ type: 'began' }, { type: 'hidden', card: dice(1e6) }],
      state: stateWith({ card: 0 }, (state, { card = state.card }) => {
        state.card = card;
        twins.add(card);
      }),
    });
    const { games } = checkGame(game, { numRuns: 20, maxCommands: 2 });
    expect(twins.size).toBeGreaterThan(2.5 * games);
  });

  test('each has a game that breaks it', () => {
    expect(new Set(brokenLaws.map(([law]) => law))).toEqual(new Set(Object.keys(createLaws(pig))));
  });

  test.each(brokenLaws)('"%s" is broken by game %#, in the fewest commands', (law, game, commands, words) => {
    const { claim, message } = errorOf(() => checkGame(game));
    const [headline] = message.split('\n');
    expect(claim).toBe(law);
    expect(headline).toContain(commands === 0 ? 'at the opening' : `after ${commands} command`);
    expect(headline).toMatch(words);
  });

  test.each([
    ['changes a shared object in a later command', holdingCard((turn) => [turn % 2 ? 'played' : 'ticked'])],
    [
      'replaces a placeholder from initial',
      counter({ state: stateWith({ best: 1 / 0 }, (state) => (state.best = 0)) }),
    ],
    ['has commands that differ only in letter case', counter({ commands: chessMoves, format: ({ text }) => text })],
    ['cannot parse what it formats', counter({ parse: () => ({ ok: false, reason: 'unknown-word', message: '' }) })],
    ['shows a secret by an event that is no refusal', hidingPea({ lift: ({ cup }) => [{ type: 'lifted', cup }] })],
  ])('they pass a game that %s', (_, game) => {
    expect(checkGame(game, { numRuns: 10, maxCommands: 10 }).games).toBe(10);
  });

  test('the report says in how many games two secrets were compared under one public history', () => {
    const comparedIn = (game) => checkGame(game, { numRuns: 20, maxCommands: 10 }).secretsCompared;
    const telling = counter({
      schemas: { event: v.any() },
      secret: ['hidden'],
      setUp: (_, dice) => [dice(4)].flatMap((cup) => ['hidden', 'told'].map((type) => ({ type, cup }))),
      state: stateWith({}, (state, { cup = state.cup }) => (state.cup = cup)),
    });
    expect([hidingPea({}), telling, pig].map(comparedIn)).toEqual([20, 0, 0]);
    expect(comparedIn(wumpus)).toBeGreaterThan(10);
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
      expect(() => checkGame(pig, { numRuns: 1, maxCommands: 1 })).toThrow(/too many/);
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

test.each(['wumpus', 'cauldron'])('a game that is merely called %s gets no defaults of ours', (name) => {
  expect(checkGame(counter({ name }), { numRuns: 5, maxCommands: 5 }).games).toBe(5);
});
