import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createSession, defineGame, extendGame, project, redact, seeded } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const events = [{ type: 'began' }, { type: 'dealt', to: 0 }, { type: 'dealt', to: 1 }, { type: 'burnt' }];
const cards = counter({
  schemas: { event: v.looseObject({ type: v.picklist(['began', 'dealt', 'burnt', 'ticked', 'refused']) }) },
  secret: ['burnt'],
  setUp: () => events,
  view: { initial: (_, me) => ({ me, seen: [] }), evolve: (view, event) => void view.seen.push(event) },
  players: { count: 2, toMove: () => 0, sees: ({ type, to }, player) => type !== 'dealt' || to === player },
  payoff: () => 0,
  narrate: ({ type, to }, { player }) => (type === 'dealt' ? `${to === player ? 'you' : to} drew` : type),
});
const toldTo = (game, player) => events.map((event) => game.narrate(event, { player }));

describe.each([
  ['a game', cards],
  ['an extension', extendGame(cards, { name: 'more' })],
  ['an extension of a copy', extendGame({ ...cards, narrate: (...values) => cards.narrate(...values) }, { name: 'x' })],
])('%s', (_, game) => {
  test('narrates to each player what they see, in words meant for them', () => {
    expect([0, 1, undefined].map((player) => toldTo(game, player))).toEqual([
      ['began', 'you drew', '', ''],
      ['began', '', 'you drew', ''],
      ['began', '', '', ''],
    ]);
  });

  test.each([0, 1, undefined])('evolves the view of player %s as project does', (player) => {
    const view = events.reduce((view, event) => game.evolveView(view, event, { player }), undefined);
    expect(view).toEqual({ me: player, seen: redact(game, events, { player }) });
    expect(view).toEqual(project(game, events, { player }));
  });

  test('with no player, neither shows nor drops a private event', () => {
    const uses = [
      () => events.map(game.narrate),
      () => events.reduce(game.evolveView, undefined),
      () => game.narrate(events[1], {}),
    ];
    for (const use of uses) {
      expect(errorOf(use)).toMatchObject({
        code: 'invalid-argument',
        message: expect.stringContaining('needs { player }'),
      });
    }
  });

  test('needs no player for a public event, a secret or a refusal', () => {
    const others = [events[0], events[3], { type: 'refused' }];
    expect(others.map(game.narrate)).toEqual(['began', '', 'refused']);
    expect(others.reduce(game.evolveView, undefined)).toEqual({ seen: [events[0]] });
    expect(game.narrate({ type: 'refused' }, { player: 1 })).toBe('refused');
  });
});

test("an extension's narrate is told the player too", () => {
  const game = extendGame(cards, { name: 'x', narrate: (_, { player }) => `for ${player}` });
  expect(toldTo(game, 1)).toEqual(['for 1', '', 'for 1', '']);
});

test('a variant of an extension that shows more also narrates more', () => {
  const { rules } = extendGame(cards, { name: 'open' });
  const open = defineGame({ ...rules, players: { ...rules.players, sees: undefined } });
  expect(toldTo(open, 0)).toEqual(['began', 'you drew', '1 drew', '']);
});

test.each([{ player: 2 }, { player: '0' }, { seat: 0 }, '0', null])('the viewpoint %o is refused', (viewpoint) => {
  expect(errorOf(() => cards.narrate(events[0], viewpoint)).code).toBe('invalid-argument');
  expect(errorOf(() => cards.evolveView(undefined, events[0], viewpoint)).code).toBe('invalid-argument');
});

test('a bare number is no viewpoint for project', () => {
  expect(errorOf(() => project(counter(), [events[0]], 0)).code).toBe('invalid-argument');
});

test('a sees that returns a promise is an error, since a promise would count as yes', () => {
  const game = defineGame({ ...cards.rules, players: { ...cards.rules.players, sees: async () => false } });
  for (const use of [() => game.start(seeded(1)), () => createSession(game, { seed: 1 }), () => redact(game, events)]) {
    expect(errorOf(use)).toMatchObject({ code: 'invalid-game', message: expect.stringContaining('not a promise') });
  }
});
