import { expectTypeOf, test } from 'vitest';
import { type CommandOf, createSession, type EventOf } from 'wumpus-cauldron';
import {
  type Adventure,
  type AdventureCommand,
  type AdventureEvent,
  type CauldronEvent,
  type CauldronItem,
  cauldron,
  createAdventure,
  macbeth,
  score,
  type World,
} from 'wumpus-cauldron/cauldron';

declare const world: World<'key'>;

test('a world makes a game that knows its items', () => {
  expectTypeOf(createAdventure(world)).toEqualTypeOf<Adventure<'key'>>();
  expectTypeOf(createAdventure(macbeth)).toEqualTypeOf<Adventure<CauldronItem>>();
  expectTypeOf<CommandOf<Adventure>>().toEqualTypeOf<AdventureCommand>();
  expectTypeOf<EventOf<Adventure>>().toEqualTypeOf<AdventureEvent>();
});

test('the game of parsed JSON takes the commands of an adventure, and no others', () => {
  const session = createSession(createAdventure(JSON.parse('{}')), { seed: 1 });
  expectTypeOf(session.dispatch({ type: 'give', item: 'pie' })).items.toEqualTypeOf<AdventureEvent>();
  session.dispatch({ type: 'say', word: 'xyzzy' });
  // @ts-expect-error
  session.dispatch({ type: 'fly' });
});

test('the Cauldron has five items and four directions', () => {
  const session = createSession(cauldron, { seed: 1 });
  expectTypeOf(session.dispatch({ type: 'take', item: 'wing' })).items.toEqualTypeOf<CauldronEvent>();
  expectTypeOf(session.get().view.exits).items.toEqualTypeOf<'north' | 'south' | 'east' | 'west'>();
  expectTypeOf(session.state().items.wing).toEqualTypeOf<number | 'carried'>();
  score(session.state());
  // @ts-expect-error
  session.dispatch({ type: 'move', direction: 'up' });
  // @ts-expect-error
  session.dispatch({ type: 'take', item: 'pie' });
  // @ts-expect-error
  session.dispatch({ type: 'give', item: 'wing' });
});
