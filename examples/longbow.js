// A house rule for Hunt the Wumpus: arrows fly two rooms. Play it with `play --game examples/longbow.js`.
import { defineGame } from 'wumpus-cauldron';
import { neighbour, wumpus } from 'wumpus-cauldron/wumpus';

export default defineGame({
  ...wumpus.rules,
  name: 'longbow',
  decide(state, command, dice) {
    const { decide } = wumpus.rules;
    if (command.type !== 'shoot') return decide(state, command, dice);
    const { direction } = command;
    const near = neighbour(state.cave, state.player, direction);
    const target = near && neighbour(state.cave, near, direction);
    if (target !== state.wumpus) return decide(state, command, dice);
    const map = decide(state, { type: 'map' }, dice);
    return [{ type: 'arrowLoosed', direction, target, arrowsLeft: state.arrows - 1 }, ...map, { type: 'won' }];
  },
});
