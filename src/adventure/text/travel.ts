// Finds the exit that a player means.

import { exitOf } from '../atlas';
import type { Direction } from '../world';
import { roomNames } from './guide';
import type { Thing } from './nouns';
import { exitsOf, type Place } from './place';
import { replyOf } from './remarks';
import { isGoing } from './sentence';
import { type Intent, play, refuse, remark, type Step } from './steps';
import { directionOf, directionsIn, stemsOf } from './words';

/** `north`, `climb down` and `descend`. */
export function go(place: Place, intent: Intent): Step | undefined {
  const [way] = directionsIn(intent);
  // In a room with no such exit, `get down` is only about getting off something.
  const isMeant = way && (intent.verb !== 'leave' || place.room.ways.includes(way));
  return isMeant ? walk(place, intent, way) : undefined;
}

/** `go through the door` and `walk the plank`. */
export function goBy(place: Place, intent: Intent): Step | undefined {
  const leads = sceneryOf(intent)?.leads;
  if (!leads || /^(approach|visit)$/.test(intent.typed)) return undefined;
  // To go towards a deadly exit is not yet to go through it.
  return /\bto/.test(intent.particle) && beyond(place, leads)?.deadly ? undefined : walk(place, intent, leads);
}

/** One climbs stairs, or what leads up or down. Any other way out is only climbed through or along. */
export function climb(place: Place, intent: Intent): Step | undefined {
  const thing = sceneryOf(intent);
  if (!thing) return undefined;
  const isStairs = /\b(stair|step|ladder)/.test(thing.name);
  const isPassed = isGoing(intent) || /\b(in|into|through|along|across)\b/.test(intent.particle);
  if (thing.leads) return isStairs || isPassed || isVertical(thing.leads) ? goBy(place, intent) : undefined;
  const way = directionsIn(intent).find(isVertical);
  return way && isStairs ? walk(place, intent, way) : undefined;
}

/** The stairs can be taken or used, and a ladder can be used, but a plank is neither. */
export function takeRoute(place: Place, intent: Intent): Step | undefined {
  const { name = '' } = sceneryOf(intent) ?? {};
  const isRoute = /\b(stair|step|path|road|passage|corridor|tunnel|hoist|lift|elevator)/.test(name);
  const isMeant = intent.typed === 'use' ? isRoute || /\b(ladder|door)/.test(name) : isRoute && intent.typed === 'take';
  return isMeant ? goBy(place, intent) : undefined;
}

/** `enter`, and `go to the garden` where one exit leads to a room of that name. */
export function enterRoom(place: Place, intent: Intent): Step | undefined {
  const { room } = place;
  if (intent.objects.length === 0)
    return intent.verb === 'enter' && room.exits.in ? walk(place, intent, 'in') : undefined;
  const thing = sceneryOf(intent);
  if (!thing || thing.leads) return undefined;
  if (isCalled(room.name, thing)) return thing.kind === 'mentioned' ? remark('You are there already.') : undefined;
  const [way, rival] = room.ways.filter(
    (way) => isCalled(beyond(place, way)?.name, thing) && !beyond(place, way)?.deadly,
  );
  return way && !rival ? walk(place, intent, way) : undefined;
}

/** `leave`, and `leave the hut` in a room of that name. The way out is the exit `out`, or the only one. */
export function leaveRoom(place: Place, intent: Intent): Step | undefined {
  const thing = sceneryOf(intent);
  const isRoom = thing ? thing.name === 'room' || isCalled(place.room.name, thing) : intent.objects.length === 0;
  const [only, another] = place.room.ways;
  const way = place.room.exits.out ? 'out' : intent.typed === 'leave' && !another && only;
  return isRoom && way ? walk(place, intent, way) : undefined;
}

export function goBack({ room, view, events }: Place): Step {
  const entries = events().filter((event) => event.type === 'entered');
  const previous = entries.at(-2)?.room;
  if (previous === undefined) return refuse('You have not been anywhere else yet.');
  const ways = room.ways.filter((way) => exitOf(room, way)?.to === previous);
  const direction = ways.find((way) => !view.locked?.includes(way)) ?? ways[0];
  return direction ? play({ type: 'move', direction }) : refuse('There is no going back the way that you came.');
}

export function lookTowards(place: Place, { direction, topic }: Intent): Step[] {
  const { exits = {} } = place.view.rooms.find(({ room }) => room === place.view.room) ?? {};
  return (direction ? [direction] : topic.flatMap((word) => directionOf([word]) ?? [])).map((way) => {
    const known = exits[way];
    if (known === undefined) return remark('You see nothing of note that way.');
    return remark(known ? `That way lies ${roomNames(place)(known)}.` : 'You will have to go that way to find out.');
  });
}

const isVertical = (direction: Direction): boolean => direction === 'up' || direction === 'down';

/** Takes an exit, but only if every direction in the sentence agrees with it. */
function walk(place: Place, intent: Intent, way: Direction): Step {
  // One goes "down" a level passage, unless there is a real way down.
  const isIdiom = (said: Direction): boolean => isVertical(said) && !isVertical(way) && !place.room.ways.includes(said);
  const other = directionsIn(intent).find((said) => said !== way && !isIdiom(said));
  if (other) return refuse(`That would take you ${way}, not ${other}. ${exitsOf(place)}`);
  if (place.atlas.directions.includes(way)) return play({ type: 'move', direction: way });
  const own = way === 'in' ? replyOf(place, place.room, 'enter') : undefined;
  return refuse(`${own ?? `There is no way ${way} from here.`} ${exitsOf(place)}`);
}

/** The only object, unless it is an item or has its own reply to the verb. */
function sceneryOf({ verb, objects: [thing, other] }: Intent): Thing | undefined {
  return other || thing?.id || thing?.replies?.[verb] ? undefined : thing;
}

function beyond({ atlas, room }: Place, way: Direction) {
  return atlas.rooms.get(exitOf(room, way)?.to ?? 0);
}

function isCalled(roomName: string | undefined, { name, called = name }: Thing): boolean {
  return [name, called].some((one) => stemsOf(roomName ?? '').includes(stemsOf(one).at(-1) ?? ''));
}
