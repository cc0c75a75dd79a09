import * as v from 'valibot';
import { expectTypeOf, test } from 'vitest';
import { createParser, defineGame, project, type Status, seeded } from 'wumpus-cauldron';

test('rules written in place need no annotations, for literals, arrays, views or phrases', () => {
  const game = defineGame({
    name: 'x',
    rulesVersion: 1,
    schemas: {
      event: v.variant('type', [
        v.object({ type: v.literal('a'), pits: v.array(v.number()), p: v.object({ q: v.picklist(['u', 'v']) }) }),
        v.object({ type: v.literal('b'), k: v.picklist(['x', 'y']) }),
      ]),
    },
    commands: [
      { type: 'go', n: 1 },
      { type: 'go', n: 2 },
      { type: 'stop' },
      ...(['l', 'r'] as const).map((side) => ({ type: 'turn', side }) as const),
    ],
    secret: ['a'],
    afterEnd: ['stop'],
    setUp: (_, dice) => [
      { type: 'a', pits: [dice(2), dice(3)], p: { q: 'u' } },
      { type: 'b', k: dice(2) ? 'x' : 'y' },
    ],
    decide(state, command, dice) {
      switch (command.type) {
        case 'go':
          return [{ type: 'b', k: 'x' }, ...(dice(command.n) ? [{ type: 'b', k: 'y' } as const] : [])];
        case 'turn':
          return [];
        case 'stop':
          return [{ type: 'a', pits: [...state.pits, 1], p: { q: 'v' } }];
      }
    },
    state: {
      initial: () => ({ pits: [] as number[], turn: 0, status: 'playing' as Status }),
      evolve(s, e) {
        if (e.type === 'a') s.pits = [...e.pits];
      },
    },
    view: {
      initial: (first) => ({ k: first.type as string }),
      evolve(view, e) {
        if (e.type === 'b') view.k = e.k;
      },
    },
    recap: (view) => view.k,
    parse: createParser([
      ['go', { type: 'go', n: 1 }],
      ['stop', { type: 'stop' }],
      ['t', 'Which?'],
    ]),
    narrate: (e) => e.type,
  });
  expectTypeOf(project(game, game.start(seeded(1)).events)).toEqualTypeOf<{ k: string }>();
});

test('a set-up may have no parameters, and a view or narration cannot read a secret', () => {
  const rules = {
    name: 'x',
    rulesVersion: 1,
    schemas: {
      event: v.variant('type', [
        v.object({ type: v.literal('hid'), at: v.number() }),
        v.object({ type: v.literal('began') }),
      ]),
    },
    commands: [{ type: 'wait' }],
    decide: () => [],
    state: { initial: () => ({ turn: 0, status: 'playing' as Status }), evolve() {} },
  };
  defineGame({
    ...rules,
    secret: ['hid'],
    setUp: () => [{ type: 'hid', at: 1 }, { type: 'began' }],
    view: { initial: () => ({}), evolve: (_, event) => void expectTypeOf(event.type).toEqualTypeOf<'began'>() },
    narrate: (event) => event.type satisfies 'began',
  });
  // @ts-expect-error
  defineGame({ ...rules, setUp: () => [{ type: 'begun' }] });
  // @ts-expect-error
  defineGame({ ...rules, setUp: () => [], secret: ['hide'] });
});
