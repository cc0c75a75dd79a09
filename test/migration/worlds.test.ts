import { expect, test } from 'vitest';
import { createSession, defineGame, formatLog, parseLog, respond, resumeSession } from '../../src';
import { cauldron, createAdventure } from '../../src/cauldron';
import { errand } from '../adventure/errand';
import { changed, lighthouse, worldOf } from '../adventure/worlds';
import { errorOf } from '../error-of';

const save = formatLog(errand('take match, east, take oil, score, west', createAdventure(lighthouse())).session.log());
const wick = { id: 'wick', name: 'wick', room: 1, description: 'Dry.' };
const loft = { id: 5, name: 'The Loft', description: 'Dusty.', exits: { down: 2 } };

function resume(change, rulesVersion) {
  const game = createAdventure(changed(change, { ...lighthouse(), version: 2, rulesVersion }));
  return resumeSession(game, parseLog(game, save).log, { trustOlder: true });
}

const changes = [
  ['items are reordered', (w) => w.items.reverse(), 'north, drop all', [5, 6]],
  ['an item is added in a room already seen', (w) => w.items.unshift(wick), 'look, take wick, north, drop all', [6, 7]],
  ['an item is removed', (w) => w.items.pop(), 'north, drop all', [4, 5]],
  ['the goal is moved', (w) => (w.goal = 4), 'west, drop all', [5, 6]],
  [
    'a room is added, with a key for a new lock',
    (w) => {
      w.rooms.unshift(loft);
      w.rooms[2].exits.up = 5;
      w.rooms[1].exits.north = { to: 3, needs: 'key' };
      w.items.push({ id: 'key', name: 'key', room: 5, tool: true, description: 'Iron.' });
    },
    'east, up, take key, down, west, north, drop all',
    [6, 7],
  ],
];

test.each(changes)('a save resumes and can be won after %s', (_, change, lines, [score, maxScore]) => {
  const session = resume(change, 2);
  for (const line of lines.split(', ')) {
    expect(session.get().view).toMatchObject({ status: 'playing', maxScore });
    respond(session, line);
  }
  expect(session.get().events.at(-1)).toEqual({ type: 'won', score, maxScore });
  expect(session.get().view.score).toBe(score);

  const text = formatLog(session.log());
  expect(text.startsWith(save)).toBe(true);
  expect(resumeSession(session.game, parseLog(session.game, text).log, { trustOlder: true }).state()).toEqual(
    session.state(),
  );
});

test.each(changes)('an author who keeps the rulesVersion after %s is told to raise it', (_, change) => {
  expect(errorOf(() => resume(change, 1)).message).toMatch(/world seems? to have changed.*rulesVersion/);
});

test('reordering rooms changes no log', () => {
  expect(resume((w) => w.rooms.reverse(), 1).get().view.inventory).toEqual(['match', 'oil']);
});

test('an old entry loses all mention of items that are gone, and of where items were placed', () => {
  const scene = { room: 1, firstVisit: false, exits: [] };
  const events = [
    { type: 'itemPlaced', item: 'oil', room: 4 },
    { type: 'taken', item: 'rope', room: 1 },
    { type: 'traded', item: 'oil', received: 'rope', room: 1 },
    { type: 'looked', ...scene, items: ['rope', 'oil'], untouched: ['match', 'rope'] },
    { type: 'inventoryListed', items: ['rope', 'oil'] },
  ];
  const { upcast } = createAdventure({ ...lighthouse(), version: 2, rulesVersion: 2 }).rules;
  expect(upcast({ command: { type: 'take', item: 'rope' }, events }, 1)).toEqual({
    command: { type: 'look' },
    events: [
      { type: 'looked', ...scene, items: ['oil'], untouched: ['match'] },
      { type: 'inventoryListed', items: ['oil'] },
    ],
  });
});

test.each(['take', 'drop', 'examine', 'give'])('an old %s becomes a look only if its item is gone', (type) => {
  const { upcast } = createAdventure({ ...lighthouse(), version: 2, rulesVersion: 2 }).rules;
  const commands = ['rope', 'oil'].map((item) => upcast({ command: { type, item }, events: [] }, 1).command);
  expect(commands).toEqual([{ type: 'look' }, { type, item: 'oil' }]);
});

test('a new version of a house rule keeps its own placing of items', () => {
  const houseRule = (rulesVersion) =>
    defineGame({
      ...cauldron.rules,
      rulesVersion,
      setUp: () => cauldron.rules.setUp().map((event) => (event.item === 'eye' ? { ...event, room: 3 } : event)),
    });
  const { session, state } = errand('north', houseRule(1));
  expect(state.items.eye).toBe(3);
  expect(resumeSession(houseRule(2), session.log(), { trustOlder: true }).state()).toEqual(state);
});

test("a new version of a world keeps a house rule's own commands and events", () => {
  const entry = { command: { type: 'buy', item: 'broom' }, events: [{ type: 'bought', item: 'broom' }] };
  expect(createAdventure({ ...lighthouse(), version: 2, rulesVersion: 2 }).rules.upcast(entry, 1)).toEqual(entry);
});

const [tool, inHall] = [{ tool: true }, { room: 1, tool: true }];
const cellar = (rulesVersion, items, wants, gives) =>
  createAdventure(
    worldOf({
      rulesVersion,
      rooms: { 1: { down: { to: 2, needs: 'key' } }, 2: { up: 1 } },
      items: { ...items, gem: { room: 2 } },
      characters: [{ room: 1, wants, gives }],
    }),
  );

test.each([
  ['is the same', cellar(2, { wine: inHall, key: tool }, 'wine', 'key'), ['key'], ''],
  [
    'gives a new treasure',
    cellar(2, { wine: inHall, key: inHall, ring: {} }, 'wine', 'ring'),
    ['wine', 'key'],
    'give wine.',
  ],
  ['wants another item', cellar(2, { port: inHall, key: tool }, 'port', 'key'), ['key'], 'look. take port. give port.'],
])('a save that made a trade can be won if the trade %s', (_, game, inventory, lines) => {
  const old = errand('take wine, give wine', cellar(1, { wine: inHall, key: tool }, 'wine', 'key'));
  const session = resumeSession(game, old.session.log(), { trustOlder: true });
  expect(session.get().view.inventory).toEqual(inventory);
  respond(session, `${lines} down. take gem. up. drop all`);
  expect(session.get().view).toMatchObject({ status: 'won', inventory: [] });
  expect(session.events().filter(({ type, item }) => type === 'dropped' && item === 'key')).toHaveLength(1);
});

const errands = (rulesVersion, items, rooms = { 1: { east: 2 }, 2: { west: 1 } }) =>
  createAdventure(worldOf({ rulesVersion, rooms, items }));
const [gem, ring] = [{ room: 2 }, { room: 2 }];
const saved = (lines, game = errands(1, { gem, ring })) => errand(lines, game).session.log();

test.each(['', ', east, take ring'])('a save is won if the last missing item is removed%s', (later) => {
  const game = errands(2, { gem });
  const session = resumeSession(game, saved(`east, take gem, west, drop gem${later}`), { trustOlder: true });
  expect(session.get().view).toMatchObject({ status: 'won', room: 1, score: 3, maxScore: 3 });
  expect(respond(session, 'score').text).toBe('Your score is 3 out of 3.');
  expect(resumeSession(game, parseLog(game, formatLog(session.log())).log, { trustOlder: true }).state().status).toBe(
    'won',
  );
});

test.each([
  ['an item is removed', errands(2, { gem }), 3],
  ['a room that it visited is cut off', errands(2, { gem: { room: 3 } }, { 1: { east: 3 }, 2: {}, 3: { west: 1 } }), 3],
])('a won save does not pass the top score after %s', (_, game, top) => {
  const session = resumeSession(game, saved('east, take all, west, drop all'), { trustOlder: true });
  expect(session.get().view).toMatchObject({ status: 'won', score: top, maxScore: top });
  expect(session.events().map(game.narrate).join()).toContain(`final score is ${top} out of ${top}`);
});

test("an item that is added to the player's room is in the view at once", () => {
  const { view, legal } = resumeSession(errands(2, { gem, ring, coin: { room: 2 } }), saved('east, take gem'), {
    trustOlder: true,
  }).get();
  expect(view.items).toEqual(['ring', 'coin']);
  expect(legal.filter(({ type }) => type === 'take').map(({ item }) => item)).toEqual(view.items);
});

const vault = (rulesVersion, effects, id = 'pull') =>
  createAdventure(
    worldOf({
      version: 3,
      rulesVersion,
      flags: { open: 0, ...(rulesVersion > 1 && { fresh: 7 }) },
      rooms: { 1: { east: { to: 2, if: { flags: { open: 1 } } } }, 2: { west: 1 } },
      items: { gem, coin: { tool: true, room: 2 } },
      actions: [{ id, verb: 'jump', text: 'Click.', do: { set: { open: 1 }, ...effects } }],
    }),
  );

function jumped() {
  const session = createSession(vault(1, { points: 5 }), { seed: 1 });
  session.dispatch({ type: 'act', verb: 'jump' });
  return session.log();
}

test("an old action has today's effects, and a new flag has its first value", () => {
  const session = resumeSession(vault(2, { points: 1, put: { coin: 'carried' } }), jumped(), { trustOlder: true });
  expect(session.state().flags).toEqual({ open: 1, fresh: 7 });
  expect(session.get().view).toMatchObject({ inventory: ['coin'], score: 2, maxScore: 4 });
  expect(session.get().view).not.toHaveProperty('locked');
});

test('a save is won if an action in it wins today', () => {
  expect(resumeSession(vault(2, { end: 'won' }), jumped(), { trustOlder: true }).get().view.status).toBe('won');
});

test('a save that began in the old starting room is still answered from there', () => {
  const moved = worldOf({ rulesVersion: 2, start: 2, rooms: { 1: { east: 2 }, 2: { west: 1 } }, items: { gem } });
  Object.assign(moved, { version: 3, actions: [{ id: 'hop', verb: 'jump', if: { in: [1] }, text: 'Hop.' }] });
  const log = createSession(vault(1, {}), { seed: 1 }).log();
  expect(respond(resumeSession(createAdventure(moved), log, { trustOlder: true }), 'jump').text).toBe('Hop.');
});

test('an action that is gone is undone', () => {
  const session = resumeSession(vault(2, {}, 'other'), jumped(), { trustOlder: true });
  expect([session.state().flags.open, session.get().view.locked, session.get().view.score]).toEqual([0, ['east'], 1]);
});

test('a save of format 2 resumes in format 3', () => {
  const session = resumeSession(vault(2, {}), saved('east, take gem'), { trustOlder: true });
  expect(respond(session, 'west. drop gem').text).toContain('You have won!');
});
