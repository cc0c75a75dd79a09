import * as v from 'valibot';
import { defineGame } from '../src';

/** The smallest game, with some of its rules replaced. */
export function counter(changes = {}) {
  return defineGame({
    name: 'counter',
    rulesVersion: 1,
    schemas: { event: v.looseObject({ type: v.picklist(['began', 'ticked']) }) },
    commands: [{ type: 'tick' }],
    setUp: () => [{ type: 'began' }],
    decide: () => [{ type: 'ticked' }],
    state: {
      initial: () => ({ turn: 0, status: 'playing' }),
      evolve(state, event) {
        if (event.type === 'ticked') state.turn++;
      },
    },
    ...changes,
  });
}
