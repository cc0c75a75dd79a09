import * as v from 'valibot';
import { directions } from './cave';
import type { HuntEvent, WumpusOptions } from './types';

function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = ({ received }: v.BaseIssue<unknown>): string =>
    `must be a whole number from ${min} to ${max}, not ${received}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** An object with these fields and no others. */
function fields<const Entries extends v.ObjectEntries>(entries: Entries) {
  const names = Object.keys(entries).join(', ');
  return v.strictObject(entries, ({ expected }) =>
    expected === 'Object'
      ? `must be an object of ${names}`
      : expected === 'never'
        ? `is not one of ${names}`
        : 'is missing',
  );
}

const side = wholeNumber(3, 100);
const edges = v.picklist(['wrap', 'walls'], ({ received }) => `must be "wrap" or "walls", not ${received}`);
const start = v.picklist(['anywhere', 'quiet'], ({ received }) => `must be "anywhere" or "quiet", not ${received}`);
const hazards = wholeNumber(0, 4999);
const arrows = wholeNumber(1, 100);
const room = wholeNumber(1, 10_000);
const rooms = v.array(room, ({ received }) => `must be an array of rooms, not ${received}`);
const direction = v.picklist(directions);
const walls = v.array(direction);
const cave = { width: side, height: side, edges };
const layout = { player: room, wumpus: room, pits: rooms, bats: rooms };

export const optionsSchema: v.GenericSchema<WumpusOptions> = v.config(
  v.partial(fields({ ...cave, pits: hazards, bats: hazards, arrows, start, layout: fields(layout) })),
  { abortEarly: true },
);

const event = <Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  fields({ type: v.literal(type), ...entries });

const events = [
  event('caveDealt', { ...cave, arrows, ...layout }),
  event('huntBegan', { ...cave, pitCount: hazards, batCount: hazards, arrows, room }),
  event('moved', { direction, room }),
  event('entered', { room, footprints: v.boolean(), walls }),
  event('looked', { room, walls }),
  event('sensed', { room, flutter: v.boolean(), stench: v.boolean(), draft: v.boolean() }),
  event('snatched', { room }),
  event('batRoosted', { from: room, to: room }),
  event('dropped', { room }),
  event('arrowLoosed', { direction, target: room, arrowsLeft: wholeNumber(0, 99) }),
  event('wumpusWoke', {}),
  event('wumpusMoved', { from: room, to: room }),
  event('caveRevealed', { ...cave, ...layout }),
  event('won', {}),
  event('lost', { cause: v.picklist(['wumpus', 'pit', 'arrows']) }),
  event('refused', { reason: v.literal('wall'), direction }),
];

/** One schema for each type of event. */
export const eventSchemas: readonly v.GenericSchema<HuntEvent>[] = events;

// `v.variant` would try the schemas one by one, which would be most of the cost of reading a log.
const byType = new Map<unknown, v.GenericSchema<HuntEvent>>(events.map((one) => [one.entries.type.literal, one]));
const unknownEvent = v.object({ type: v.never('there is no such event') }, 'there is no such event');

export const eventSchema: v.GenericSchema<unknown, HuntEvent> = v.config(
  v.lazy((value) => byType.get(Object(value).type) ?? unknownEvent),
  { abortEarly: true },
);
