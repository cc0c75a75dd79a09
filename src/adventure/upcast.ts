import * as v from 'valibot';
import type { StoredEntry } from '../define/index';
import { acted } from './actions';
import type { Atlas } from './atlas';
import { setUp } from './decide';
import { after, initialState } from './evolve';
import { scene } from './scene';
import { eventSchema } from './schemas';
import { tally, victory } from './score';
import type { RuleEvent as Event, AdventureState as State } from './types';

/**
 * Reads an entry that an older version of a world stored. What the player did still stands. The goal, the top score, the
 * starting place of each item and the effects of each action become today's, and what is gone is left out. Given the
 * state before the entry, it also tells rooms and scores as they are today. With no context it must not change, since
 * stored logs are verified against that: see old-formats/rules.ts.
 *
 * `notice` gives the events that describe the room again, if the entry has changed it.
 */
export function upcast(
  atlas: Atlas,
  notice: (before: State, events: readonly Event[]) => Event[],
  entry: StoredEntry,
  from: number,
  context?: { readonly state?: State | undefined },
): StoredEntry {
  // A house rule inherits this function. It may raise the version by itself, and add commands and events of its own.
  if (from >= (atlas.world.rulesVersion ?? 1)) return entry;
  const { type, item } = Object(entry.command);
  const isGone = ['take', 'drop', 'examine', 'give'].includes(type) && !atlas.items.has(String(item));
  const command = isGone && { command: { type: 'look' } };
  const before = context?.state;
  // Today's world may have been won sooner than the old one.
  if (before && before.status !== 'playing' && type !== 'score' && type !== 'inventory') {
    return { ...entry, ...command, events: [{ type: 'refused', reason: 'game-over' }] };
  }

  const events: Event[] = [];
  let state = before;
  for (const stored of entry.events) {
    const today = v.is(eventSchema, stored) ? upcastEvent(atlas, stored, state) : [stored as unknown as Event];
    if (context && today[0]?.type === 'adventureBegan') state = initialState(atlas, today[0]);
    state &&= after(atlas, state, today);
    events.push(...today);
  }
  if (before && state) events.push(...victory(atlas, state, events));
  if (before) events.push(...notice(before, events));
  return { ...entry, ...command, events } as StoredEntry;
}

function upcastEvent(atlas: Atlas, event: Event, state: State | undefined): Event[] {
  const exists = (id: string): boolean => atlas.items.has(id);
  const isCarried = (id: string): boolean | undefined => state && state.items[id] === 'carried';
  const take = (item: string, room: number): Event[] =>
    exists(item) && !isCarried(item) ? [{ type: 'taken', item, room }] : [];
  switch (event.type) {
    case 'adventureBegan': {
      const [began, ...placed] = setUp(atlas).slice(0, -1);
      return [{ ...began, room: event.room } as Event, ...placed];
    }
    case 'itemPlaced':
    case 'noticed':
      return [];
    case 'entered':
    case 'looked':
      if (state) return [scene(event.type, atlas, state, event.room)];
      return [{ ...event, items: event.items.filter(exists), untouched: event.untouched.filter(exists) }];
    case 'inventoryListed':
      return [{ ...event, items: event.items.filter(exists) }];
    case 'scoreTold':
    case 'won':
    case 'lost':
      return [{ ...event, ...(state && tally(atlas, state)) }];
    case 'acted': {
      const action = atlas.actions.get(event.action);
      return action ? [state ? acted(atlas, state, action) : event] : [];
    }
    case 'taken':
      return take(event.item, event.room);
    case 'traded': {
      const { room, item, received } = event;
      if (atlas.characters.some(({ wants, gives }) => wants === item && gives === received)) return [event];
      // The trade has changed. The player keeps both items, since today's trade may need the one that they gave.
      return take(received, room);
    }
    default:
      if (event.type === 'dropped' && isCarried(event.item) === false) return [];
      return 'item' in event && !exists(event.item) ? [] : [event];
  }
}
