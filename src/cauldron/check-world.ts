import * as v from 'valibot';
import { GameError } from '../define/index';
import { type Atlas, createAtlas, reachable } from './atlas';
import { createParse, namesOf } from './parse';
import type { World } from './types';
import { worldSchema } from './world-schema';

const MAX_FAULTS_TOLD = 20;

/** A copy of a world that can be played and won, or an error that names each fault. */
export function checkWorld(value: unknown): Atlas {
  const { format, version } = Object(value);
  if (format !== 'wumpus-cauldron-world') refuse(['it must be an object with "format": "wumpus-cauldron-world"']);
  if (typeof version === 'number' && version > 2) {
    throw new GameError(
      'newer-format',
      `this world is in format version ${version}: upgrade wumpus-cauldron to play it`,
    );
  }
  // Stopping at the first misshapen field bounds the work that a file of junk can cause.
  const shape = v.safeParse(worldSchema, value, { abortEarly: true, message: complaint });
  if (!shape.success) refuse(shape.issues.map((issue) => `${v.getDotPath(issue)?.slice(0, 100)} ${issue.message}`));

  const atlas = createAtlas(shape.output);
  const faults = [
    ...repeats(atlas.world as World),
    ...dangling(atlas),
    ...clashes(atlas.world as World),
    ...outOfReach(atlas),
  ];
  if (faults.length > 0) refuse(faults);
  return atlas;
}

function complaint({ kind, type, expected, received }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a field of a world';
  if (received === 'undefined') return 'is missing';
  if (type === 'variant') return `must be 1 or 2, not ${received.slice(0, 80)}`;
  if (type === 'non_empty' || type === 'min_length') return 'must not be empty';
  if (type === 'max_length') return `must have a length ${expected}, not ${received}`;
  return `must be ${kind === 'schema' && type !== 'literal' ? `of type ${expected}` : (expected ?? 'a whole number')}, not ${received.slice(0, 80)}`;
}

function* repeats({ rooms, items }: World): Generator<string> {
  for (const [kind, things] of Object.entries({ rooms, items })) {
    const seen = new Set<number | string>();
    for (const { id } of things) {
      if (seen.has(id)) yield `two ${kind} have the id ${id}`;
      seen.add(id);
    }
  }
}

function* dangling({ world, rooms }: Atlas): Generator<string> {
  function* need(room: number | undefined, what: string): Generator<string> {
    if (room !== undefined && !rooms.has(room)) yield `${what} room ${room}, which does not exist`;
  }
  yield* need(world.start, 'start is');
  yield* need(world.goal, 'goal is');
  for (const { id, exits } of world.rooms) {
    for (const [direction, room] of Object.entries(exits))
      yield* need(typeof room === 'object' ? room.to : room, `the ${direction} exit of room ${id} leads to`);
  }
  for (const { id, room } of world.items) yield* need(room, `item ${id} lies in`);
}

/** Each name must reach its own item through the real parser. */
function* clashes(world: World): Generator<string> {
  const parse = createParse(world);
  for (const item of world.items) {
    for (const name of namesOf(item)) {
      const parsed = parse(`take ${name}`);
      const meant = parsed.ok && parsed.command.type === 'take' ? parsed.command.item : undefined;
      if (meant === undefined) yield `"${name}" cannot name item ${item.id}, as it means something else`;
      else if (meant !== item.id) yield `"${name}" names both item ${meant} and item ${item.id}`;
    }
  }
}

/** One walk must pass every item and then the goal, so of any two items one must lie beyond the other. */
function* outOfReach({ world, rooms }: Atlas): Generator<string> {
  const { start, goal } = world;
  if (!rooms.has(start) || !rooms.has(goal)) return;
  if (world.items.every((item) => item.room === goal)) yield 'every item starts in the goal, so there is nothing to do';
  const fromStart = reachable(rooms, start);
  const fetchable: { id: string; room: number; beyond: Set<number> }[] = [];
  for (const { id, room } of (world as World).items.filter((item) => rooms.has(item.room))) {
    const beyond = reachable(rooms, room);
    const rival = fetchable.find((other) => !other.beyond.has(room) && !beyond.has(other.room));
    if (!fromStart.has(room)) yield `item ${id} is out of reach: no route leads from the start to room ${room}`;
    else if (!beyond.has(goal)) yield `item ${id} is out of reach: no route leads from room ${room} to the goal`;
    else if (rival) yield `item ${id} is out of reach: no one route passes both it and item ${rival.id}`;
    else fetchable.push({ id, room, beyond });
  }
}

function refuse(faults: readonly string[]): never {
  const untold = faults.length - MAX_FAULTS_TOLD;
  const told = faults.slice(0, MAX_FAULTS_TOLD).join('; ');
  throw new GameError('invalid-world', `bad world: ${told}${untold > 0 ? `; and ${untold} more` : ''}`);
}
