import { expectTypeOf, test } from 'vitest';
import { connect, type EventOf, type ViewOf } from 'wumpus-cauldron';
import type { wumpus } from 'wumpus-cauldron/wumpus';

test('a seat has the types of the game that it is told of', async () => {
  const seat = await connect<typeof wumpus>('/games/1');
  expectTypeOf(seat.get().view).toEqualTypeOf<ViewOf<typeof wumpus>>();
  expectTypeOf(await seat.dispatch({ type: 'look' })).toEqualTypeOf<readonly EventOf<typeof wumpus>[]>();
  // @ts-expect-error
  seat.dispatch({ type: 'fly' });
});
