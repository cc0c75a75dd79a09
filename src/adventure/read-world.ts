import { GameError } from '../define/index';
import { type Atlas, allDirections, createAtlas, exitOf, mainWord, reachable, spoken } from './atlas';
import { lower } from './old-formats/lower';
import { newerFields } from './old-formats/newer-fields';
import { rangeOf } from './scene';
import { namesOf } from './text/nouns';
import { passiveVerbs, replyVerbs, verbs } from './text/verbs';
import { articles, keyOf, wordsOf } from './text/words';
import type { Condition, Replies, Scenery, World } from './world';
import { readShape } from './world-schema';

const MAX_FAULTS_LISTED = 20;

/** Each yields a sentence for every fault of its kind, in a world whose shape is right. */
const checks = [
  repeatedIds,
  missingRooms,
  faultyExits,
  faultyConditions,
  faultyLeads,
  faultyItems,
  faultyTrades,
  faultyTriggers,
  faultyEffects,
  clashingNames,
  unknownVerbs,
];

/**
 * Checks a world, and returns an indexed copy. It throws an error that names each fault. With `allowUnwinnable`, it
 * accepts a world whose corridors alone rule out a win.
 */
export function readWorld(value: unknown, { allowUnwinnable }: { allowUnwinnable?: boolean } = {}): Atlas {
  const { format, version } = Object(value);
  if (format !== 'wumpus-cauldron-world') refuse(['it must be an object with "format": "wumpus-cauldron-world"']);
  if (typeof version === 'number' && version > 3) {
    throw new GameError(
      'newer-format',
      `this world is in format version ${version}: upgrade wumpus-cauldron to play it`,
    );
  }
  const world = readShape(value);
  if (typeof world === 'string') refuse([world]);

  const tooNew = newerFields(world);
  if (tooNew.length > 0) refuse(tooNew);

  const atlas = createAtlas(...lower(world));
  const faults = [...checks, ...(allowUnwinnable ? [] : [outOfReach])].flatMap((check) => [...check(atlas)]);
  if (faults.length > 0) refuse(faults);
  return atlas;
}

/** The world, or anything in it that may have replies or a condition. */
interface Part {
  readonly replies?: Replies | undefined;
  readonly if?: Condition | undefined;
  readonly dark?: boolean | Condition | undefined;
  readonly afterwards?: Part | undefined;
}

/** A part and all the parts within it, each with the start of its fields' paths, such as `rooms.2.scenery.0.`. */
function* partsOf(part: Part, path = ''): Generator<[path: string, part: Part]> {
  yield [path, part];
  for (const field of ['rooms', 'items', 'characters', 'actions', 'exits', 'scenery', 'passages']) {
    for (const [key, inner] of Object.entries<Part | number>(Reflect.get(part, field) ?? {})) {
      if (typeof inner === 'object') yield* partsOf(inner, `${path}${field}.${key}.`);
    }
  }
  if (part.afterwards) yield* partsOf(part.afterwards, `${path}afterwards.`);
}

/** A fault for each of these ids that names nothing. `subject` starts the sentence, as in `start is`. */
function missing(atlas: Atlas, subject: string, kind: 'room' | 'item' | 'flag', ids: readonly unknown[] = []) {
  const known: { has(id: unknown): boolean } = { room: atlas.rooms, item: atlas.items, flag: atlas.flags }[kind];
  return ids.filter((id) => id && !known.has(id)).map((id) => `${subject} ${kind} ${id}, which does not exist`);
}

function* repeatedIds({ world: { rooms, items, actions = [] } }: Atlas): Generator<string> {
  for (const [kind, things] of Object.entries({ rooms, items, actions })) {
    const seen = new Set<number | string>();
    for (const { id } of things) {
      if (seen.has(id)) yield `two ${kind} have the id ${id}`;
      seen.add(id);
    }
  }
}

function* missingRooms(atlas: Atlas): Generator<string> {
  const { world, rooms, characters } = atlas;
  function* needSafe(subject: string, room: number | 'carried' | undefined): Generator<string> {
    if (typeof room !== 'number') return;
    yield* missing(atlas, subject, 'room', [room]);
    if (rooms.get(room)?.deadly) yield `${subject} room ${room}, which is deadly`;
  }
  yield* needSafe('start is', world.start);
  yield* needSafe('goal is', world.goal);
  for (const room of world.rooms) {
    for (const way of allDirections) {
      yield* missing(atlas, `the ${way} exit of room ${room.id} leads to`, 'room', [exitOf(room, way)?.to]);
    }
  }
  for (const { id, room } of world.items) yield* needSafe(`item ${id} lies in`, room);
  for (const [i, { room }] of characters.entries()) yield* needSafe(`characters.${i}.room is`, room);
}

function* faultyExits(atlas: Atlas): Generator<string> {
  for (const [i, { exits }] of atlas.world.rooms.entries()) {
    for (const [way, exit] of Object.entries(exits)) {
      if (typeof exit !== 'object') continue;
      const path = `rooms.${i}.exits.${way}`;
      yield* missing(atlas, `${path}.needs is`, 'item', [exit.needs]);
      if (!exit.to && (exit.needs || exit.if || !exit.blocked)) yield `${path}.to is missing`;
      if (exit.opens && !exit.needs) yield `${path}.opens is told only with "needs"`;
    }
  }
}

function* faultyConditions(atlas: Atlas): Generator<string> {
  for (const [owner, part] of partsOf(atlas.world)) {
    const [path, condition] = part.if ? [`${owner}if`, part.if] : [`${owner}dark`, part.dark];
    if (typeof condition !== 'object') continue;
    const { has = [], lacks = [], flags = {} } = condition;
    yield* missing(atlas, `${path}.in names`, 'room', condition.in);
    yield* missing(atlas, `${path}.has names`, 'item', has);
    yield* missing(atlas, `${path}.lacks names`, 'item', lacks);
    yield* missing(atlas, `${path}.flags names`, 'flag', Object.keys(flags));
    for (const item of lacks) if (has.includes(item)) yield `${path} both has and lacks item ${item}`;
    for (const [flag, wanted] of Object.entries(flags)) {
      const [min, max] = rangeOf(wanted);
      if (min > max) yield `${path}.flags.${flag}.min is more than its max`;
    }
  }
}

function* faultyLeads({ world, rooms }: Atlas): Generator<string> {
  const owners = [
    ...world.rooms.map(({ id, scenery }, i) => ({ path: `rooms.${i}`, room: id, scenery })),
    ...world.items.map(({ room = 0, scenery }, i) => ({ path: `items.${i}`, room, scenery })),
  ];
  for (const { path, room, scenery = [] } of owners) {
    for (const [i, { leads }] of scenery.entries()) {
      if (leads && rooms.has(Number(room)) && !exitOf(rooms.get(Number(room)), leads))
        yield `${path}.scenery.${i}.leads is ${leads}, but room ${room} has no such exit`;
    }
  }
}

function* faultyItems({ world, treasures, characters }: Atlas): Generator<string> {
  const why = world.items.length > 0 ? 'items are all tools' : 'items is empty';
  if (world.goal && treasures.length === 0) yield `${why}, so there is nothing to deliver`;
  else if (world.goal && world.items.every(({ tool, room }) => tool || room === world.goal)) {
    yield 'every item starts in the goal, so there is nothing to do';
  }
  for (const [i, item] of world.items.entries()) {
    const isGiven = characters.some(({ gives }) => gives === item.id);
    const isMade = isGiven || isPut(world, item.id);
    if (!isMade && !item.room) yield `items.${i}.room is missing, and no action or character gives item ${item.id}`;
    if (isGiven && item.room) yield `items.${i}.room must be left out, as a character gives item ${item.id}`;
    const reason = isGiven ? `a character gives item ${item.id}` : `item ${item.id} starts in no room`;
    for (const field of isGiven || typeof item.room !== 'number' ? (['inPlace', 'gone', 'scenery'] as const) : []) {
      if (item[field] !== undefined) yield `items.${i}.${field} must be left out, as ${reason}`;
    }
  }
}

/** Whether some action puts an item anywhere. */
function isPut({ actions = [] }: World, item: string): boolean {
  return actions.some((action) => Object.entries(action.do?.put ?? {}).some(([id, place]) => id === item && place));
}

function* faultyTrades({ items, treasures, characters }: Atlas): Generator<string> {
  for (const [i, { room, wants, gives }] of characters.entries()) {
    const earlier = characters.slice(0, i);
    const [wanted, given] = [`characters.${i}.wants is item ${wants}`, `characters.${i}.gives is item ${gives}`];
    if (!items.has(wants)) yield `${wanted}, which does not exist`;
    else if (treasures.includes(wants)) yield `${wanted}, which must have "tool": true, as it is never given back`;
    if (earlier.some((other) => other.room === room && other.wants === wants)) {
      yield `${wanted}, which another character in room ${room} wants`;
    }
    if (!items.has(gives)) yield `${given}, which does not exist`;
    else if (gives === wants) yield `${given}, which is also what it wants`;
    if (earlier.some((other) => other.gives === gives)) yield `${given}, which another character gives`;
  }
}

/** Checks what sets each action off: its verbs and nouns, or its passwords. */
function* faultyTriggers(atlas: Atlas): Generator<string> {
  for (const [i, { verb = [], on, with: second, says }] of (atlas.world.actions ?? []).entries()) {
    const [path, mains] = [`actions.${i}`, [verb].flat().map(mainWord)];
    if (mains.length === 0 && !says) yield `${path} needs "verb" or "says"`;
    if (says && (on || second || mains.length > 0)) yield `${path}.says cannot go with "verb", "on" or "with"`;
    for (const [j, word] of [says ?? []].flat().entries())
      if (!spoken(word)) yield `${path}.says.${j} has no letter or digit`;
    for (const main of mains) {
      if (passiveVerbs.includes(main)) yield `${path}.verb means "${main}", which no action can answer`;
    }
    const needsNoun = second || mains.some((main) => /^(go|take|drop|examine|give|put)$/.test(main));
    const isWay = allDirections.some((way) => way === on) && mains.every((main) => main === 'go' || main === '*');
    const isMove = isWay || mains.includes('go');
    if (!on && needsNoun) yield `${path}.on is missing`;
    if (on && on !== '*' && !isWay) {
      if (isMove) yield `${path}.on must be a direction or "*" for "go" and its synonyms, with no other verb`;
      else yield* faultyNoun(atlas, `${path}.on`, on);
    }
    if (second && isMove) yield `${path}.with cannot go with a direction`;
    else if (second) yield* faultyNoun(atlas, `${path}.with`, second);
  }
}

/** A noun must be an item's id or the name of scenery, and not both. */
function faultyNoun({ world, items, characters }: Atlas, path: string, noun: string): string[] {
  const scenery = [...characters, ...[...world.rooms, ...world.items].flatMap<Scenery>((owner) => owner.scenery ?? [])];
  const isScenery = scenery.some(({ name }) => name === noun);
  if (items.has(noun) && isScenery) return [`${path} is "${noun}", which names both an item and scenery`];
  if (items.has(noun) || isScenery) return [];
  const isMeant = ({ name, words = [] }: Scenery): boolean => [name, ...words].map(spoken).includes(spoken(noun));
  const meant = world.items.find(isMeant)?.id ?? scenery.find(isMeant)?.name;
  return [`${path} ${meant ? `must be written "${meant}"` : `is "${noun}", which is no item, scenery or character`}`];
}

function* faultyEffects(atlas: Atlas): Generator<string> {
  for (const [i, action] of (atlas.world.actions ?? []).entries()) {
    const { set = {}, add = {}, put = {}, go } = action.do ?? {};
    const rooms = Object.values(put).filter((place) => typeof place === 'number');
    yield* missing(atlas, `actions.${i}.do.set names`, 'flag', Object.keys(set));
    yield* missing(atlas, `actions.${i}.do.add names`, 'flag', Object.keys(add));
    yield* missing(atlas, `actions.${i}.do.put names`, 'item', Object.keys(put));
    yield* missing(atlas, `actions.${i}.do.put names`, 'room', rooms);
    yield* missing(atlas, `actions.${i}.do.go names`, 'room', [go]);
  }
}

/** Each name must stand for one item. */
function* clashingNames({ world }: Atlas): Generator<string> {
  const owners = new Map<string, string>();
  for (const item of world.items) {
    for (const name of namesOf(item)) {
      const key = keyOf(wordsOf(name), articles);
      const owner = owners.get(key) ?? item.id;
      owners.set(key, owner);
      if (/^(all|everything)$/.test(key)) yield `"${name}" cannot name item ${item.id}, as it means something else`;
      else if (owner !== item.id) yield `"${name}" names both item ${owner} and item ${item.id}`;
    }
  }
}

function* unknownVerbs(atlas: Atlas): Generator<string> {
  // Released worlds may have a reply named `constructor` or `prototype`, which was ignored.
  const allowed = new Set([...replyVerbs, ...atlas.verbs, 'constructor', 'prototype']);
  for (const [path, { replies = {} }] of partsOf(atlas.world)) {
    for (const key of Object.keys(replies).filter((key) => !allowed.has(key))) {
      const verb = verbs.get(key.toLowerCase()) ?? '';
      yield `${path}replies.${key} ${replyVerbs.includes(verb) ? `must be written "${verb}"` : 'is not a verb that takes a reply'}`;
    }
  }
}

/**
 * One walk must pass every treasure and then the goal, so of any two treasures one must lie beyond the other. This
 * ignores locks, darkness and conditions, which take a search to judge.
 */
function* outOfReach(atlas: Atlas): Generator<string> {
  const { world, rooms, items, treasures, characters } = atlas;
  const { start, goal, actions = [] } = world;
  if (actions.some((action) => action.do?.end === 'won')) return;
  if (!goal) return yield 'goal is missing, and no action has "end": "won"';
  const isSafe = (room: number): boolean => rooms.has(room) && !rooms.get(room)?.deadly;
  if (!isSafe(start) || !isSafe(goal)) return;
  const fromStart = reachable(atlas, start);
  const fetchable: { id: string; room: number; beyond: Set<number> }[] = [];
  for (const id of treasures) {
    const room = items.get(id)?.room ?? characters.find(({ gives }) => gives === id)?.room;
    if (typeof room !== 'number' || !isSafe(room) || isPut(world, id)) continue;
    const beyond = reachable(atlas, room);
    const apart = fetchable.find((other) => !other.beyond.has(room) && !beyond.has(other.room));
    if (!fromStart.has(room)) yield `item ${id} is out of reach: no route leads from the start to room ${room}`;
    else if (!beyond.has(goal)) yield `item ${id} is out of reach: no route leads from room ${room} to the goal`;
    else if (apart) yield `item ${id} is out of reach: no one route passes both it and item ${apart.id}`;
    else fetchable.push({ id, room, beyond });
  }
}

function refuse(faults: readonly string[]): never {
  const more = faults.length - MAX_FAULTS_LISTED;
  const listed = faults.slice(0, MAX_FAULTS_LISTED).join('; ');
  throw new GameError('invalid-world', `bad world: ${listed}${more > 0 ? `; and ${more} more` : ''}`);
}
