import { type Atlas, exitOf, type Trigger } from '../atlas';
import { commandFor } from '../commands';
import { holds, keyNeeded } from '../scene';
import type { AdventureCommand as Command, AdventureState as State } from '../types';
import type { Direction } from '../world';
import { handles, outlook, overlap } from './foresight';
import { component } from './traverse';

/** A command that may be worth giving in a room, and the items that it may be worth dropping there first. */
export interface Option {
  readonly room: number;
  readonly command: Command;
  readonly loose: readonly string[];
}

/** The rooms that the player can walk to and back from, now and ever after, whatever they carry. A zone only grows. */
export interface Zone {
  /** Its rooms in ascending order, each with the ways out of it that always stay open. */
  readonly rooms: ReadonlyMap<number, readonly Direction[]>;
  readonly first: number;
  /** Every move that is no walk within the zone, every trade, and a command for each action that its flags allow. */
  readonly options: readonly Option[];
  /** The rooms in which to try leaving each awkward item. Any other room is just like one of them. */
  readonly places: ReadonlyMap<string, readonly number[]>;
  /** Where to try leaving a plain item. Any other room is no worse than one of them. */
  readonly worst: readonly number[];
}

const MAX_CACHED = 20_000;

/** Returns a function that finds the player's zone. */
export function createZones(atlas: Atlas, awkward: readonly string[]): (state: State) => Zone {
  const { rooms, triggers, world } = atlas;
  const cache = new Map<string, Zone>();
  const isLightAwkward = atlas.lights.some((light) => awkward.includes(light));
  const tries = triggers.map((trigger) => ({ trigger, command: commandFor(atlas, trigger), loose: looseFor(trigger) }));

  /** The items to try dropping just before a command. Other steps drop awkward items, so those count only as its nouns. */
  function looseFor(trigger: Trigger): string[] {
    const { action } = trigger;
    const earlier = triggers.slice(0, triggers.indexOf(trigger)).filter((other) => overlap(other, trigger));
    const inTheWay = [action.if?.lacks, ...earlier.map((other) => other.action.if?.has)].flat();
    const mayBeDark = (action.if?.in ?? [...rooms.keys()]).some((id) => rooms.get(id)?.dark);
    return atlas.ids.filter((item) => {
      const isNoun = item === trigger.on || item === trigger.with;
      if (awkward.includes(item)) return isNoun;
      return inTheWay.includes(item) || (action.do?.go && (isNoun || (mayBeDark && atlas.lights.includes(item))));
    });
  }

  /** The exits of a room that are open from now on, whatever the player carries or does. */
  function openWays(state: State, id: number): Direction[] {
    const room = rooms.get(id);
    return (room?.ways ?? []).filter((on) => {
      const exit = exitOf(room, on);
      if (keyNeeded(atlas, state, id, on) || rooms.get(exit?.to ?? 0)?.deadly) return false;
      const rivals = triggers.filter((trigger) => overlap(trigger, { verb: 'go', on }));
      const isFree = rivals.every(({ action }) => outlook(atlas, state, id, action.if) === 'never');
      return isFree && outlook(atlas, state, id, exit?.if) === 'always';
    });
  }

  function* optionsIn(state: State, id: number, walks: readonly Direction[]): Generator<Option> {
    const room = rooms.get(id);
    if (!room) return;
    const held = room.characters.map(({ gives }) => atlas.items.get(gives));
    const things = [room.characters, held, room.scenery, ...room.native.map(({ scenery }) => scenery)].flat();
    const mayBeHere = (noun = '*'): boolean =>
      noun === '*' || atlas.items.has(noun) || things.some((thing) => thing?.name === noun);
    const allowed = tries.filter(({ trigger }) => holds({ ...trigger.action.if, has: [], lacks: [] }, state, id));
    for (const direction of atlas.directions.filter((way) => !walks.includes(way))) {
      const rivals = allowed.filter(({ trigger }) => overlap(trigger, { verb: 'go', on: direction }));
      const loose = [...new Set(rivals.flatMap((rival) => rival.loose))];
      if (room.ways.includes(direction) || rivals.length > 0)
        yield { room: id, command: { type: 'move', direction }, loose };
    }
    for (const { wants } of room.characters) yield { room: id, command: { type: 'give', item: wants }, loose: [] };
    for (const { trigger, command, loose } of allowed)
      if (command && mayBeHere(trigger.on) && mayBeHere(trigger.with)) yield { room: id, command, loose };
  }

  function placesFor(state: State, item: string, ids: readonly number[]): number[] {
    // Rooms differ only in when they are dark, unless one matters to this item. That one is a kind of its own.
    const kindOf = (id: number): unknown => {
      const dark = rooms.get(id)?.dark ?? false;
      const isHandled = triggers.some(
        (other) => handles(other, item) && outlook(atlas, state, id, other.action.if) !== 'never',
      );
      const isGoal = id === world.goal && atlas.treasures.includes(item);
      return isHandled || isGoal || (dark && isLightAwkward) ? id : dark;
    };
    return [...new Map([...ids].reverse().map((id) => [kindOf(id), id])).values()];
  }

  /** A room that is always dark is the worst place. The goal is a special case, as what lies there is delivered. */
  function worstOf(ids: readonly number[]): number[] {
    const others = ids.filter((id) => id !== world.goal);
    const worst = !isLightAwkward && others.find((id) => rooms.get(id)?.dark === true);
    return worst
      ? [worst]
      : [...new Set([...ids.filter((id) => rooms.get(id)?.dark), others[0] ?? Number(world.goal)])];
  }

  function findZone(state: State): Zone {
    const beyond = (id: number, way: Direction): number => exitOf(rooms.get(id), way)?.to ?? id;
    const next = (id: number): number[] => openWays(state, id).map((way) => beyond(id, way));
    const ids = component(state.room, next).sort((a, b) => a - b);
    const walks = ids.map((id) => [id, openWays(state, id).filter((way) => ids.includes(beyond(id, way)))] as const);
    return {
      rooms: new Map(walks),
      first: ids[0] as number,
      options: walks.flatMap(([id, ways]) => [...optionsIn(state, id, ways)]),
      places: new Map(awkward.map((item) => [item, placesFor(state, item, ids)])),
      worst: worstOf(ids),
    };
  }

  return (state) => {
    const rest = `${state.opened} ${Object.values(state.flags ?? {})}`;
    let zone = cache.get(`${state.room} ${rest}`);
    if (zone) return zone;
    if (cache.size > MAX_CACHED) cache.clear();
    zone = findZone(state);
    for (const id of zone.rooms.keys()) cache.set(`${id} ${rest}`, zone);
    return zone;
  };
}
