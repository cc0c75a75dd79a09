// The bare reducer: no session, no log, and nothing to keep but the state.
import { replay, seeded } from 'wumpus-cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';

/** @type {import('wumpus-cauldron/wumpus').WumpusCommand[]} */
const plan = [
  { type: 'move', direction: 'east' },
  { type: 'move', direction: 'east' },
  { type: 'shoot', direction: 'south' },
];

const rng = seeded(42);
const opening = wumpus.start(rng);
const history = [...opening.events];
let { state } = opening;

for (const command of plan) {
  const next = wumpus.reduce(state, command, rng);
  console.log(`${wumpus.format(command)}: ${next.events.map((event) => event.type).join(', ')}`);
  history.push(...next.events);
  state = next.state;
}

console.log(`Played: ${state.status} on turn ${state.turn}.`);

// The events alone give the same state again, with no dice.
const replayed = replay(wumpus, history);
console.log(`Replayed: ${replayed.status} on turn ${replayed.turn}.`);
