import * as v from 'valibot';
import { directions } from './atlas';
import type { AdventureEvent, World } from './types';

const room = v.pipe(v.number(), v.integer(), v.minValue(1));
const prose = v.pipe(v.string(), v.nonEmpty(), v.maxLength(10_000));
const label = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const id = v.pipe(label, v.regex(/^[a-z][a-z0-9-]*$/, 'must be small letters, digits and hyphens, from a letter'));
const exit = v.optional(room);

export const worldSchema: v.GenericSchema<World> = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal('wumpus-cauldron-world'),
  version: v.literal(1),
  name: label,
  start: room,
  goal: room,
  opening: v.optional(prose),
  ending: prose,
  rooms: v.pipe(
    v.array(
      v.strictObject({
        id: room,
        name: label,
        exits: v.strictObject({ north: exit, south: exit, east: exit, west: exit }),
        description: prose,
        firstVisit: v.optional(prose),
        laterVisits: v.optional(prose),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(1000),
  ),
  items: v.pipe(
    v.array(
      v.strictObject({
        id,
        name: label,
        words: v.optional(v.pipe(v.array(label), v.maxLength(20))),
        room,
        description: prose,
        inPlace: v.optional(prose),
        gone: v.optional(prose),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(100),
  ),
});

const direction = v.picklist(directions);
const items = v.array(id);
const points = v.pipe(v.number(), v.integer(), v.minValue(0));
const scene = { room, firstVisit: v.boolean(), exits: v.array(direction), items, untouched: items };
const refused = v.literal('refused');

const anyEvent = v.variant('type', [
  v.strictObject({ type: v.literal('adventureBegan'), room, goal: room, maxScore: points }),
  v.strictObject({ type: v.literal('itemPlaced'), item: id, room }),
  v.strictObject({ type: v.literal('moved'), direction, room }),
  v.strictObject({ type: v.literal('entered'), ...scene }),
  v.strictObject({ type: v.literal('looked'), ...scene }),
  v.strictObject({ type: v.literal('taken'), item: id, room }),
  v.strictObject({ type: v.literal('dropped'), item: id, room }),
  v.strictObject({ type: v.literal('examined'), item: id }),
  v.strictObject({ type: v.literal('inventoryListed'), items }),
  v.strictObject({ type: v.literal('scoreTold'), score: points, maxScore: points }),
  v.strictObject({ type: v.literal('won'), score: points, maxScore: points }),
  v.variant('reason', [
    v.strictObject({ type: refused, reason: v.literal('no-exit'), direction }),
    v.strictObject({ type: refused, reason: v.picklist(['not-here', 'not-carried', 'already-carried']), item: id }),
    v.strictObject({ type: refused, reason: v.picklist(['nothing-here', 'nothing-carried']) }),
  ]),
]);

/** Every event, in the form that a JSON Schema can be made from. */
export const anyEventSchema: v.GenericSchema<AdventureEvent> = anyEvent;

// A variant tries its options one by one, which would be most of the cost of reading a log.
const byType = new Map<unknown, v.GenericSchema<AdventureEvent>>();
for (const option of anyEvent.options) if ('entries' in option) byType.set(option.entries.type.literal, option);

export const eventSchema: v.GenericSchema<AdventureEvent> = v.config(
  v.lazy((value) => byType.get(Object(value).type) ?? anyEvent),
  { abortEarly: true },
);
