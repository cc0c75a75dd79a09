import type { StoredEntry } from '../define/index';
import type { Atlas } from './atlas';
import { setUp } from './decide';

type Stored = StoredEntry['events'][number];

/**
 * Reads an entry that an older version of a world stored. What the player did still stands. The goal, the top score and
 * the starting place of each item become today's, so that new items exist, and items that are gone are left out.
 */
export function upcast(atlas: Atlas, { command, events }: StoredEntry): StoredEntry {
  const exists = (id: unknown): boolean => id === undefined || atlas.items.has(String(id));
  const kept = events.flatMap((event): Stored[] => {
    if (event.type === 'itemPlaced' || !exists(event.item) || !exists(event.received)) return [];
    if (event.type === 'adventureBegan') {
      const placed = setUp(atlas).filter((today) => today.type === 'itemPlaced');
      return [{ ...event, goal: atlas.world.goal, maxScore: atlas.maxScore }, ...placed];
    }
    const { items, untouched } = event;
    return [
      {
        ...event,
        ...(Array.isArray(items) && { items: items.filter(exists) }),
        ...(Array.isArray(untouched) && { untouched: untouched.filter(exists) }),
      },
    ];
  });
  return command ? { command: exists(command.item) ? command : { type: 'look' }, events: kept } : { events: kept };
}
