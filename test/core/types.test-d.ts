import { expectTypeOf, test } from 'vitest';
import {
  type CommandOf,
  createSession,
  legalCommands,
  type OptionsOf,
  parseLog,
  project,
  replay,
  type Snapshot,
  seeded,
  verifyLog,
} from 'wumpus-cauldron';
import { type CauldronState, cauldron, createAdventure, score } from 'wumpus-cauldron/cauldron';
import {
  type WumpusCommand,
  type WumpusEvent,
  type WumpusState,
  type WumpusView,
  wumpus,
} from 'wumpus-cauldron/wumpus';
import { pig } from '../pig';

const rng = seeded(1);
const hunt = wumpus.start(rng);
const errand = cauldron.start(rng);

test('a misspelt command does not compile', () => {
  // @ts-expect-error
  wumpus.reduce(hunt.state, { type: 'mvoe', direction: 'north' }, rng);
  // @ts-expect-error
  wumpus.reduce(hunt.state, { type: 'move', direction: 'up' }, rng);
  // @ts-expect-error
  cauldron.reduce(errand.state, { type: 'take', item: 'eey' }, rng);
  // @ts-expect-error
  createSession(wumpus, { seed: 1 }).dispatch({ type: 'shoot' });
});

test("nor does the other game's command, state, event or option", () => {
  // @ts-expect-error
  wumpus.reduce(hunt.state, { type: 'take', item: 'eye' }, rng);
  // @ts-expect-error
  cauldron.reduce(errand.state, { type: 'shoot', direction: 'north' }, rng);
  // @ts-expect-error
  legalCommands(wumpus, errand.state);
  // @ts-expect-error
  replay(wumpus, errand.events);
  // @ts-expect-error
  createSession(cauldron, { seed: 1, options: { width: 4 } });
});

test('state is read-only', () => {
  // @ts-expect-error
  hunt.state.arrows = 99;
  // @ts-expect-error
  hunt.state.pits.push(1);
});

test('free functions and sessions keep the types of their game', () => {
  const session = createSession(wumpus, { seed: 1, options: { edges: 'walls' } });
  expectTypeOf(replay(wumpus, hunt.events)).toEqualTypeOf<WumpusState>();
  expectTypeOf(project(wumpus, hunt.events)).toEqualTypeOf<WumpusView>();
  expectTypeOf(legalCommands(wumpus, hunt.state)).toEqualTypeOf<WumpusCommand[]>();
  expectTypeOf(session.get()).toEqualTypeOf<Snapshot<typeof wumpus>>();
  expectTypeOf(session.get().events).toEqualTypeOf<readonly WumpusEvent[]>();
  const { game, log } = parseLog([wumpus, cauldron], '');
  const verdict = verifyLog(game, log);
  if (verdict.ok) expectTypeOf(verdict.state).toEqualTypeOf<WumpusState | CauldronState>();
});

test('a world from JSON has items of any name', () => {
  const game = createAdventure(JSON.parse(''));
  expectTypeOf(score(game.reduce(game.start(rng).state, { type: 'take', item: 'oil' }, rng).state)).toBeNumber();
});

test("a user's game has its types inferred", () => {
  expectTypeOf<CommandOf<typeof pig>['type']>().toEqualTypeOf<'roll' | 'cashIn'>();
  expectTypeOf<OptionsOf<typeof pig>>().toEqualTypeOf<{ target?: number | undefined }>();
  expectTypeOf(pig.start(rng).state.total).toBeNumber();
  // @ts-expect-error
  pig.reduce(pig.start(rng).state, { type: 'rol' }, rng);
});

test('narrate and evolveView take a player, and still suit map and reduce', () => {
  const view = project(wumpus, hunt.events);
  expectTypeOf(hunt.events.map(wumpus.narrate)).toEqualTypeOf<string[]>();
  expectTypeOf(hunt.events.reduce(wumpus.evolveView, view)).toEqualTypeOf<WumpusView>();
  expectTypeOf(wumpus.narrate({ type: 'won' }, { player: undefined })).toBeString();
  // @ts-expect-error
  wumpus.evolveView(view, { type: 'won' }, { seat: 0 });
});
