import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  advanceTurn,
  createSession,
  defineGame,
  eventsOf,
  project,
  redact,
  respond,
  resumeSession,
  timeline,
} from '../../src';
import { errorOf } from '../error-of';

/** Each player is dealt a card, may swap it in private any number of times, and then passes. */
const rules = {
  name: 'swaps',
  rulesVersion: 1,
  commands: ['swap', 'pass', 'sulk', 'chat'].map((type) => ({ type })),
  afterEnd: ['chat'],
  schemas: { event: v.looseObject({ type: v.string() }) },
  players: { count: 3, toMove: ({ passes }) => passes, sees: ({ to }, player) => to === undefined || to === player },
  payoff: ({ cards }, player) => cards[player],
  state: {
    initial: () => ({ cards: [0, 0, 0], passes: 0, turn: 0, status: 'playing' }),
    evolve(state, event) {
      if (event.type === 'dealt' || event.type === 'swapped') state.cards[event.to] = event.card;
      if (event.type === 'swapped') advanceTurn(state);
      if (event.type === 'passed' && ++state.passes === 3) state.status = 'ended';
    },
  },
  view: {
    initial: (_, player) => ({ me: player ?? null, card: null }),
    evolve(view, { card }) {
      view.card = card ?? view.card;
    },
  },
  setUp: () => [{ type: 'began' }, ...[0, 1, 2].map((to) => ({ type: 'dealt', to, card: to + 10 }))],
  decide({ passes: to }, { type }, dice) {
    if (type === 'swap') return [{ type: 'swapped', to, card: dice(9) + 1 }];
    if (type === 'pass') return [{ type: 'passed', to }];
    return [type === 'chat' ? { type: 'chatted' } : { type: 'refused', reason: 'no-sulking' }];
  },
};
const game = defineGame(rules);
const [swap, pass, sulk, chat] = game.commands;
const open = (changes) => createSession(defineGame({ ...rules, ...changes }), { seed: 1 });
const withPlayers = (changes) => ({ players: { ...rules.players, ...changes } });

test('each player sees their own card, and the session shows an onlooker none', () => {
  const session = open();
  const parts = [session, session.player(0), session.player(2)];
  expect(parts.map(({ get }) => get().view)).toEqual([
    { me: null, card: null },
    { me: 0, card: 10 },
    { me: 2, card: 12 },
  ]);
  expect(parts.map(({ events }) => events().length)).toEqual([1, 2, 2]);
  expect(parts.map(({ get }) => [get().toMove, get().legal])).toEqual([
    [0, []],
    [0, [swap, pass, chat]],
    [0, []],
  ]);
});

test("a player's part has nothing else, and is the same object each time", () => {
  const session = open();
  expect(Object.keys(session.player(1))).toEqual(['game', 'get', 'subscribe', 'dispatch', 'events']);
  expect(session.player(1)).toBe(session.player(1));
});

test('with nothing hidden, the session offers the commands of whoever is to move', () => {
  expect(open(withPlayers({ sees: undefined })).get().legal).toEqual([swap, pass, chat]);
});

test('a move out of turn throws, and is not logged', () => {
  const session = open();
  expect(errorOf(() => session.player(1).dispatch(pass))).toMatchObject({
    code: 'invalid-command',
    message: 'it is the turn of player 0, not of player 1',
  });
  expect(session.log().entries).toHaveLength(1);
});

test("a refusal is returned to its caller, and is in nobody's events", () => {
  const session = open();
  expect(session.player(0).dispatch(sulk)).toEqual([{ type: 'refused', reason: 'no-sulking' }]);
  const parts = [session, session.player(0), session.player(1)];
  expect(JSON.stringify(parts.map(({ get, events }) => [get(), events()]))).not.toContain('refused');
});

test("a player cannot count another's hidden moves", () => {
  const heardAfter = (commands) => {
    const session = open();
    const heard = [];
    session.player(1).subscribe((snapshot) => heard.push(snapshot));
    for (const command of commands) session.player(0).dispatch(command);
    return JSON.parse(JSON.stringify(heard));
  };
  expect(heardAfter([swap, sulk, swap, pass])).toEqual(heardAfter([pass]));
  expect(heardAfter([pass])).toMatchObject([
    { seq: 0, toMove: 0 },
    { seq: 1, toMove: 1, events: [], legal: [swap, pass, chat] },
  ]);
});

test('the snapshot is the same object until the player notices something', () => {
  const session = open();
  const before = session.player(1).get();
  session.dispatch(swap);
  expect(session.player(1).get()).toBe(before);
});

test('a listener that moves does not make another miss a snapshot, or hear them out of order', () => {
  const session = open();
  const heard = [];
  session.subscribe(({ toMove }) => toMove === 1 && session.player(1).dispatch(pass));
  session.player(2).subscribe(({ toMove }) => heard.push(toMove));
  session.player(0).dispatch(pass);
  expect(heard).toEqual([0, 1, 2]);
});

test('after the end nobody is to move, and anyone may send the commands of afterEnd', () => {
  const session = open();
  [pass, pass, pass].forEach(session.dispatch);
  const { get, dispatch } = session.player(1);
  expect(['toMove' in get(), get().legal]).toEqual([false, [chat]]);
  expect([dispatch(chat), dispatch(swap)]).toEqual([[{ type: 'chatted' }], [{ type: 'refused', reason: 'game-over' }]]);
});

test('an undo reaches every player, and a resumed session gives each the same snapshot', () => {
  const session = open();
  const { get } = session.player(0);
  session.dispatch(swap);
  expect(get().view.card).toBeLessThan(10);
  session.undo();
  expect(get()).toMatchObject({ seq: 2, view: { card: 10 }, canUndo: false });
  [swap, pass, swap, sulk].forEach(session.dispatch);
  const resumed = resumeSession(game, session.log());
  for (const player of [0, 1, 2]) expect(resumed.player(player).get()).toEqual(session.player(player).get());
});

test('redact and project give what a player, or an onlooker, was shown', () => {
  const session = open();
  [swap, sulk, pass, swap].forEach(session.dispatch);
  const events = eventsOf(session.log());
  for (const player of [0, 1, undefined]) {
    const part = player === undefined ? session : session.player(player);
    expect([redact(game, events, { player }), project(game, events, { player })]).toEqual([
      part.events(),
      part.get().view,
    ]);
  }
});

describe('a mistake gets a clear error', () => {
  test.each([3, -1, 0.5, '0', null])('the player %j', (player) => {
    for (const use of [
      () => open().player(player),
      () => redact(game, [], { player }),
      () => project(game, [], { player }),
    ]) {
      expect(errorOf(use)).toMatchObject({ code: 'invalid-argument', message: expect.stringContaining('from 0 to 2') });
    }
  });

  test('a number in place of { player }', () => {
    expect(errorOf(() => redact(game, [], 1)).message).toContain('{ player }');
  });

  test.each([
    [{ payoff: undefined }, 'payoff, since it has players'],
    [withPlayers({ count: 0 }), 'players.count'],
    [withPlayers({ count: () => 1.5 }), 'players.count of swaps'],
    [withPlayers({ toMove: undefined }), 'players.toMove'],
    [withPlayers({ toMove: () => 3 }), 'a player from 0 to 2, not 3'],
    [withPlayers({ seen: () => true }), 'no "seen"'],
    [withPlayers({ sees: (_, player) => player !== 1 }), 'player 1 of swaps must see an event of the opening'],
    [withPlayers({ sees: (_, player) => player !== undefined }), 'needs a public event'],
  ])('bad rules, %#', (changes, message) => {
    expect(errorOf(() => open(changes))).toMatchObject({
      code: 'invalid-game',
      message: expect.stringContaining(message),
    });
  });
});

describe('an onlooker', () => {
  test('counts, and is told of, only what they could notice', () => {
    const session = open();
    const onlooker = session.player();
    const heard = [];
    onlooker.subscribe(({ seq, events }) => heard.push([seq, ...events.map(({ type }) => type)]));
    [swap, sulk, swap, pass].forEach(session.dispatch);
    expect(heard).toEqual([[0, 'began'], [1]]);
    expect(onlooker.get()).toMatchObject({ view: { me: null, card: null }, legal: [], toMove: 1 });
    expect([session.player(), 'log' in onlooker]).toEqual([onlooker, false]);
  });

  test('cannot move, even after the end', () => {
    const session = open();
    expect(errorOf(() => session.player().dispatch(pass)).code).toBe('invalid-command');
    expect(respond(session.player(), 'pass').understood).toBe(false);
    [pass, pass, pass].forEach(session.dispatch);
    expect(errorOf(() => session.player().dispatch(chat)).code).toBe('invalid-command');
    expect(session.get().seq).toBe(3);
  });
});

test('a cheat is off unless the session asks for it, and a log that holds one still opens', () => {
  const cheating = defineGame({ ...rules, cheats: ['swap'] });
  const allowed = createSession(cheating, { seed: 1, cheats: true });
  allowed.player(0).dispatch(swap);
  for (const session of [createSession(cheating, { seed: 1 }), resumeSession(cheating, allowed.log())]) {
    expect(session.player(0).get().legal).toEqual([pass, chat]);
    expect(errorOf(() => session.player(0).dispatch(swap)).code).toBe('invalid-command');
  }
  expect(resumeSession(cheating, allowed.log(), { cheats: true }).player(0).get().legal).toContainEqual(swap);
});

test('events are narrated for whoever is told them', () => {
  const session = open({
    ...withPlayers({ sees: undefined }),
    narrate: ({ type, to }, { player }) => `${to !== undefined && to === player ? 'you' : 'they'} ${type}`,
  });
  expect(respond(session.player(0), 'pass').text).toBe('you passed');
  expect([0, 1, undefined].map((player) => session.player(player).get().text)).toEqual([
    'you passed',
    'they passed',
    'they passed',
  ]);
  expect(timeline(session.game, session.log(), { player: 0 }).at(1).text).toBe('you passed');
});

test("a player's timeline does not tell how many entries were hidden", () => {
  const session = open();
  [swap, swap, swap, pass].forEach(session.dispatch);
  const { at } = timeline(session.game, session.log(), { player: 1 });
  expect(errorOf(() => at(999)).message).toBe('there is no entry 999: they run from 0 to 1');
});
