import { expect, test } from 'vitest';
import { verifyLog } from '../../src';
import { cauldron, createAdventure, macbeth } from '../../src/cauldron';
import { errorOf } from '../error-of';
import { errand, shortestWin } from './errand';
import { changed, example, lighthouse, opera } from './worlds';

test('a world is plain JSON, and makes the same game after a trip through it', () => {
  const game = createAdventure(JSON.parse(JSON.stringify(macbeth)));
  expect(errand(shortestWin, game).session.log()).toEqual(errand(shortestWin, cauldron).session.log());
});

test('a world can be won short of its top score', () => {
  const { events, view } = errand('take match, e, take can, w, n, drop all', createAdventure(lighthouse()));
  expect(events.at(-1)).toEqual({ type: 'won', score: 5, maxScore: 6 });
  expect(view.score).toBe(5);
});

test('an item may start in the goal, and a room beyond reach is worth no point', () => {
  const world = changed((world) => {
    world.items[1].room = 3;
    delete world.rooms[0].exits.west;
  });
  expect(errand('e, take oil, w, n, drop oil', createAdventure(world))).toMatchObject({
    view: { status: 'won', score: 5, maxScore: 5 },
  });
});

test('changing only the prose leaves logs valid', () => {
  const terse = changed((world) => {
    for (const part of [...world.rooms, ...world.items])
      Object.assign(part, { name: `thing ${part.id}`, description: 'Dull.' });
    world.ending = 'Done.';
  }, structuredClone(macbeth));
  expect(verifyLog(createAdventure(terse), errand(shortestWin).session.log()).ok).toBe(true);
});

test('a game keeps its own copy of the world', () => {
  const world = lighthouse();
  const game = createAdventure(world);
  world.rooms[0].exits.north = 2;
  expect(errand('n', game).state.room).toBe(3);
});

test.each([
  ['it must be an object with "format": "wumpus-cauldron-world"', (w) => delete w.format],
  ['version must be 1, 2 or 3, not "1"', (w) => (w.version = '1')],
  ['start is missing', (w) => delete w.start],
  ['rooms.0.exits.left is not a field of a world', (w) => (w.rooms[0].exits.left = 2)],
  ['rooms.1.id must be of type number, not "2"', (w) => (w.rooms[1].id = '2')],
  ['start must be >=1, not 0', (w) => (w.start = 0)],
  ['goal must be a whole number, not 1.5', (w) => (w.goal = 1.5)],
  ['items is empty, so there is nothing to deliver', (w) => (w.items = [])],
  ['name must have a length <=100, not 101', (w) => (w.name = 'x'.repeat(101))],
  ['items.0.id must be small letters, digits and hyphens, from a letter', (w) => (w.items[0].id = '__proto__')],
  ['start is room 9, which does not exist', (w) => (w.start = 9)],
  ['goal is room 9, which does not exist', (w) => (w.goal = 9)],
  ['the south exit of room 1 leads to room 9, which does not exist', (w) => (w.rooms[0].exits.south = 9)],
  ['item oil lies in room 9, which does not exist', (w) => (w.items[0].room = 9)],
  ['two rooms have the id 4', (w) => w.rooms.push(w.rooms[3])],
  ['two items have the id oil', (w) => w.items.push(w.items[0])],
  ['"The CAN" names both item oil and item match', (w) => (w.items[1].words = ['The CAN'])],
  ['"all" cannot name item match, as it means something else', (w) => (w.items[1].words = ['all'])],
  ['item oil is out of reach: no route leads from the start to room 2', (w) => delete w.rooms[0].exits.east],
  ['item oil is out of reach: no route leads from room 2 to the goal', (w) => (w.rooms[1].exits = {})],
  ['every item starts in the goal, so there is nothing to do', (w) => (w.items[0].room = w.items[1].room = 3)],
  [
    'item match is out of reach: no one route passes both it and item oil',
    (w) => {
      w.rooms[1].exits = w.rooms[3].exits = { north: 3 };
      w.rooms[2].exits = {};
      w.items[1].room = 4;
    },
  ],
])('a world is refused if %s', (fault, change) => {
  expect(errorOf(() => createAdventure(changed(change)))).toMatchObject({
    code: 'invalid-world',
    message: `bad world: ${fault}`,
  });
});

test.each([
  ['rulesVersion must be >=1', (w) => (w.rulesVersion = 0)],
  ['rooms.3.exits.north.to is missing', (w) => delete w.rooms[3].exits.north.to],
  ['rooms.3.exits.north.key is not a field', (w) => (w.rooms[3].exits.north.key = 'key')],
  ['rooms.3.exits.north must be of type number, not "6"', (w) => (w.rooms[3].exits.north = '6')],
  ['rooms.3.exits.north.needs is item kye, which does not exist', (w) => (w.rooms[3].exits.north.needs = 'kye')],
  ['the north exit of room 4 leads to room 66, which does not exist', (w) => (w.rooms[3].exits.north.to = 66)],
  ['rooms.1.scenery.3.leads is up, but room 2 has no such exit', (w) => delete w.rooms[1].exits.up],
  ['rooms.8.dark must be of type boolean', (w) => (w.rooms[8].dark = 'yes')],
  ['rooms.7.deadly must be of type string', (w) => (w.rooms[7].deadly = true)],
  ['start is room 8, which is deadly', (w) => (w.start = 8)],
  ['goal is room 8, which is deadly', (w) => (w.goal = 8)],
  ['item pie lies in room 8, which is deadly', (w) => (w.items[3].room = 8)],
  ['items are all tools', (w) => w.items.map((item) => (item.tool = true))],
  ['items.0.room is missing, and no action or character gives item baton', (w) => delete w.items[0].room],
  ['items.2.room must be left out, as a character gives item swan', (w) => (w.items[2].room = 2)],
  ['items.0.scenery.1.when must be ("inPlace" | "gone")', (w) => (w.items[0].scenery[1].when = 'later')],
  ['characters.0.room is room 66, which does not exist', (w) => (w.characters[0].room = 66)],
  ['characters.0.wants is item pye, which does not exist', (w) => (w.characters[0].wants = 'pye')],
  ['characters.0.wants is item baton, which must have "tool": true', (w) => (w.characters[0].wants = 'baton')],
  ['characters.0.gives is item kye, which does not exist', (w) => (w.characters[0].gives = 'kye')],
  ['characters.0.gives is item key, which is also what it wants', (w) => (w.characters[0].wants = 'key')],
  ['characters.1.gives is item key, which another character gives', (w) => (w.characters[1].gives = 'key')],
  [
    'characters.1.wants is item pie, which another character in room 3 wants',
    (w) => Object.assign(w.characters[1], { room: 3, wants: 'pie' }),
  ],
  ['item swan is out of reach: no route leads from room 10 to the goal', (w) => (w.rooms[9].exits = { up: 8 })],
  ['replies.lisen is not a verb', (w) => (w.replies.lisen = 'Hush.')],
  ['rooms.0.scenery.0.replies.attack must be written "hit"', (w) => (w.rooms[0].scenery[0].replies.attack = 'No.')],
  ['characters.0.afterwards.replies.tlak is not a verb', (w) => (w.characters[0].afterwards.replies.tlak = 'No.')],
])('a world in format 2 is refused if %s', (fault, change) => {
  expect(errorOf(() => createAdventure(changed(change, opera())))).toMatchObject({
    code: 'invalid-world',
    message: expect.stringContaining(fault),
  });
});

test.each([
  ['flags.gate must be <=100, not 101', (w) => (w.flags.gate = 101)],
  ['flags.Gate must be small letters', (w) => (w.flags.Gate = 1)],
  ['actions must have a length <=1000', (w) => (w.actions = Array(1001).fill(w.actions[0]))],
  ['two actions have the id lever-again', (w) => (w.actions[1].id = 'lever-again')],
  ['actions.0.when is not a field', (w) => (w.actions[0].when = {})],
  ['actions.0 needs "verb" or "says"', (w) => delete w.actions[0].verb],
  ['actions.0.verb must be up to three words in small letters', (w) => (w.actions[0].verb = 'Pull')],
  ['actions.0.verb means "look", which no action can answer', (w) => (w.actions[0].verb = 'peer')],
  ['actions.0.says cannot go with', (w) => (w.actions[0].says = ['hello'])],
  ['actions.0.on is "leaver", which is no item, scenery or character', (w) => (w.actions[0].on = 'leaver')],
  ['actions.0.on must be written "sea chest"', (w) => (w.actions[0].on = 'trunk')],
  ['actions.1.with must be written "umbrella"', (w) => (w.actions[1].with = 'Brolly')],
  ['actions.1.on is missing', (w) => delete w.actions[1].on],
  ['actions.0.on must be a direction', (w) => (w.actions[0].verb = 'walk')],
  [
    'actions.0.if.flags names flag constructor, which does not exist',
    (w) => (w.actions[0].if.flags = { constructor: 1 }),
  ],
  ['actions.0.if.flags.gate.min is more than its max', (w) => (w.actions[0].if.flags.gate = { min: 2, max: 1 })],
  ['actions.0.if.in names room 99', (w) => (w.actions[0].if.in = [99])],
  ['actions.1.if both has and lacks item umbrella', (w) => (w.actions[1].if.lacks = ['umbrella'])],
  ['actions.1.do.add names flag noise', (w) => (w.actions[1].do.add = { noise: 1 })],
  ['actions.1.do.put names room 99', (w) => (w.actions[1].do.put = { key: 99 })],
  ['actions.1.do.put.key must be ("here" | "carried")', (w) => (w.actions[1].do.put = { key: 'there' })],
  ['actions.1.do.go names room 99', (w) => (w.actions[1].do.go = 99)],
  ['rooms.0.exits.east.if.has names item kye', (w) => (w.rooms[0].exits.east.if.has = ['kye'])],
  ['rooms.0.exits.east.to is missing', (w) => delete w.rooms[0].exits.east.to],
  ['rooms.0.passages.0.if.flags names flag gait', (w) => (w.rooms[0].passages[0].if.flags = { gait: 1 })],
  ['rooms.7.dark.lacks names item lmap', (w) => (w.rooms[7].dark = { lacks: ['lmap'] })],
  ['items.1.room is missing, and no action or character gives item umbrella', (w) => delete w.items[1].room],
  ['items.0.inPlace must be left out, as item label starts in no room', (w) => (w.items[0].inPlace = 'Here.')],
  ['goal is missing, and no action has "end": "won"', (w) => w.actions.map((action) => delete action.do?.end)],
])('a world in format 3 is refused if %s', (fault, change) => {
  expect(errorOf(() => createAdventure(changed(change, example('lost-property'))))).toMatchObject({
    code: 'invalid-world',
    message: expect.stringContaining(fault),
  });
});

test('each fault is named, up to twenty', () => {
  const world = changed((w) =>
    w.rooms.push(...Array.from({ length: 23 }, (_, i) => ({ ...w.rooms[3], id: 10 + i, exits: { north: 99 } }))),
  );
  expect(errorOf(() => createAdventure(world)).message).toMatch(/room 10 leads.*; .*room 29 leads[^;]*; and 3 more$/);
});

test('a world in a newer format says so', () => {
  expect(errorOf(() => createAdventure({ ...macbeth, version: 4 })).code).toBe('newer-format');
});
