// The hunt as the peers play it: the default cave, changed in place, with no events, senses or checks of input.
// It gives the library's own states from the same dice, which the benchmark checks.
const SIDE = 8;
const ROOMS = SIDE * SIDE;
const cave = { width: SIDE, height: SIDE, edges: 'wrap' };
const steps = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const directions = Object.keys(steps);
const everyRoom = Array.from({ length: ROOMS }, (_, i) => i + 1);

const next = {};
for (const [direction, [down, right]] of Object.entries(steps)) {
  const from = (i) => ((Math.floor(i / SIDE) + down + SIDE) % SIDE) * SIDE + ((i + right + SIDE) % SIDE) + 1;
  next[direction] = [0, ...everyRoom.map((room) => from(room - 1))];
}
const around = [[], ...everyRoom.map((room) => directions.map((direction) => next[direction][room]))];

export function deal(rng) {
  const dice = rng(0);
  const draw = (rooms) => rooms.splice(dice(rooms.length), 1)[0];
  const free = everyRoom.slice();
  const pits = [draw(free), draw(free), draw(free), draw(free)];
  const bats = [draw(free), draw(free), draw(free), draw(free)];
  const marks = new Uint8Array(ROOMS + 1);
  for (const room of free) marks[room] = 1;
  const wumpus = draw(free.filter((room) => around[room].some((other) => marks[other])));
  const queue = [wumpus];
  marks[wumpus] = 3;
  for (const room of queue) {
    for (const other of around[room]) {
      if (marks[other] !== 1) continue;
      marks[other] = 2;
      queue.push(other);
    }
  }
  const player = draw(free.filter((room) => marks[room] === 2));
  const state = { cave, player, wumpus, pits, bats, arrows: 4, footprints: '00000000000', turn: 0, status: 'playing' };
  enter(state, player, state);
  return state;
}

function enter(state, room, { wumpus, pits }) {
  state.player = room;
  if (room === wumpus || pits.includes(room)) {
    state.status = 'lost';
    return false;
  }
  const { footprints } = state;
  const at = Math.floor(room / 6);
  const code = 48 + ((footprints.charCodeAt(at) - 48) | (1 << (room % 6)));
  if (code !== footprints.charCodeAt(at)) {
    state.footprints = footprints.slice(0, at) + String.fromCharCode(code) + footprints.slice(at + 1);
  }
  return true;
}

/** Searching a draft is slow, so hazards are read from `before`, the plain state behind it. */
export function move(state, direction, rng, before) {
  const room = next[direction][before.player];
  state.turn++;
  if (!enter(state, room, before) || !before.bats.includes(room)) return;
  const dice = rng(state.turn);
  const others = before.bats.filter((other) => other !== room);
  const drop = drawExcept(others, dice);
  const roost = drawExcept([...others, drop], dice);
  state.bats = before.bats.map((bat) => (bat === room ? roost : bat));
  enter(state, drop, before);
}

function drawExcept(taken, dice) {
  return taken.sort((a, b) => a - b).reduce((room, other) => room + (other <= room), dice(ROOMS - taken.length) + 1);
}

export function shoot(state, direction, rng) {
  state.turn++;
  state.arrows--;
  if (next[direction][state.player] === state.wumpus) {
    state.status = 'won';
    return;
  }
  state.wumpus = around[state.wumpus][rng(state.turn)(5)] ?? state.wumpus;
  if (state.wumpus === state.player || state.arrows === 0) state.status = 'lost';
}
