import { createSession, seeded } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { neighbour, wumpus } from 'wumpus-cauldron/wumpus';

const directions = ['north', 'south', 'east', 'west'];
const moves = Object.fromEntries(directions.map((direction) => [direction, { type: 'move', direction }]));

/** A random walk that never meets a hazard. */
export function safeWalk(seed, steps) {
  const rng = seeded(seed);
  const dice = seeded(`walk ${seed}`)(0);
  const { cave, player, wumpus: lair, pits, bats } = wumpus.start(rng).state;
  const hazards = [lair, ...pits, ...bats];
  const commands = [];
  for (let room = player; commands.length < steps; ) {
    const direction = directions[dice(4)];
    if (hazards.includes(neighbour(cave, room, direction))) continue;
    room = neighbour(cave, room, direction);
    commands.push(moves[direction]);
  }
  return { seed, rng, commands };
}

/** A whole game by a careless hunter, who wanders, and shoots any way at a smell. */
export function wholeGame(seed) {
  const session = createSession(wumpus, { seed });
  const dice = seeded(`game ${seed}`)(0);
  const commands = [];
  while (session.get().view.status === 'playing') {
    commands.push({ type: session.get().events.at(-1).stench ? 'shoot' : 'move', direction: directions[dice(4)] });
    session.dispatch(commands.at(-1));
  }
  return { seed, rng: seeded(seed), commands };
}

/** A shortest win of the Cauldron. */
export const errand = 'w,w,take toe,n,take eye,e,e,take leg,s,e,w,take hair,e,n,s,take wing,e,w,drop all'
  .split(',')
  .map((line) => cauldron.parse(line).command);

/** A session that has walked through the first `visited` rooms, with 4 pits and 4 bats in the last row. */
export function explored(side, visited) {
  const last = (back) => side * side - back;
  const layout = { player: 1, wumpus: last(0), pits: [0, 1, 2, 3].map(last), bats: [4, 5, 6, 7].map(last) };
  const session = createSession(wumpus, { seed: 1, options: { width: side, height: side, layout } });
  for (let room = 1; room < visited; room++)
    session.dispatch({ type: 'move', direction: room % side ? 'east' : 'south' });
  return session;
}
