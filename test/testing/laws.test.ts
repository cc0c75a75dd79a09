import fc from 'fast-check';
import { current, isDraft } from 'immer';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import liarsDice from '../../examples/liars-dice.js';
import { defineGame, formatLog, parseLog, verifyLog } from '../../src';
import { checkGame } from '../../src/testing';
import { createLaws } from '../../src/testing/laws';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { pig } from '../pig';
import { fail, fromTurn, refusal, stateWith, ticked } from './ticks';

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
const chessMoves = ['Bxc3', 'bxc3'].map((text) => ({ type: 'play', text }));
const ignoringCase = {
  format: ({ text }) => text,
  parse: (text) => ({ ok: true, command: { type: 'play', text: text.toLowerCase() } }),
};
const endlessRolls = (dice) => {
  while (dice(6) !== 6);
};
let calls = 0;

/** Draws a tile from a bag that the opening event filled. */
const drawing = (tilesOf) =>
  counter({
    schemas: { event: v.any() },
    setUp: () => [{ type: 'began', bag: { q: 1, e: 12 } }],
    state: stateWith({ bag: {} }, (state, { bag }) => bag && Object.assign(state.bag, bag)),
    decide: ({ bag, turn }, _, dice) => [turn < 2 ? ticked : { ...ticked, tile: tilesOf(bag)[dice(2)] }],
  });

/** Each player in turn picks a number that only they see. Each also has a card, which only they see. */
const picking = ({ decide, players, ...changes } = {}) =>
  counter({
    schemas: { event: v.any() },
    commands: [0, 1].map((number) => ({ type: 'pick', number })),
    players: {
      count: 3,
      toMove: ({ turn }) => turn % 3,
      sees: (event, player) => event.player === undefined || event.player === player,
      ...players,
    },
    payoff: () => 0,
    setUp: (_, dice) => [{ type: 'began' }, ...[0, 1, 2].map((player) => ({ type: 'dealt', player, card: dice(2) }))],
    decide: (state, command) =>
      decide?.(state, command) ?? [ticked, { type: 'picked', player: state.turn % 3, number: command.number }],
    state: stateWith({ cards: [0, 0, 0], picks: [0, 0, 0] }, (state, { type, player, card, number }) => {
      if (type === 'dealt') state.cards[player] = card;
      if (type === 'picked') state.picks[player] = number;
      if (state.turn === 6) state.status = 'ended';
    }),
    ...changes,
  });
const imagining = (change) =>
  defineGame({ ...liarsDice.rules, imagine: (...args) => change(liarsDice.rules.imagine(...args), ...args) });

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
    /changed the state given to them: state.list.0 is 1, and was 2/,
  ],
  ...['state', 'view'].map((fold) => [
    'a shallow recipe gives what immer gives',
    counter({ decide: withList, [fold]: { ...keepsAndChangesList, shallow: true } }),
    1,
    /is marked shallow.*it changed an event/,
  ]),
  ...['state', 'view'].map((fold) => [
    'evolve works at any size',
    counter({ [fold]: stateWith({ list: [] }, (value) => (value.saved = structuredClone(value.list))) }),
    1,
    new RegExp(`evolve of the ${fold} .* copy through JSON`),
  ]),
  [
    'evolve works at any size',
    counter({
      state: stateWith({ big: Array.from({ length: 500 }, () => ({})) }, (state) => state.turn && current(state)),
    }),
    1,
    /not with current/,
  ],
  [
    'evolve works at any size',
    counter({ state: stateWith({}, (state) => (state.drafted = isDraft(state))) }),
    1,
    /state.drafted is false or true/,
  ],
  ['replay equals play', holdingCard(() => ['ticked', 'played']), 1, /puts in two places and changes within one/],
  [
    'replay equals play',
    counter({ view: stateWith({}, (view) => (view.calls = calls++)) }),
    0,
    /in a replay, view.calls is \d+, not \d+/,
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
    /state.drafted is false, not true/,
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
  ['a game in play has a legal command', counter({ decide: fromTurn(3, () => refusal('full')) }), 3, /every command/],
  ['the order of keys does not matter', drawing(Object.keys), 3, /sort what Object.keys gives: entry 3/],
  [
    'reduce is pure',
    counter({
      schemas: {
        event: v.any(),
        command: v.object({ type: v.string(), path: v.optional(v.array(v.any()), () => []) }),
      },
      decide: (_, { path }) => path.push(0) && [ticked],
    }),
    1,
    /changed the command/,
  ],

  ['one of the players is to move', picking({ players: { toMove: ({ turn }) => turn } }), 3, /from 0 to 2, not 3/],
  ['one of the players is to move', picking({ players: { count: ({ turn }) => 3 + turn } }), 1, /number of players/],
  ['one of the players is to move', picking({ players: { sees: (_, player) => player !== 1 } }), 0, /player 1 sees no/],
  [
    'an onlooker sees no more than a player',
    picking({ players: { sees: ({ card }, player) => !card || !player } }),
    0,
    /player 1/,
  ],
  [
    'an event has no undeclared field',
    counter({ schemas: { event: v.object({ type: v.string() }) }, decide: fromTurn(1, () => [{ ...ticked, pin: 1 }]) }),
    2,
    /lacks ticked.pin/,
  ],
  ['secret events narrate nothing', { ...picking(), narrate: () => 'Psst.' }, 0, /"dealt" is told to an onlooker/],
  ['every event can be narrated', picking({ narrate: (_, { player }) => (player === 2 ? fail() : '') }), 0, /cheese/],
  ['the rules never throw', picking({ players: { sees: async () => false } }), 0, /promise|async/],
  ['payoffs are finite', picking({ payoff: ({ turn }, player) => 1 / (turn * player - 4) }), 2, /not Infinity/],
  [
    'a game is playing, won or lost',
    picking({ state: stateWith({}, (state) => (state.status = state.turn > 1 ? 'won' : 'playing')) }),
    2,
    /several players ends as "ended"/,
  ],
  [
    'every view can be recapped and rendered',
    picking({
      view: stateWith({}, (view, { player }) => Object.assign(view, player === 2 && { isLast: true })),
      recap: ({ isLast }) => (isLast ? fail() : ''),
    }),
    0,
    /cheese/,
  ],
  // A refusal tells of another player's card, and then of another player's move.
  ...['cards', 'picks'].map((field) => [
    'secrets stay secret',
    picking({
      decide: (state, { number }) => (state.turn === 2 && number && state[field][1] ? refusal('taken') : undefined),
    }),
    2,
    /"taken".*that player 2 cannot tell apart/,
  ]),
  [
    'secrets stay secret',
    picking({
      candidates: ({ turn, picks }) => [1, turn === 1 ? picks[0] : 0].map((number) => ({ type: 'pick', number })),
    }),
    1,
    /the legal commands are .*that player 1 cannot/,
  ],
  [
    'secrets stay secret',
    picking({ players: { toMove: ({ turn, picks }) => (turn === 1 ? 1 + picks[0] : turn % 3) } }),
    1,
    /the player to move is \d or \d/,
  ],

  [
    'imagine fits what the player saw',
    imagining((history) => history.map((event) => (event.type === 'rolled' ? { ...event, hand: [6] } : event))),
    0,
    /player 0 saw .*"rolled".* as event 1, but would have seen .*\[6\]/,
  ],
  [
    'imagine fits what the player saw',
    imagining((history) => history.filter(({ type }) => type !== 'bid')),
    1,
    /"bid"/,
  ],
  ['imagine fits what the player saw', imagining((history) => [...history, history[0]]), 0, /saw undefined/],
  [
    'imagine fits what the player saw',
    picking({
      imagine: (seen) => seen,
      players: { toMove: ({ turn, picks }) => ((turn ? 1 : 0) * picks.length) % 2 },
      decide: () => [{ ...ticked, player: 0 }],
    }),
    1,
    /the move of player 1, but not after/,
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
    const laws = createLaws(pig, false, { secretsCompared: 0, seenBy: new Map(), unsure: new Set() });
    expect(new Set(brokenLaws.map(([law]) => law))).toEqual(new Set(Object.keys(laws)));
  });

  test.each(brokenLaws)('"%s" is broken by game %#, in the fewest commands', (law, game, commands, words) => {
    const { claim, message } = errorOf(() => checkGame(game, { maxShrinkSteps: 20_000 }));
    const [headline] = message.split('\n');
    expect(claim).toBe(law);
    expect(headline).toContain(commands === 0 ? 'at the opening' : `after ${commands} command`);
    expect(headline).toMatch(words);
  });

  test.each([
    ['changes an array that it kept from an event', counter({ decide: withList, state: keepsAndChangesList })],
    ['changes a shared object in a later command', holdingCard((turn) => [turn % 2 ? 'played' : 'ticked'])],
    [
      'replaces a placeholder from initial',
      counter({ state: stateWith({ best: 1 / 0 }, (state) => (state.best = 0)) }),
    ],
    ['has commands that differ only in letter case', counter({ commands: chessMoves, format: ({ text }) => text })],
    ['cannot parse what it formats', counter({ parse: () => ({ ok: false, reason: 'unknown-word', message: '' }) })],
    ['shows a secret by an event that is no refusal', hidingPea({ lift: ({ cup }) => [{ type: 'lifted', cup }] })],
    ['sorts the keys that it draws from', drawing((bag) => Object.keys(bag).sort())],
    ['draws from keys that no log holds', drawing(() => Object.keys({ q: 1, e: 12 }))],
    [
      'has a field that is undefined, under a strict schema',
      counter({
        schemas: { event: v.strictObject({ type: v.string() }) },
        decide: () => [{ ...ticked, note: undefined }],
      }),
    ],
    [
      'refuses a player by their own card and their own move',
      picking({
        decide: ({ turn, cards, picks }, { number }) =>
          number && cards[turn % 3] === picks[turn % 3] ? refusal('mine') : undefined,
      }),
    ],
    [
      'lets a player make hidden moves until they pass the turn on',
      picking({
        players: { toMove: ({ picks }) => picks[0] },
        decide: ({ picks }, { number }) => [
          { type: 'picked', player: 0, number: picks[0] || number },
          { ...ticked, player: 0 },
        ],
      }),
    ],
  ])('they pass a game that %s', (_, game) => {
    expect(checkGame(game, { numRuns: 10, maxCommands: 10 }).games).toBe(10);
  });

  test('the report says in how many games two secrets were compared under one public history', () => {
    const comparedIn = (game) => checkGame(game, { numRuns: 20, maxCommands: 10 }).secretsCompared;
    expect([hidingPea({}), pig].map(comparedIn)).toEqual([20, 0]);
    expect(comparedIn(wumpus)).toBeGreaterThan(10);
  });

  test.each([
    [
      'a schema may accept a command that is not listed',
      { schemas: { event: v.any(), command: v.any() } },
      refusal('no'),
    ],
    ['a command answers and changes nothing', {}, []],
    ['only a cheat is left', { cheats: ['tick'] }, [ticked]],
  ])('the report says that a game may be stuck, if %s', (_, changes, events) => {
    const game = counter({ ...changes, decide: fromTurn(2, () => events) });
    expect(checkGame(game, { numRuns: 5, maxCommands: 5 }).unsure).toEqual([expect.stringContaining('may be stuck')]);
  });

  test('the report is unsure of a game with secrets only if it compared none', () => {
    const unsureOf = (game) => checkGame(game, { numRuns: 10, maxCommands: 10 }).unsure;
    const noChance = counter({ secret: ['ticked'] });
    expect([pig, hidingPea({}), noChance].map(unsureOf)).toEqual([[], [], [expect.stringContaining('secret')]]);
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

describe('a game of several players', () => {
  test('Connect Four keeps the laws, and its games reach their end', () => {
    expect(checkGame(connectFour, { numRuns: 10 })).toMatchObject({ ended: 10, unsure: [] });
  });

  test("Liar's Dice keeps the laws, with secrets compared in every game", () => {
    const options = fc.record({ players: fc.integer({ min: 2, max: 4 }), dice: fc.integer({ min: 1, max: 3 }) });
    expect(checkGame(liarsDice, { options, numRuns: 15 })).toMatchObject({
      ended: 15,
      secretsCompared: 15,
      unsure: [],
    });
  });

  test('has hidden moves compared, even if it rolls no dice', () => {
    expect(checkGame(picking({ setUp: () => [{ type: 'began' }] }), { numRuns: 10 }).secretsCompared).toBe(10);
  });

  test('has its cheats played, in a log that verifies and that allows undo', () => {
    const game = picking({
      commands: [
        { type: 'pick', number: 0 },
        { type: 'peek', number: 1 },
      ],
      cheats: ['peek'],
    });
    const { log } = errorOf(() => checkGame(game, { invariants: { fair: ({ command }) => command?.type !== 'peek' } }));
    expect(log.entries.at(-1).command.type).toBe('peek');
    expect(verifyLog(game, log).ok).toBe(true);
    expect(Object.keys(log.header)).not.toEqual(expect.arrayContaining([expect.stringMatching(/undo|cheats/)]));
  });

  test('fails with a log that verifies', () => {
    const invariants = { 'nobody loses a die': ({ events }) => events[0].type !== 'challenged' };
    const { log } = errorOf(() => checkGame(liarsDice, { invariants }));
    expect(log.entries.map(({ command }) => command?.type)).toEqual([undefined, 'bid', 'challenge']);
    expect(verifyLog(liarsDice, parseLog(liarsDice, formatLog(log)).log).ok).toBe(true);
  });
});
