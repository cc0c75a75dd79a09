import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import {
  createSession,
  eventsOf,
  extendGame,
  formatLog,
  parseLog,
  project,
  replay,
  seeded,
  verifyLog,
} from '../../src';
import { counter } from '../counter';

const rng = seeded(1);
const initial = () => ({ turn: 0, status: 'playing' });

test('decide, evolve and evolveView are the steps of reduce and project', () => {
  const game = counter({
    decide: (_, __, dice) => [{ type: 'ticked', roll: dice(6) }],
    view: { initial: () => ({ seen: 0 }), evolve: (view) => void view.seen++ },
  });
  const { state, events } = game.start(rng);
  const [ticked] = game.decide(state, game.commands[0], () => 4);
  expect([ticked, game.evolve(state, ticked).turn]).toEqual([{ type: 'ticked', roll: 4 }, 1]);
  expect(game.evolveView(project(game, events), ticked)).toEqual({ seen: 2 });
});

test('a recipe sees no refusal, and a view and a narration no secret', () => {
  const [onState, onView, narrate] = [vi.fn(), vi.fn(), vi.fn()];
  const game = counter({
    schemas: { event: v.any() },
    secret: ['hid'],
    decide: () => [{ type: 'hid' }, { type: 'refused' }, { type: 'ticked' }],
    state: { initial, evolve: (_, { type }) => onState(type) },
    view: { initial, evolve: (_, { type }) => onView(type) },
    narrate,
  });
  createSession(game, { seed: 1 }).dispatch({ type: 'tick' });
  expect(new Set(onState.mock.calls.flat())).toEqual(new Set(['began', 'hid', 'ticked']));
  expect(onView.mock.calls.flat()).toEqual(['began', 'ticked']);
  expect([game.narrate({ type: 'hid' }), narrate.mock.calls]).toEqual(['', []]);
});

test('a recipe may return its argument', () => {
  const game = counter({ state: { initial, evolve: (state) => state } });
  expect(game.start(rng).state).toEqual(initial());
});

test('replay and verification agree with play when a recipe puts one object in two places', () => {
  const game = counter({
    decide: ({ hand }) => [{ type: 'ticked', top: hand[0].wear }],
    state: {
      initial: () => ({ ...initial(), hand: [{ wear: 0 }], held: null }),
      evolve(state, { type }) {
        if (type !== 'ticked') return;
        if (state.turn++ === 0) state.held = state.hand[0];
        else state.held.wear++;
      },
    },
  });
  const session = createSession(game, { seed: 1 });
  for (let i = 0; i < 3; i++) session.dispatch({ type: 'tick' });
  expect(session.state()).toMatchObject({ hand: [{ wear: 0 }], held: { wear: 2 } });
  expect([replay(game, eventsOf(session.log())), verifyLog(game, session.log()).state]).toEqual([
    session.state(),
    session.state(),
  ]);
});

test.each([
  ['assigns nothing new', (state) => (state.turn = 0), undefined],
  ['assigns a field', (state) => (state.turn = 1), { turn: 1, list: [] }],
  ['adds a field', (state) => (state.more = 1), { turn: 0, list: [], more: 1 }],
  ['deletes a field', (state) => delete state.list, { turn: 0 }],
])('a shallow recipe that %s gives what immer gives', (_, recipe, expected) => {
  const before = Object.freeze({ turn: 0, list: [] });
  for (const shallow of [true, false]) {
    const after = counter({ state: { initial, evolve: recipe, shallow } }).evolve(before, { type: 'ticked' });
    expect(after).toEqual(expected ?? before);
    expect([after === before, after.list ?? before.list]).toEqual([!expected, before.list]);
  }
});

test('a shallow recipe is given a plain copy, and any other a draft', () => {
  const list = [];
  const seen = [true, false].map((shallow) => {
    let isPlain = null;
    const evolve = (state) => (isPlain = state.list === list);
    counter({ state: { initial, evolve, shallow } }).evolve({ list }, { type: 'ticked' });
    return isPlain;
  });
  expect(seen).toEqual([true, false]);
});

describe('a recipe that keeps and changes parts of its events', () => {
  const dealt = (type) => [{ type, cards: [1, 2, 3] }, { type: 'ticked' }];
  const fold = {
    initial: (first) => ({ ...initial(), top: first.cards.pop(), deck: [] }),
    evolve(value, event) {
      if (event.cards) value.deck = event.cards;
      else value.deck.pop();
      event.type = 'spoilt';
    },
  };
  const base = counter({ setUp: () => dealt('began'), decide: () => dealt('ticked'), state: fold, view: fold });
  function evolve(value, { cards }) {
    if (cards) value.pile = cards;
  }
  const extended = extendGame(base, { name: 'x', state: { evolve } });

  test.each([base, extended])('does not change those that $name returns or logs', (game) => {
    const opening = game.start(rng);
    const { state, events } = game.reduce(opening.state, { type: 'tick' }, rng);
    expect([opening.events, events, state.deck]).toEqual([dealt('began'), dealt('ticked'), [1, 2]]);

    const session = createSession(game, { seed: 1 });
    session.dispatch({ type: 'tick' });
    const { log } = parseLog([game], formatLog(session.log()));
    expect([eventsOf(log), session.get().view.deck]).toEqual([
      [...opening.events, ...events],
      [1, 2],
    ]);
    expect([verifyLog(game, log).state, replay(game, eventsOf(log))]).toEqual([state, state]);
  });

  test("does not change those that an extension's recipe is given", () => {
    expect(extended.start(rng).state).toMatchObject({ deck: [1, 2], pile: [1, 2, 3] });
  });
});
