// A ceiling on the win rate in the default cave, for any player who shoots only at a smell. Run on the built package:
//   node test/bench/ceiling.js [caves] [new rooms]
//
// It deals many caves, tries every way to open the hunt, and keeps the best. Caves that have looked alike so far must
// be played alike. Each shortcut flatters the player, so the true ceiling is lower:
// - whoever stands in a room with no warning, or has survived so many new rooms, is given the win;
// - the best play is chosen with hindsight of the very caves that it is scored on.
import { seeded } from '../../dist/index.js';
import { neighbour, wumpus } from '../../dist/wumpus.js';

const [caves = 2_000_000, newRooms = 3] = process.argv.slice(2).map(Number);
const directions = ['north', 'south', 'east', 'west'];
const dice = seeded('ceiling')(0);
const rng = () => dice;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The cave wraps, so sliding it until the player is in room 1 changes nothing, and lets more caves look alike. */
function slid({ player, wumpus: lair, pits, bats }) {
  const row = (room) => Math.floor((room - 1) / 8);
  const slide = (room) => ((row(room) - row(player) + 8) % 8) * 8 + ((room - player + 64) % 8) + 1;
  return { player: 1, wumpus: slide(lair), pits: pits.map(slide), bats: bats.map(slide) };
}

function* openings() {
  for (let cave = 0; cave < caves; cave++) yield wumpus.start(rng, { layout: slid(wumpus.start(rng).state) });
}

/** Counts the wins among these transitions, and sorts the games that are still in doubt by what the player saw. */
function sort(transitions) {
  const groups = new Map();
  let won = 0;
  for (const { state, events } of transitions) {
    if (state.status === 'lost') continue;
    const { room, draft, flutter, stench } = events.at(-1);
    if (state.status === 'won' || !(draft || flutter || stench)) won++;
    else {
      const stirred = events.some(({ type }) => type === 'snatched' || type === 'wumpusWoke');
      const sight = `${[room, draft, flutter, stench, stirred]}`;
      if (!groups.has(sight)) groups.set(sight, { room, stench, stirred, states: [] });
      groups.get(sight).states.push(state);
    }
  }
  return { won, groups: [...groups.values()] };
}

/** Walking among the `fresh` rooms, sensed since anything last stirred, is safe and tells nothing, so it is no choice. */
function choices(cave, fresh) {
  const [moves, shots] = [new Map(), []];
  for (const [from, stench] of fresh) {
    for (const direction of directions) {
      const to = neighbour(cave, from, direction);
      if (!fresh.has(to)) moves.set(to, { from, command: { type: 'move', direction } });
      if (stench) shots.push({ from, command: { type: 'shoot', direction } });
    }
  }
  return [...moves.values(), ...shots];
}

function* play(states, { from, command }) {
  for (const state of states) yield wumpus.reduce({ ...state, player: from }, command, rng);
}

/** The most games of a group that one way of playing can win. */
function mostWins({ room, stench, stirred, states }, freshBefore, visitedBefore) {
  const visited = new Set(visitedBefore).add(room);
  if (visited.size > newRooms) return states.length;
  const fresh = new Map(stirred ? [] : freshBefore).set(room, stench);
  let most = 0;
  for (const choice of choices(states[0].cave, fresh)) {
    const { won, groups } = sort(play(states, choice));
    let atBest = won + total(groups.map((group) => group.states.length));
    for (const group of groups) if (atBest > most) atBest -= group.states.length - mostWins(group, fresh, visited);
    most = Math.max(most, atBest);
    if (most === states.length) break;
  }
  return most;
}

const { won, groups } = sort(openings());
const rate = (won + total(groups.map((group) => mostWins(group, [], [])))) / caves;
const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / caves);
console.log(`ceiling over ${caves} caves: ${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`);
