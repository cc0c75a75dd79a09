// What holds in a state, and what the player can see of it.

import { type Atlas, exitOf, lockId } from './atlas';
import { MAX_FLAG } from './evolve';
import type { Scene, AdventureState as State } from './types';
import type { Condition, Direction } from './world';

/** The least and the greatest value that a condition allows a flag. */
export function rangeOf(wanted: NonNullable<Condition['flags']>[string]): [min: number, max: number] {
  return typeof wanted === 'number' ? [wanted, wanted] : [wanted.min ?? 0, wanted.max ?? MAX_FLAG];
}

/** Whether a condition holds for a player in `room`. */
export function holds(condition: Condition | undefined, state: State, room: number = state.room): boolean {
  if (!condition) return true;
  const isCarried = (item: string): boolean => state.items[item] === 'carried';
  if (condition.in?.includes(room) === false) return false;
  if (condition.has?.every(isCarried) === false || condition.lacks?.some(isCarried)) return false;
  return Object.entries(condition.flags ?? {}).every(([flag, wanted]) => {
    const [value, [min, max]] = [state.flags?.[flag] ?? 0, rangeOf(wanted)];
    return value >= min && value <= max;
  });
}

/** The item that an exit needs, unless it has no lock or has been opened. */
export function keyNeeded(atlas: Atlas, { opened }: State, room: number, way: Direction): string | undefined {
  const exit = exitOf(atlas.rooms.get(room), way);
  return exit?.needs && !opened?.includes(lockId(room, exit) as string) ? exit.needs : undefined;
}

/** Whether an exit stops the player: it leads nowhere, its condition fails, or they lack the key to its lock. */
export function isShut(atlas: Atlas, state: State, room: number, way: Direction): boolean {
  const [exit, key] = [exitOf(atlas.rooms.get(room), way), keyNeeded(atlas, state, room, way)];
  return !exit?.to || !holds(exit.if, state, room) || (key !== undefined && state.items[key] !== 'carried');
}

export function isDark({ rooms, lights }: Atlas, state: State, room: number = state.room): boolean {
  const dark = rooms.get(room)?.dark;
  if (!dark || (dark !== true && !holds(dark, state, room))) return false;
  return !lights.some((light) => state.items[light] === 'carried' || state.items[light] === room);
}

export function itemsAt(atlas: Atlas, { items }: State, place: number | 'carried'): string[] {
  return atlas.ids.filter((item) => items[item] === place);
}

/** The event that tells the player of a room. */
export function scene<Type extends 'entered' | 'looked' | 'noticed'>(
  type: Type,
  atlas: Atlas,
  state: State,
  room: number = state.room,
): Scene & { type: Type } {
  const firstVisit = type === 'entered' ? !state.visited.includes(room) : state.firstVisit;
  const here = atlas.rooms.get(room);
  const exits = here?.ways.slice() ?? [];
  const dark = isDark(atlas, state, room);
  const items = dark ? [] : itemsAt(atlas, state, room);
  const untouched = items.filter((item) => state.untouched.includes(item));
  const seen = { type, room, firstVisit, exits, items, untouched };
  if (here?.isPlain) return seen;
  const locked = exits.filter((way) => keyNeeded(atlas, state, room, way) || isShut(atlas, state, room, way));
  const shown = (!dark && here?.conditional.flatMap((part, i) => (holds(part.if, state, room) ? i : []))) || [];
  return { ...seen, ...(dark && { dark }), ...(locked.length > 0 && { locked }), ...(shown.length > 0 && { shown }) };
}
