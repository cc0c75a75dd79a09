import { z } from 'zod';
import { defineGame, type Status } from '../src';

/** A user's own game, with another library's schemas and every optional part left out: roll up to the target, but never a one. */
export const pig = defineGame({
  name: 'pig',
  rulesVersion: 1,
  schemas: {
    options: z.strictObject({ target: z.int().min(1).default(10) }),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('began'), target: z.int() }),
      z.object({ type: z.literal('rolled'), face: z.int() }),
      z.object({ type: z.literal('ended'), status: z.enum(['won', 'lost']) }),
      z.object({ type: z.literal('refused'), reason: z.literal('too-soon') }),
    ]),
  },
  commands: [{ type: 'roll' }, { type: 'cashIn' }],
  setUp: ({ target }) => [{ type: 'began', target }],
  decide(state, command, dice) {
    if (command.type === 'cashIn') {
      return state.total < state.target
        ? [{ type: 'refused', reason: 'too-soon' }]
        : [{ type: 'ended', status: 'won' }];
    }
    const face = dice(6) + 1;
    return face === 1
      ? [
          { type: 'rolled', face },
          { type: 'ended', status: 'lost' },
        ]
      : [{ type: 'rolled', face }];
  },
  state: {
    initial: () => ({ target: 0, total: 0, turn: 0, status: 'playing' as Status }),
    evolve(state, event) {
      if (event.type === 'began') state.target = event.target;
      if (event.type === 'ended') state.status = event.status;
      if (event.type === 'rolled') {
        state.total += event.face;
        state.turn++;
      }
    },
  },
});
