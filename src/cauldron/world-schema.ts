import * as v from 'valibot';
import { allDirections, directions } from './atlas';
import type { AnyWorld } from './world';

export const roomId: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(1));
const prose = text(10_000);
const label = text(100);
export const itemId: v.GenericSchema<string> = v.pipe(
  label,
  v.regex(/^[a-z][a-z0-9-]*$/, 'must be small letters, digits and hyphens, from a letter'),
);

function text(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.nonEmpty(), v.maxLength(max));
}

function list<Value>(schema: v.GenericSchema<Value>, min: number, max: number): v.GenericSchema<Value[]> {
  return v.pipe(v.array(schema), v.minLength(min), v.maxLength(max));
}

const replies = v.optional(v.record(label, prose));
const thing = { name: label, words: v.optional(list(label, 0, 40)), description: prose, replies };
const when = v.optional(v.picklist(['inPlace', 'gone']));
const flag = v.optional(v.boolean());
const scenery = { ...thing, person: flag, accepts: flag, topics: replies };

// Scenery and replies are prose, which changes no log, so both formats take them.
const room = {
  id: roomId,
  name: label,
  description: prose,
  firstVisit: v.optional(prose),
  laterVisits: v.optional(prose),
  scenery: v.optional(list(v.strictObject(scenery), 0, 100)),
  replies,
};
const item = {
  id: itemId,
  ...thing,
  inPlace: v.optional(prose),
  gone: v.optional(prose),
  scenery: v.optional(list(v.strictObject({ ...scenery, when }), 0, 100)),
};
const world = {
  $schema: v.optional(v.string()),
  format: v.literal('wumpus-cauldron-world'),
  name: label,
  start: roomId,
  goal: roomId,
  opening: v.optional(prose),
  ending: prose,
  replies,
};

const version1 = v.strictObject({
  ...world,
  version: v.literal(1),
  rooms: list(
    v.strictObject({ ...room, exits: v.strictObject(v.entriesFromList(directions, v.optional(roomId))) }),
    1,
    1000,
  ),
  items: list(v.strictObject({ ...item, room: roomId }), 1, 100),
});

const lockedExit = v.strictObject({ to: roomId, needs: itemId, blocked: v.optional(prose), opens: v.optional(prose) });
const exits = v.strictObject(v.entriesFromList(allDirections, v.optional(v.union([roomId, lockedExit]))));
const afterwards = v.optional(v.strictObject({ description: prose, replies, topics: replies }));
const character = v.strictObject({ ...scenery, room: roomId, wants: itemId, gives: itemId, thanks: prose, afterwards });

const version2 = v.strictObject({
  ...world,
  version: v.literal(2),
  rulesVersion: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(Number.MAX_SAFE_INTEGER))),
  rooms: list(v.strictObject({ ...room, exits, dark: flag, deadly: v.optional(prose) }), 1, 1000),
  items: list(v.strictObject({ ...item, room: v.optional(roomId), tool: flag, light: flag }), 1, 100),
  characters: v.optional(list(character, 0, 100)),
});

/** The shape of a world in either format. */
export const worldSchema: v.GenericSchema<AnyWorld> = v.variant('version', [version1, version2]);
