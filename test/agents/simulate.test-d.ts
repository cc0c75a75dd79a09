import { expectTypeOf, test } from 'vitest';
import { hunter, simulate } from 'wumpus-cauldron/agents';
import { type WumpusState, wumpus } from 'wumpus-cauldron/wumpus';

test('simulate takes its types from the game', async () => {
  const { agents } = await simulate(wumpus, {
    agents: [hunter, () => () => ({ type: 'move', direction: 'north' })],
    measure({ state }) {
      expectTypeOf(state).toEqualTypeOf<WumpusState>();
      return { arrows: state.arrows };
    },
  });
  expectTypeOf(agents[0]?.meanPayoff).toEqualTypeOf<number | null | undefined>();
  // @ts-expect-error The hunt has no such option.
  await simulate(wumpus, { options: { depth: 3 } });
});
