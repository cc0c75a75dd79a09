import * as v from 'valibot';
import { defineGame } from '../../src';
import { cauldron, macbeth } from '../../src/cauldron';
import { engineOf } from '../../src/core/engine';
import { wumpus } from '../../src/wumpus';

/**
 * A game with a bug planted in it. `decide(events, state, command, dice)` may rewrite what the true rules gave,
 * and `evolve(state, event)` runs after the true one.
 */
function planted(game, { decide = (events) => events, evolve = () => {} }) {
  const engine = engineOf(game);
  return defineGame({
    name: game.name,
    rulesVersion: game.rulesVersion,
    schemas: { event: v.looseObject({ type: v.string() }), options: v.looseObject({}) },
    commands: game.commands,
    setUp: engine.setUp,
    decide: (state, command, dice) => decide(game.decide(state, command, dice), state, command, dice),
    state: {
      // The first event of either game changes nothing further.
      initial: (first) => game.evolve(undefined, first),
      evolve(state, event) {
        if (event.type !== 'refused') game.rules.state.evolve(state, event);
        evolve(state, event);
      },
    },
  });
}

export const buggyWumpus = (bug) => planted(wumpus, bug);
export const buggyCauldron = (bug) => planted(cauldron, bug);

/** A bug that changes each event of one type. */
export const changing = (type, change) => ({
  decide: (events, ...rest) => events.flatMap((event) => (event.type === type ? change(event, ...rest) : event)),
});

/** A bug that changes the state at each event of one type. */
export const upon = (type, change) => ({
  evolve(state, event) {
    if (event.type === type) change(state, event);
  },
});

/** A world of rooms with these exits, numbered from 1, and a gem in one of them. */
export function smallWorld(exits, gemRoom) {
  return {
    ...macbeth,
    name: 'small',
    rooms: exits.map((ways, i) => ({ id: i + 1, name: `Room ${i + 1}`, exits: ways, description: 'Bare.' })),
    items: [{ id: 'gem', name: 'gem', room: gemRoom, description: 'Red.' }],
  };
}
