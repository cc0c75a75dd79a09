// `map` and `hint`. They name only the rooms, exits and things that the player has seen.
import { exitOf } from '../atlas';
import { commandFor } from '../commands';
import { decide } from '../decide';
import { after } from '../evolve';
import { isDark, keyNeeded } from '../scene';
import type { AdventureCommand, KnownRoom, RuleEvent } from '../types';
import type { Direction } from '../world';
import { the } from './nouns';
import { missing, type Place } from './place';
import { listOf } from './words';

const DARK_PLACE = 'a dark place';

/** Returns a function that names a visited room. One that was only ever dark keeps its secret. */
export function roomNames({ atlas, events }: Place): (room: number) => string {
  let lit: Set<number> | undefined;
  return (id) => {
    const room = atlas.rooms.get(id);
    if (room?.dark)
      lit ??= new Set(events().flatMap((event) => ('firstVisit' in event && !event.dark ? [event.room] : [])));
    return room && (!room.dark || lit?.has(id)) ? room.name : DARK_PLACE;
  };
}

export function drawMap(place: Place): string {
  const nameOf = roomNames(place);
  const lines = place.view.rooms.map((known) => {
    const { room, exits, items } = known;
    const ways = Object.entries(exits).flatMap(([way, to]) => (to ? [`${way} to ${nameOf(to)}`] : []));
    const untried = untriedWays(known);
    const notes = [
      ways.join(', '),
      untried.length > 0 && `not yet tried: ${untried.join(', ')}`,
      items.length > 0 && `holds ${itemList(place, items)}`,
    ];
    const heading = `${nameOf(room)}${room === place.view.room ? ' (you are here)' : ''}`;
    return [heading, ...notes.filter(Boolean).map((note) => `  ${note}`)].join('\n');
  });
  return lines.join('\n');
}

export function giveHint(place: Place): string {
  const { atlas, view } = place;
  const state = place.state();
  const nameOf = roomNames(place);
  const wanted = missing(place).map(({ id = '' }) => id);
  const toDeliver = wanted.filter((id) => view.inventory.includes(id));
  const visited = new Set(view.rooms.map(({ room }) => room));
  const isUnseen = (room: number): boolean => nameOf(room) === DARK_PLACE;
  const isNew = (item: string): boolean => wanted.includes(item) || state.untouched.includes(item);
  const takeAdvice = ({ room, items }: KnownRoom, where: string, test: (item: string) => boolean): string | false => {
    const isDelivered = (item: string): boolean => room === view.goal && atlas.treasures.includes(item);
    const canTake = (item: string): boolean =>
      after(atlas, state, eventsIn(place, room, { type: 'take', item })).items[item] === 'carried';
    const takeable = items.filter((item) => test(item) && !isDelivered(item) && canTake(item));
    return takeable.length > 0 && `You could take ${itemList(place, takeable)} ${where}.`;
  };
  // A hint sends the player neither to their death, nor to where they have been.
  const untried = (known: KnownRoom): Direction[] =>
    untriedWays(known).filter((way) => {
      const to = exitOf(atlas.rooms.get(known.room), way)?.to ?? 0;
      return !visited.has(to) && !atlas.rooms.get(to)?.deadly;
    });
  const passable = (known: KnownRoom, withKey: boolean): Direction[] =>
    untried(known).filter(
      (way) => arrival(place, known.room, way) && !!keyNeeded(atlas, state, known.room, way) === withKey,
    );
  const traders = (room: number) =>
    isUnseen(room) ? [] : (atlas.rooms.get(room)?.characters ?? []).filter(({ wants }) => !view.given?.includes(wants));

  // Each gives advice about a room, or nothing. The first that has any, for the nearest room, is told.
  const advisers: ((known: KnownRoom, where: string) => string | false | undefined)[] = [
    ({ room }, where) =>
      room === view.goal &&
      toDeliver.length > 0 &&
      (room === view.room || toDeliver.length === wanted.length) &&
      `What you carry is wanted ${where}: drop ${itemList(place, toDeliver)}.`,
    (known, where) => takeAdvice(known, where, isNew),
    (known, where) =>
      passable(known, false).length > 0 &&
      `You have not yet tried going ${listOf(passable(known, false), 'or')} ${where}.`,
    (known, where) => passable(known, true).length > 0 && `Something that you carry may clear the way ${where}.`,
    ({ room }, where) =>
      traders(room).some(({ wants }) => view.inventory.includes(wants)) &&
      `Somebody ${where} might like something that you carry.`,
    ({ room }, where) => isUnseen(room) && !isDark(atlas, state, room) && `You would now see more ${where}.`,
    (known, where) => (isUnseen(known.room) ? undefined : puzzleIn(place, known, where)),
    ({ room }) =>
      room === view.room &&
      place.isStuck() &&
      'The adventure can no longer be won from here. You will need to undo, or restart.',
    (known, where) => takeAdvice(known, where, (item) => !isNew(item)),
    ({ room }, where) => isUnseen(room) && `There may be more to see ${where}, if it were not dark.`,
    ({ room }, where) => traders(room).map((trader) => `It may be worth talking to ${the(trader)} ${where}.`)[0],
    (known, where) => untried(known).length > 0 && `There is still a blocked way ${where}.`,
  ];
  if (view.dark && atlas.lights.length > 0) return 'You will find nothing here without a light.';
  const routes = firstSteps(place);
  for (const advise of advisers) {
    for (const [known, way] of routes) {
      const advice = advise(known, way ? `in ${nameOf(known.room)}` : 'here');
      if (advice) return way ? `${advice} To get there, start by going ${way}.` : advice;
    }
  }
  return 'Nothing that you have seen offers a plain way on. Look closely at things, and try them together.';
}

/** Points to an action that would work now, has an effect, and has not been done. It never gives the verb or a password. */
function puzzleIn(place: Place, { room, items }: KnownRoom, where: string): string | undefined {
  const { atlas, view } = place;
  const done = new Set(place.events().map((event) => event.type === 'acted' && event.action));
  for (const trigger of atlas.triggers) {
    const { action, verb, on = '*', word } = trigger;
    if (!action.do || done.has(action.id) || verb === 'take') continue;
    // There must be something to point to: a thing in sight, or the room of a password.
    const item = atlas.items.get(on);
    const isSeen = word ? action.if?.in : on !== '*' && (!item || [...items, ...view.inventory].includes(on));
    const command = isSeen && commandFor(atlas, trigger);
    const events = command ? eventsIn(place, room, command) : [];
    const works = events[0]?.type === 'acted' && events[0].action === action.id;
    if (!works || events.some(({ type }) => type === 'lost')) continue;
    const thing = item ?? place.lexicon.scenery.find(({ name }) => name === on);
    return thing
      ? `Something could be done with ${the(thing)} ${where}.`
      : `The right words might do something ${where}.`;
  }
  return undefined;
}

/** What the rules would answer to a command, if the player were in a room. */
function eventsIn(place: Place, room: number, command: AdventureCommand): RuleEvent[] {
  return decide(place.atlas, { ...place.state(), room }, command);
}

/** The room that a move from a room would now lead to, unless it fails or loses the game. */
function arrival(place: Place, room: number, direction: Direction): number | undefined {
  const events = eventsIn(place, room, { type: 'move', direction });
  return events.some(({ type }) => type === 'lost')
    ? undefined
    : events.find((event) => event.type === 'entered')?.room;
}

/** The visited rooms that can be walked to, nearest first, each with the first step towards it. */
function firstSteps(place: Place): Map<KnownRoom, Direction | undefined> {
  const byId = new Map(place.view.rooms.map((known) => [known.room, known]));
  const routes = new Map<KnownRoom, Direction | undefined>([[byId.get(place.view.room) as KnownRoom, undefined]]);
  for (const [known, first] of routes) {
    for (const way of Object.keys(known.exits) as Direction[]) {
      const next = byId.get(arrival(place, known.room, way) ?? 0);
      if (next && !routes.has(next)) routes.set(next, first ?? way);
    }
  }
  return routes;
}

function untriedWays({ exits }: KnownRoom): Direction[] {
  return (Object.keys(exits) as Direction[]).filter((way) => exits[way] === null);
}

function itemList({ lexicon }: Place, ids: readonly string[]): string {
  return listOf(lexicon.items.filter(({ id = '' }) => ids.includes(id)).map(the));
}
