// Worlds in formats 1 and 2 have the shape of today's, with fewer fields. This folder holds all that differs. The world
// is lowered here as it loads, and rules.ts makes its game tell what the logs of those formats have stored.

import type { Basics } from '../atlas';
import type { World, WorldItem, WorldRoom } from '../world';

const compass = ['north', 'south', 'east', 'west'] as const;

/** A world as the rules read it, and its ordinary commands if it has fewer than today's. */
export function lower(world: World): [World, Basics?] {
  if (world.version > 1) return [world];
  // A program may rearrange the exits of `macbeth` without knowing of its scenery, which then leads nowhere.
  function withoutLostLeads<Owner extends WorldRoom | WorldItem>(owner: Owner, id: unknown): Owner {
    const exits = world.rooms.find((room) => room.id === id)?.exits;
    const scenery = owner.scenery?.map((one) =>
      one.leads && !exits?.[one.leads] ? { ...one, leads: undefined } : one,
    );
    return scenery ? { ...owner, scenery } : owner;
  }
  const rooms = world.rooms.map((room) => withoutLostLeads(room, room.id));
  const items = world.items.map((item) => withoutLostLeads(item, item.room));
  return [
    { ...world, rooms, items },
    { directions: compass, itemVerbs: ['take', 'drop', 'examine'] },
  ];
}
