import { type Draft, GameError } from '../define/index';
import type { Atlas } from './atlas';
import { opening } from './evolve';
import type { AdventureView, KnownRoom, RuleEvent, Scene } from './types';

type View = Draft<AdventureView>;

export function initialView(first: RuleEvent): AdventureView {
  const { room, goal, maxScore, carried = [] } = opening(first);
  const known = { room, exits: [], items: [], inventory: [...carried], rooms: [], ...(goal && { goal }) };
  return { ...known, score: 0, maxScore, turn: 0, status: 'playing' };
}

export function evolveView(atlas: Atlas, view: View, event: RuleEvent): void {
  switch (event.type) {
    case 'moved':
      here(view).exits[event.direction] = event.room;
      view.room = event.room;
      view.turn++;
      break;
    case 'sent':
      if (event.direction) here(view).exits[event.direction] = event.room;
      view.room = event.room;
      break;
    case 'acted':
      if (!atlas.actions.get(event.action)?.do) break;
      view.inventory = [...view.inventory.filter((item) => !event.lost.includes(item)), ...event.gained];
      if (event.points > 0) view.points = (view.points ?? 0) + event.points;
      for (const known of view.rooms) known.items = known.items.filter((item) => !event.gained.includes(item));
      view.items = view.items.filter((item) => !event.gained.includes(item));
      rescore(atlas, view);
      view.turn++;
      break;
    case 'entered':
      if (event.firstVisit) view.rooms.push({ room: view.room, exits: {}, items: [] });
      see(atlas, view, event);
      if (event.firstVisit) rescore(atlas, view);
      break;
    case 'looked':
    case 'noticed':
      if (summary(view) !== summary(event)) see(atlas, view, event);
      break;
    case 'taken':
      view.inventory.push(event.item);
      setFloor(atlas, view, without(here(view).items, event.item));
      view.turn++;
      break;
    case 'dropped':
      view.inventory = without(view.inventory, event.item);
      setFloor(atlas, view, [...here(view).items, event.item]);
      view.turn++;
      break;
    case 'traded':
      view.inventory = [...without(without(view.inventory, event.item), event.received), event.received];
      view.given = [...(view.given ?? []), event.item];
      view.turn++;
      break;
    case 'won':
      Object.assign(view, { status: 'won', score: Math.min(event.score, view.maxScore) });
      break;
    case 'lost':
      Object.assign(view, { status: 'lost', score: Math.min(event.score, view.maxScore), exits: [], items: [] });
      delete view.dark;
      delete view.locked;
      delete view.shown;
      break;
    default:
      event.type satisfies
        | 'adventureBegan'
        | 'itemPlaced'
        | 'unlocked'
        | 'examined'
        | 'inventoryListed'
        | 'scoreTold'
        | 'nothingHappened'
        | 'refused';
  }
}

function see(atlas: Atlas, view: View, { exits, items, dark, locked, shown }: Scene): void {
  const known = here(view);
  for (const direction of exits) known.exits[direction] ??= null;
  view.exits = [...exits];
  if (locked?.length) view.locked = [...locked];
  else delete view.locked;
  if (dark) view.dark = true;
  else delete view.dark;
  if (shown) view.shown = [...shown];
  else delete view.shown;
  setFloor(atlas, view, [...(dark ? known.items : items)]);
}

/** Records what lies in this room. In the dark the player remembers it, but does not see it. */
function setFloor(atlas: Atlas, view: View, items: string[]): void {
  here(view).items = items;
  view.items = view.dark ? [] : [...items];
  if (view.room === view.goal) rescore(atlas, view);
}

function rescore({ treasures }: Atlas, view: View): void {
  const delivered = view.rooms.find(({ room }) => room === view.goal)?.items.filter((id) => treasures.includes(id));
  // After a world has changed, the player may have visited a room that is no longer worth a point.
  view.score = Math.min(view.maxScore, view.rooms.length + (delivered?.length ?? 0) + (view.points ?? 0));
}

function summary({ exits, items, dark, locked, shown }: Omit<Scene, 'firstVisit' | 'untouched'>): string {
  return JSON.stringify([exits, [...items].sort(), dark, locked, shown]);
}

function without(items: readonly string[], item: string): string[] {
  return items.filter((other) => other !== item);
}

function here(view: View): Draft<KnownRoom> {
  const known = view.rooms.find(({ room }) => room === view.room);
  if (known) return known;
  throw new GameError('invalid-events', `no event tells of the first visit to room ${view.room}`);
}
