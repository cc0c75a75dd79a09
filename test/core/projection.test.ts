import { expect, test, vi } from 'vitest';
import { createSession, project, seeded } from '../../src';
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
