import { z } from 'zod';

/** The rules of a user's own game, as they were written for release 0.1.0: roll up to the target, but never a one. */
export const pigRules = {
  name: 'pig',
  rulesVersion: 1,
  schemas: {
    options: z.strictObject({ target: z.int().min(1).default(10) }),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('began'), target: z.int() }),
      z.object({ type: z.literal('charmed'), face: z.int() }),
      z.object({ type: z.literal('rolled'), face: z.int() }),
      z.object({ type: z.literal('counted'), total: z.int() }),
      z.object({ type: z.literal('ended'), status: z.enum(['won', 'lost']) }),
      z.object({ type: z.literal('refused'), reason: z.literal('too-soon') }),
    ]),
  },
  commands: [{ type: 'roll', dice: 1 }, { type: 'roll', dice: 2 }, { type: 'cashIn' }, { type: 'count' }],
  afterEnd: ['count'],
  secret: ['charmed'],
  setUp: ({ target }, dice) => [
    { type: 'charmed', face: dice(5) + 2 },
    { type: 'began', target },
  ],
  decide(state, command, dice) {
    if (command.type === 'count') return [{ type: 'counted', total: state.total }];
    if (state.total >= state.target) return [{ type: 'ended', status: 'won' }];
    if (command.type === 'cashIn') return [{ type: 'refused', reason: 'too-soon' }];
    const rolls = Array.from({ length: command.dice }, () => ({ type: 'rolled', face: dice(6) + 1 }));
    return rolls.some(({ face }) => face === 1) ? [...rolls, { type: 'ended', status: 'lost' }] : rolls;
  },
  state: {
    initial: () => ({ charm: 0, target: 0, total: 0, turn: 0, status: 'playing' }),
    evolve(state, event) {
      if (event.type === 'charmed') state.charm = event.face;
      if (event.type === 'began') state.target = event.target;
      if (event.type === 'ended') state.status = event.status;
      if (event.type === 'rolled') {
        state.total += event.face;
        state.turn++;
      }
    },
  },
  view: {
    initial: () => ({ faces: [] }),
    evolve(view, event) {
      if (event.type === 'rolled') view.faces.push(event.face);
    },
  },
};
