import * as v from 'valibot';
import { expectTypeOf, test } from 'vitest';
import {
  type AnyGame,
  advanceTurn,
  type CommandOf,
  createParser,
  createSession,
  extendGame,
  type Game,
  resumeSession,
  type StateOf,
  seeded,
  type ViewOf,
} from 'wumpus-cauldron';
import { hunter, runAgent } from 'wumpus-cauldron/agents';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { checkGame, wumpusChecks } from 'wumpus-cauldron/testing';
import { type WumpusCommand, type WumpusView, wumpus } from 'wumpus-cauldron/wumpus';
import minesweeper from '../../examples/minesweeper.js';

// Each rule is above the fields that its types come from.
const rocks = extendGame(wumpus, {
  recap: (view) => `${view.rocks} rocks in room ${view.room}`,
  narrate: (event) => (event.type === 'thrown' ? event.direction.toUpperCase() : undefined),
  react: (state, events) => (state.rocks === 0 && events.length > 0 ? [{ type: 'lost', cause: 'arrows' }] : []),
  decide: (state, command) =>
    command.type === 'throw' && state.rocks > 0 ? [{ type: 'thrown', direction: command.direction }] : undefined,
  setUp: () => [{ type: 'goldHidden', room: 3 }],
  parse: createParser([['lob', { type: 'throw', direction: 'north' }]]),
  view: {
    evolve(view, event) {
      // @ts-expect-error: the view is never given a secret.
      if (event.type === 'goldHidden') view.rocks++;
      if (event.type === 'thrown') view.rocks--;
    },
    initial: () => ({ rocks: 3 }),
  },
  state: {
    evolve(state, event) {
      if (event.type === 'goldHidden') state.gold = event.room;
      if (event.type === 'thrown') advanceTurn(state);
    },
    initial: () => ({ rocks: 3, gold: 0 }),
  },
  secret: ['goldHidden'],
  schemas: {
    event: v.variant('type', [
      v.object({ type: v.literal('thrown'), direction: v.string() }),
      v.object({ type: v.literal('goldHidden'), room: v.number() }),
    ]),
  },
  commands: [{ type: 'throw', direction: 'north' }],
  name: 'rocks',
});

test('the commands, state and view are inferred, in any order of fields', () => {
  expectTypeOf<CommandOf<typeof rocks>>().toEqualTypeOf<
    WumpusCommand | { readonly type: 'throw'; readonly direction: 'north' }
  >();
  expectTypeOf<StateOf<typeof rocks>['gold']>().toEqualTypeOf<number>();
  expectTypeOf<ViewOf<typeof rocks>['rocks']>().toEqualTypeOf<number>();
  expectTypeOf(rocks).toExtend<Game>();
  // @ts-expect-error: the options are the base's.
  createSession(rocks, { seed: 1, options: { rocks: 2 } });
});

test('a name alone changes no type', () => {
  const same = extendGame(wumpus, { name: 'same' });
  expectTypeOf<CommandOf<typeof same>>().toEqualTypeOf<WumpusCommand>();
  expectTypeOf<ViewOf<typeof same>>().toEqualTypeOf<WumpusView>();
});

test('an event that no schema has does not compile', () => {
  // @ts-expect-error
  extendGame(wumpus, { name: 'typo', decide: (_state, _command) => [{ type: 'throwed' }] });
  // @ts-expect-error
  extendGame(rocks, { name: 'typo', decide: () => [{ type: 'throwed' }] });
});

test('any game can be extended', () => {
  const again = extendGame(rocks, {
    name: 'again',
    commands: [{ type: 'nap' }],
    decide: ({ gold }) => (gold > 0 ? [] : undefined),
  });
  createSession(again, { seed: 1 }).dispatch({ type: 'nap' });
  extendGame(cauldron, {
    name: 'x',
    decide: (_state, command) => (command.type === 'take' && command.item === 'eye' ? [] : undefined),
  });
  const peek = extendGame(minesweeper, {
    name: 'x',
    commands: [{ type: 'peek' }],
    decide: ({ mines }) => [{ type: 'exploded', mines }],
  });
  createSession(peek, { seed: 1 }).dispatch({ type: 'peek' });
  createSession(peek, { seed: 1 }).dispatch({ type: 'dig', x: 0, y: 0 });
  expectTypeOf((game: AnyGame) => extendGame(game, { name: 'x' })).returns.toExtend<AnyGame>();
});

test('the hunter and the ready checks take an extended hunt', () => {
  runAgent(rocks, hunter, { seed: 1 });
  const session = createSession(rocks, { seed: 1 });
  hunter(seeded(1)(0))(session.get(), session.events);
  checkGame(rocks, wumpusChecks);
  checkGame(rocks, {
    ...wumpusChecks,
    invariants: { ...wumpusChecks.invariants, rocks: ({ after }) => after.rocks >= 0 },
  });
});

test('dispatch takes meta, and can still be given to forEach', () => {
  const session = resumeSession(rocks, createSession(rocks, { seed: 1, meta: { name: 'Hecate' } }).log());
  session.dispatch({ type: 'look' }, { meta: { at: 1 } });
  rocks.commands.forEach(session.dispatch);
  rocks.commands.forEach(session.player(0).dispatch);
});
