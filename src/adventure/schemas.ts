import * as v from 'valibot';
import { allDirections } from './atlas';
import type { RuleEvent } from './types';
import { itemId as id, roomId as room } from './world-schema';

const direction = v.picklist(allDirections);
const items = v.array(id);
const points = v.pipe(v.number(), v.integer(), v.minValue(0));
const scene = {
  room,
  firstVisit: v.boolean(),
  exits: v.array(direction),
  items,
  untouched: items,
  dark: v.exactOptional(v.literal(true)),
  locked: v.exactOptional(v.array(direction)),
  shown: v.exactOptional(v.array(points)),
};
const refused = v.literal('refused');

const anyEvent = v.variant('type', [
  v.strictObject({
    type: v.literal('adventureBegan'),
    room,
    goal: v.exactOptional(room),
    maxScore: points,
    carried: v.exactOptional(items),
  }),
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
  v.strictObject({ type: v.literal('unlocked'), room, direction, to: room, item: id }),
  v.strictObject({ type: v.literal('traded'), room, item: id, received: id }),
  v.strictObject({ type: v.literal('lost'), room, score: points, maxScore: points }),
  v.strictObject({ type: v.literal('acted'), action: id, gained: items, lost: items, points }),
  v.strictObject({ type: v.literal('sent'), room, direction: v.exactOptional(direction) }),
  v.strictObject({ type: v.literal('noticed'), ...scene }),
  v.strictObject({ type: v.literal('nothingHappened') }),
  v.variant('reason', [
    v.strictObject({ type: refused, reason: v.literal('locked'), room, direction }),
    v.strictObject({ type: refused, reason: v.literal('no-exit'), direction }),
    v.strictObject({
      type: refused,
      reason: v.picklist(['not-here', 'not-carried', 'already-carried', 'not-wanted']),
      item: id,
    }),
    v.strictObject({ type: refused, reason: v.picklist(['nothing-here', 'nothing-carried', 'dark']) }),
  ]),
]);

/** Every event, in the form that a JSON Schema can be made from. */
export const anyEventSchema: v.GenericSchema<RuleEvent> = anyEvent;

// A variant tries its options one by one, which would be most of the cost of reading a log.
const byType = new Map<unknown, v.GenericSchema<RuleEvent>>();
for (const option of anyEvent.options) if ('entries' in option) byType.set(option.entries.type.literal, option);

export const eventSchema: v.GenericSchema<RuleEvent> = v.config(
  v.lazy((value) => byType.get(Object(value).type) ?? anyEvent),
  { abortEarly: true },
);
