import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineAdventure } from '../../../src/adventure/game';
import { readWorld } from '../../../src/adventure/read-world';
import { checkWorld, macbeth } from '../../../src/cauldron';
import { errand } from '../errand';
import { randomWorlds } from '../random-world';
import { example, opera, smallWorlds, worldOf } from '../worlds';
import { keyOf, searchInFull } from './full-search';

const atlasOf = (world) => readWorld(world, { allowUnwinnable: true });
const search = (world, maxSteps = 1e6) => checkWorld(world, { maxSteps });

/** Compares a report with a full search, and returns what kind of world it is. */
function compare(world) {
  const game = defineAdventure(atlasOf(world));
  const { winnable, nearest, deadKeys, impossibleActions } = searchInFull(game, world);
  const report = search(world);
  expect(report).toMatchObject({ winnable, impossibleActions, complete: true });
  expect([report.deadEnd?.route.length, report.deadEnd?.shortest]).toEqual([
    nearest,
    nearest === undefined ? undefined : true,
  ]);
  if (winnable) expect(errand(report.walkthrough.join(), game).state.status).toBe('won');
  if (report.deadEnd) expect(deadKeys).toContain(keyOf(errand(report.deadEnd.route.join(), game).state));
  const cause = ['drop', 'give'].find((verb) => report.deadEnd?.route.join().includes(verb)) ?? 'move';
  return [
    winnable ? (report.deadEnd ? cause : 'sound') : 'unwinnable',
    ...(impossibleActions.length > 0 ? ['impossible'] : []),
  ];
}

test.each([
  [2, smallWorlds, 90, ['unwinnable', 'sound', 'move', 'drop', 'give']],
  [3, randomWorlds, 60, ['unwinnable', 'sound', 'move', 'drop', 'impossible']],
])(
  'in format %i it gives the answers of a full search',
  (_, worlds, runs, kinds) => {
    const seen = [];
    const agrees = fc.property(worlds, (world) => void seen.push(...compare(world)));
    fc.assert(agrees, { numRuns: Number(process.env.WORLDS ?? runs) });
    expect(seen).toEqual(expect.arrayContaining(kinds));
  },
  0,
);

test.each([
  ['the Cauldron', macbeth, 19],
  ['the opera', opera(), 26],
])('%s can be won, and has no dead end', (_, world, lines) => {
  const report = search(world);
  expect(report).toMatchObject({ winnable: true, complete: true, deadEnds: 0, deadEnd: null });
  expect(report.walkthrough).toHaveLength(lines);
});

const tool = (room, more) => ({ room, tool: true, ...more });

test.each([
  [
    'a one-way drop before the key',
    {
      rooms: { 1: { east: 2, down: 3 }, 2: { west: 1 }, 3: { up: { to: 1, needs: 'key' } } },
      items: { key: tool(2), gem: { room: 3 } },
    },
    ['move down'],
  ],
  [
    'a key that must be taken, and is then left behind',
    {
      rooms: { 1: { east: { to: 2, needs: 'key' } }, 2: { west: 1, down: 3 }, 3: { up: { to: 1, needs: 'key' } } },
      items: { key: tool(1), gem: { room: 3 } },
    },
    ['take key', 'move east', 'drop key', 'move down'],
  ],
  [
    'a treasure dropped in the dark, with no light in the world',
    { rooms: { 1: { east: 2 }, 2: { west: 1, east: 3, dark: true }, 3: { west: 2 } }, items: { gem: { room: 3 } } },
    ['move east', 'move east', 'take gem', 'move west', 'drop gem'],
  ],
  [
    'two keys that are both left behind, by one command',
    {
      version: 3,
      rooms: { 1: { east: 2 }, 2: { west: { to: 1, needs: 'key' }, up: { to: 1, needs: 'lamp' } } },
      items: { key: tool('carried'), lamp: tool('carried'), gem: { room: 2 } },
    },
    ['drop all', 'move east'],
  ],
  [
    'a trap that springs for a player who has taken everything',
    {
      version: 3,
      rooms: { 1: { east: 2, down: { to: 3, if: { has: ['key', 'lamp'] } } }, 2: { west: 1 }, 3: {} },
      items: { key: tool(1), lamp: tool(1), gem: { room: 2 } },
    },
    ['take all', 'move down'],
  ],
  [
    'a lamp traded away too soon',
    {
      rooms: { 1: { east: 2 }, 2: { west: 1, dark: true } },
      items: { lamp: tool(1, { light: true }), gem: { room: 2 }, coin: {} },
      characters: [{ room: 1, wants: 'lamp', gives: 'coin' }],
    },
    ['take lamp', 'give lamp'],
  ],
  [
    'a treasure that is also the key home, left just short of the goal',
    {
      start: 2,
      rooms: { 1: { east: 2, down: 3 }, 2: { west: { to: 1, needs: 'gem' } }, 3: { up: { to: 2, needs: 'gem' } } },
      items: { gem: { room: 2 } },
    },
    ['take gem', 'move west', 'move east', 'drop gem', 'move west', 'move down'],
  ],
  [
    'a key dropped in a dark goal',
    {
      start: 2,
      rooms: { 1: { east: 2, dark: true }, 2: { west: 1, east: { to: 3, needs: 'key' } }, 3: { west: 2 } },
      items: { key: tool(2), gem: { room: 3 } },
    },
    ['take key', 'move west', 'drop key'],
  ],
])('it finds the shortest route into %s', (_, parts, route) => {
  expect(search(worldOf(parts))).toMatchObject({ winnable: true, complete: true, deadEnd: { route, shortest: true } });
});

test('a world that cannot be won is told what is out of reach', () => {
  const world = worldOf({
    rooms: { 1: { north: { to: 2, needs: 'key' } }, 2: { south: 1 } },
    items: { key: tool(2), gem: { room: 2 } },
  });
  expect(search(world)).toMatchObject({
    winnable: false,
    complete: true,
    walkthrough: null,
    notes: [expect.stringMatching(/Rooms.*: 2\./), expect.stringMatching(/Items.*: key, gem\./), expect.any(String)],
  });
});

test('a search that runs out of steps claims no more than it has shown', () => {
  const world = opera();
  world.rooms[10].exits.up = 10;
  world.rooms[9].exits.up = { to: 2, needs: 'key' };
  const game = defineAdventure(atlasOf(world));
  const outcomes = [1, 20, 1e5].map((maxSteps) => {
    const report = search(world, maxSteps);
    if (report.winnable) expect(errand(report.walkthrough.join(), game).state.status).toBe('won');
    if (report.deadEnd)
      expect(errand(report.deadEnd.route.join(), game).state).toMatchObject({
        visited: expect.arrayContaining([10]),
        status: 'playing',
      });
    return [report.winnable, report.complete, report.deadEnd?.shortest ?? null];
  });
  expect(outcomes).toEqual([
    [null, false, null],
    [true, true, false],
    [true, true, true],
  ]);
});

const when = (flags) => ({ flags });
const puzzle = (parts, ...actions) =>
  worldOf({
    version: 3,
    flags: { a: 0, b: 0 },
    ...parts,
    actions: actions.map((action, i) => ({ id: `a${i}`, text: 'Done.', ...action })),
  });

test.each([
  [
    'an item that must be left behind to win',
    puzzle({
      rooms: { 1: { east: { to: 2, if: { lacks: ['key'] } } }, 2: { west: 1 } },
      items: { key: tool('carried'), gem: { room: 2 } },
    }),
    'sound',
  ],
  [
    'a treasure left two doors away, which a far lever then shuts for good',
    puzzle(
      {
        rooms: { 1: { east: 2, west: { to: 3, if: when({ a: 0 }) } }, 2: { west: 1 }, 3: { east: 1 } },
        items: { gem: { room: 2 } },
      },
      { verb: 'jump', if: { in: [1] }, do: { set: { a: 1 } } },
    ),
    'drop',
  ],
  [
    'a door that the lever can always open again',
    puzzle(
      {
        rooms: { 1: { east: 2, west: { to: 3, if: when({ a: 0 }) } }, 2: { west: 1 }, 3: { east: 1 } },
        items: { gem: { room: 2 } },
      },
      { verb: 'jump', if: when({ a: 0 }), do: { set: { a: 1 } } },
      { verb: 'jump', do: { set: { a: 0 } } },
    ),
    'sound',
  ],
  [
    'a last treasure that is delivered from afar',
    puzzle(
      { rooms: { 1: { down: 2 }, 2: {} }, items: { gem: { room: 'carried' }, key: {} } },
      { verb: 'jump', if: { in: [2] }, do: { put: { key: 1 } } },
    ),
    'move',
  ],
  [
    'a way that kills a player who has left the key',
    puzzle(
      {
        rooms: { 1: { down: 2 }, 2: { east: 3 }, 3: { west: 2 } },
        goal: 2,
        items: { key: tool('carried'), gem: { room: 3 } },
      },
      { verb: 'go', on: 'down', if: { in: [1], lacks: ['key'] }, do: { end: 'lost' } },
    ),
    'sound',
  ],
  [
    'an answer in the goal for a player who lacks the treasure',
    puzzle(
      { start: 2, rooms: { 1: { east: 2 }, 2: { west: 1 } }, items: { gem: { room: 2 } } },
      { verb: 'jump', if: { in: [1], lacks: ['gem'] } },
    ),
    'sound',
  ],
  [
    'a treasure that is used where it lies, and so left behind',
    puzzle(
      { goal: 3, rooms: { 1: { east: 2 }, 2: { west: 1 }, 3: {} }, items: { gem: { room: 2 } } },
      { verb: 'pull', on: 'gem', if: { in: [2] }, do: { go: 3 } },
    ),
    'move',
  ],
  [
    'a key that must be left next door, so that the treasure can be dropped in the dark',
    puzzle(
      {
        goal: undefined,
        rooms: { 1: { east: 2, dark: true }, 2: { west: 1 } },
        items: { gem: tool('carried'), key: tool('carried') },
      },
      { verb: 'drop', on: 'gem', if: { in: [2] } },
      { verb: 'drop', on: 'gem', if: { has: ['key'] } },
      { verb: 'jump', if: { has: ['key'], lacks: ['gem'] }, do: { end: 'won' } },
    ),
    'drop',
  ],
  [
    'a key that is used where it lies, since it could not be dropped afterwards',
    puzzle(
      { goal: undefined, rooms: { 1: { east: 2 }, 2: { west: 1 }, 3: {} }, items: { key: tool(1) } },
      { verb: 'pull', on: 'key', if: { in: [2] }, do: { go: 3 } },
      { verb: 'drop', on: 'key', if: { in: [3] } },
      { verb: 'jump', if: { in: [3], lacks: ['key'] }, do: { end: 'won' } },
    ),
    'move',
  ],
  [
    'a light that is left lying by the action that it lit',
    puzzle(
      {
        goal: 3,
        rooms: { 1: { east: 2, dark: true }, 2: { west: 1, dark: true }, 3: {} },
        items: { gem: { room: 2, light: true }, key: tool(3), lamp: tool() },
        characters: [{ room: 2, wants: 'key', gives: 'lamp' }],
      },
      { verb: 'kiss', on: 'trader0', if: { in: [2] }, do: { go: 3 } },
    ),
    'move',
  ],
])('it agrees with a full search on %s', (_, world, kind) => {
  expect(compare(world)).toEqual([kind]);
});

test('it names the actions that can never happen, and not one that needs an item dropped', () => {
  const world = puzzle(
    { rooms: { 1: { east: 2 }, 2: { west: 1 } }, items: { key: tool('carried'), gem: { room: 2 } } },
    { verb: 'jump', if: { lacks: ['key'] } },
    { verb: 'jump' },
    { verb: 'leap' },
    { verb: 'sing', if: when({ b: 1 }) },
  );
  expect(checkWorld(world)).toMatchObject({
    impossibleActions: ['a2', 'a3'],
    notes: [expect.stringContaining('a2, a3'), expect.any(String)],
  });
  expect(checkWorld(example('lost-property'), { maxSteps: 3 })).toMatchObject({
    winnable: null,
    complete: false,
    impossibleActions: null,
  });
});

test('a condition that names many items takes no more than the steps allowed', () => {
  const ids = Array.from({ length: 40 }, (_, i) => `coin${i}`);
  const items = Object.fromEntries(ids.map((id) => [id, tool('carried')]));
  const win = { verb: 'jump', if: { has: ids }, do: { end: 'won' } };
  const worldWith = (...more) => puzzle({ goal: undefined, rooms: { 1: {} }, items }, ...more, win);
  expect(search(worldWith(), 100)).toMatchObject({ winnable: true, complete: true });
  expect(search(worldWith({ verb: 'sing', if: { lacks: ids } }), 100).winnable).toBeNull();
});

test('Lost Property has no dead end for a player who knows the password', () => {
  expect(checkWorld(example('lost-property'))).toMatchObject({
    complete: true,
    walkthrough: expect.arrayContaining(['say finders keepers']),
    deadEnd: null,
    impossibleActions: [],
    assumed: [expect.stringContaining('password')],
  });
});

test('Cloak of Darkness is won in five commands, and spoilt in two', () => {
  const { walkthrough, deadEnd, impossibleActions } = checkWorld(example('cloak-of-darkness'));
  expect([walkthrough.length, deadEnd.route.length, impossibleActions]).toEqual([5, 2, []]);
});

test.each([{ maxSteps: 0 }, { maxSteps: Number.NaN }, { maxStep: 5 }])('it refuses the settings %o', (settings) => {
  expect(() => checkWorld(macbeth, settings)).toThrow(/maxStep/);
});

test('a walkthrough can be typed when it needs an action for any verb, whatever other verbs have actions', () => {
  const world = puzzle(
    { goal: undefined, rooms: { 1: {} }, items: { key: tool('carried') } },
    { verb: 'touch', on: 'key' },
    { verb: '*', on: 'key', do: { end: 'won' } },
  );
  expect(checkWorld(world).walkthrough).toHaveLength(1);
  world.actions[0].verb = ['touch', 'sing'];
  expect(checkWorld(world).walkthrough).toHaveLength(1);
});
