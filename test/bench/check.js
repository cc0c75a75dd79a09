// Measures `wumpus-cauldron check` on generated worlds of 30 rooms and 8 items. Build first, then: node test/bench/check.js
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Five rows of six rooms. Corridors run both ways along each row, and down the first column. */
function grid() {
  const rooms = Array.from({ length: 30 }, (_, i) => {
    const [id, column] = [i + 1, i % 6];
    const exits = {
      ...(column > 0 && { west: id - 1 }),
      ...(column < 5 && { east: id + 1 }),
      ...(column === 0 && id > 6 && { north: id - 6 }),
      ...(column === 0 && id < 25 && { south: id + 6 }),
    };
    return { id, name: `Room ${id}`, description: 'A room.', exits };
  });
  const places = { key: 3, lamp: 6, coin: 10, ruby: 12, pearl: 18, opal: 21, jade: 24, amber: 30 };
  const items = Object.entries(places).map(([id, room]) => ({ id, name: id, room, description: 'A thing.' }));
  return {
    format: 'wumpus-cauldron-world',
    version: 2,
    name: 'grid',
    start: 1,
    goal: 1,
    ending: 'Done.',
    rooms,
    items,
  };
}

function addPuzzles(world) {
  const { rooms, items } = world;
  for (const item of items.slice(0, 3)) item.tool = true;
  items[1].light = true;
  for (const id of [7, 13, 19, 25, 17, 23]) rooms[id - 1].exits.east = { to: id + 1, needs: 'key' };
  for (const id of [2, 11, 12, 22, 29]) rooms[id - 1].dark = true;
  delete items[7].room;
  world.characters = [
    { name: 'miser', room: 30, description: 'Thin.', wants: 'coin', gives: 'amber', thanks: 'Good.' },
  ];
}

/** The last row is entered by a chute, and left by a door that needs `needs`. */
function addChute({ rooms }, needs) {
  rooms[24].exits = { east: 26 };
  rooms[28].dark = false;
  rooms[26].exits.up = { to: 1, needs };
}

const worlds = {
  'a fetch quest': () => {},
  'six locks, five dark rooms and a trade': addPuzzles,
  'and a chute, with the key to the way back below it': (world) => {
    addPuzzles(world);
    addChute(world, 'jade');
    world.items[6].room = 28;
  },
  'and a chute, with the key to the way back above it': (world) => {
    addPuzzles(world);
    addChute(world, 'key');
  },
  'and a chute that only a dropped item makes fatal': (world) => {
    addPuzzles(world);
    addChute(world, 'key');
    world.rooms[18].exits.south = { to: 25, needs: 'key' };
    world.rooms[24].exits = { down: 26, north: 19 };
    delete world.rooms[25].exits.west;
  },
};

const folder = mkdtempSync(join(tmpdir(), 'wumpus-cauldron-'));
const usage = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';
const rows = Object.entries(worlds).map(([world, change]) => {
  const [json, file] = [grid(), join(folder, 'world.json')];
  change(json);
  writeFileSync(file, JSON.stringify(json));
  const words = ['--import', `data:text/javascript,${usage}`, 'dist/cli.js', 'check', '--world', file, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  const { winnable, complete, states, deadEnd } = JSON.parse(stdout);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  const seconds = Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1));
  return {
    world,
    winnable,
    complete,
    states,
    deadEnd: deadEnd?.route.length,
    shortest: deadEnd?.shortest,
    seconds,
    MB: maxRSS >> 10,
  };
});
rmSync(folder, { recursive: true });
console.table(rows);
