// Checks the textbook game: the laws of every game, and then claims of its own. A seed repeats a run.
import { checkGame } from 'wumpus-cauldron/testing';
import textbook from './textbook-wumpus.js';

/** @typedef {import('wumpus-cauldron').Step<typeof textbook>} Step */

/** @type {(step: Step, type: Step['events'][number]['type']) => boolean} */
const has = ({ events }, type) => events.some((event) => event.type === type);

// Worked out from x and y, not as the game does it, so that one mistake cannot hide in both.
const coordinates = (/** @type {number} */ square) => ({ x: Math.floor(square / 10), y: square % 10 });

/** @type {(from: number, to: number) => { east: number, north: number, distance: number }} */
function between(from, to) {
  const [a, b] = [coordinates(from), coordinates(to)];
  return { east: b.x - a.x, north: b.y - a.y, distance: Math.abs(b.x - a.x) + Math.abs(b.y - a.y) };
}

/** @param {Step['after']} state */
function facesWumpus({ square, facing, wumpus }) {
  const { east, north, distance } = between(square, wumpus);
  return { east, north, west: -east, south: -north }[facing] === distance;
}

const report = checkGame(textbook, {
  seed: process.argv[2] === undefined ? undefined : Number(process.argv[2]),
  numRuns: 300,
  maxCommands: 60,
  // Random play seldom brings the gold home, so say what counts as getting on.
  progress: ({ hasGold, status }) => Number(hasGold) + Number(status === 'won'),
  invariants: {
    'a living agent is in no pit, and with no living Wumpus': ({
      after: { status, square, pits, wumpus, wumpusAlive },
    }) => status === 'lost' || !(pits.includes(square) || (wumpusAlive && wumpus === square)),
    'a breeze means a pit next door': ({ after: { status, square, pits, percepts } }) =>
      status === 'lost' || percepts.includes('breeze') === pits.some((pit) => between(square, pit).distance === 1),
    'a stench means the Wumpus here or next door': ({ after: { status, square, wumpus, percepts } }) =>
      status === 'lost' || percepts.includes('stench') === between(square, wumpus).distance <= 1,
    'the arrow kills exactly when it is aimed at the Wumpus': (step) =>
      has(step, 'killed') === (has(step, 'shot') && facesWumpus(step.after)),
    'there is one arrow': (step) => !has(step, 'shot') || (step.before?.hasArrow === true && !step.after.hasArrow),
    'a win needs the gold, at the entrance': ({ after }) =>
      after.status !== 'won' || (after.hasGold && after.square === 11),
    'until the end, the score is what the actions and the arrow cost': ({ after }) =>
      after.status !== 'playing' || after.score + after.turn + (after.hasArrow ? 0 : 10) === 0,
  },
  reaches: {
    'a win': (step) => has(step, 'won'),
    'a retreat': (step) => has(step, 'fled'),
    'a fall': (step) => has(step, 'fell'),
    'being eaten': (step) => has(step, 'eaten'),
    'a bump': ({ after }) => after.percepts.includes('bump'),
    'a kill from afar': (step) => has(step, 'killed') && between(step.after.square, step.after.wumpus).distance > 1,
    'standing on a dead Wumpus': ({ after }) => after.status === 'playing' && after.square === after.wumpus,
  },
});

console.log(`Every law and invariant held in ${report.games} games (seed ${report.seed}).`);
for (const [name, games] of Object.entries(report.reached)) console.log(`${games}\treached ${name}`);
