import type { Direction, World, WorldItem, WorldRoom } from './types';

export const directions: readonly Direction[] = ['north', 'south', 'east', 'west'];

/** A world, indexed. */
export interface Atlas {
  readonly world: World;
  readonly rooms: ReadonlyMap<number, WorldRoom>;
  readonly items: ReadonlyMap<string, WorldItem>;
  /** The items' ids, in the world's order, which is the order of every list in an event. */
  readonly ids: readonly string[];
  /** A point for each room within reach, and one for each item. */
  readonly maxScore: number;
}

export function createAtlas(world: World): Atlas {
  const rooms = new Map(world.rooms.map((room) => [room.id, room]));
  const items = new Map(world.items.map((item) => [item.id, item]));
  return { world, rooms, items, ids: [...items.keys()], maxScore: reachable(rooms, world.start).size + items.size };
}

/** The rooms that can be walked to from `start`, itself included. */
export function reachable(rooms: Atlas['rooms'], start: number): Set<number> {
  const reached = new Set([start]);
  for (const room of reached) {
    for (const next of Object.values(rooms.get(room)?.exits ?? {})) if (next !== undefined) reached.add(next);
  }
  return reached;
}
