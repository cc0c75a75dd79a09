import * as v from 'valibot';
import { expectTypeOf, test } from 'vitest';
import {
  type AnyGame,
  type AnyStatus,
  type CommandOf,
  createParser,
  createSession,
  defineGame,
  type Game,
  type Session,
  type StateOf,
  type Status,
} from 'wumpus-cauldron';
import { neighbour, type WumpusState, wumpus } from 'wumpus-cauldron/wumpus';
import { z } from 'zod';

const event = v.variant('type', [
  v.object({ type: v.literal('began'), size: v.number() }),
  v.object({ type: v.literal('drawn') }),
]);
const base = { name: 'x', rulesVersion: 1, setUp: () => [], decide: () => [] };
const state = { initial: () => ({ turn: 0, status: 'playing' as Status }), evolve() {} };

test('a house rule keeps the types of its game, with no casts', () => {
  const longbow = defineGame({
    ...wumpus.rules,
    name: 'longbow',
    decide(state, command, dice) {
      if (command.type !== 'shoot') return wumpus.rules.decide(state, command, dice);
      const { direction } = command;
      const target = neighbour(state.cave, state.player, direction) ?? 1;
      return [{ type: 'arrowLoosed', direction, target, arrowsLeft: state.arrows - 1 }, { type: 'won' }];
    },
    setUp: (options, dice) => wumpus.rules.setUp({ ...options, arrows: 1 }, dice),
    narrate: (event) => (event.type === 'lost' ? event.cause : ''),
    parse: createParser([['norte', { type: 'move', direction: 'north' }]]),
  });
  expectTypeOf<StateOf<typeof longbow>>().toEqualTypeOf<WumpusState>();
  expectTypeOf(longbow).toExtend<typeof wumpus>();
  // @ts-expect-error
  defineGame({ ...wumpus.rules, decide: () => [{ type: 'wno' }] });
  // @ts-expect-error
  defineGame({ ...wumpus.rules, cheats: ['mpa'] });
  // @ts-expect-error
  defineGame({ ...wumpus.rules, messages: { undon: 'Deshecho.' } });
});

test("callers give a command schema's input, and the rules get its output", () => {
  const game = defineGame({
    ...base,
    schemas: { event, command: z.object({ type: z.literal('bet'), chips: z.number().default(1) }) },
    state,
    candidates: () => [{ type: 'bet' }, { type: 'bet', chips: 2 }],
    decide: (_, { chips }) => [{ type: 'began', size: chips }],
    format: ({ chips }) => chips.toFixed(),
  });
  createSession(game, { seed: 1 }).dispatch({ type: 'bet' });
  expectTypeOf<CommandOf<typeof game>>().toEqualTypeOf<{ type: 'bet'; chips?: number | undefined }>();
  // @ts-expect-error
  createSession(game, { seed: 1 }).dispatch({ type: 'bte' });
});

test('candidates may be a generator, beside a list of commands', () => {
  const command = v.variant('type', [
    v.object({ type: v.literal('pass') }),
    v.object({ type: v.literal('dig'), at: v.array(v.number()) }),
  ]);
  const game = defineGame({
    ...base,
    schemas: { event, command },
    commands: [{ type: 'pass' }],
    state,
    *candidates({ turn }) {
      yield { type: 'pass' };
      yield { type: 'dig', at: [turn] };
    },
  });
  expectTypeOf<CommandOf<typeof game>['type']>().toEqualTypeOf<'pass' | 'dig'>();
});

test('a game that can end in a draw is a Game too', () => {
  const game = defineGame({
    ...base,
    schemas: { event },
    commands: [{ type: 'pass' }],
    state: { initial: () => ({ turn: 0, status: 'playing' as AnyStatus }), evolve() {} },
  });
  expectTypeOf(game).toExtend<AnyGame>();
  expectTypeOf(game).toExtend<Game>();
  expectTypeOf(createSession(game, { seed: 1 }).state().status).toEqualTypeOf<AnyStatus>();
  expectTypeOf<ReturnType<Session['state']>['status']>().toEqualTypeOf<AnyStatus>();
});

test('initial may read its event, if the state comes first or the parameter has a type', () => {
  const commands = [{ type: 'pass' }];
  defineGame({
    name: 'x',
    rulesVersion: 1,
    schemas: { event },
    commands,
    state: {
      initial: (first) => ({ first: first.type, turn: 0, status: 'playing' as Status }),
      evolve: (state) => void state.turn++,
    },
    setUp: () => [{ type: 'drawn' }],
    decide: (state) => [{ type: 'began', size: state.first.length }],
  });
  defineGame({
    name: 'x',
    rulesVersion: 1,
    schemas: { event },
    commands,
    setUp: () => [{ type: 'drawn' }],
    decide: (state) => [{ type: 'began', size: state.first.length }],
    state: {
      initial: (first: v.InferOutput<typeof event>) => ({ first: first.type, turn: 0, status: 'playing' as Status }),
      evolve() {},
    },
  });
});
