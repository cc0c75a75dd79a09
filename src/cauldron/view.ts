import { type Draft, GameError } from '../define/index';
import { opening } from './evolve';
import type { AdventureEvent, CauldronView, KnownRoom } from './types';

type View = Draft<CauldronView<string>>;

export function initialView(first: AdventureEvent): CauldronView<string> {
  const { room, goal, maxScore } = opening(first);
  return { room, exits: [], items: [], inventory: [], rooms: [], goal, score: 0, maxScore, turn: 0, status: 'playing' };
}

export function evolveView(view: View, event: AdventureEvent): void {
  switch (event.type) {
    case 'moved':
      here(view).exits[event.direction] = event.room;
      view.room = event.room;
      view.turn++;
      break;
    case 'entered':
      view.exits = [...event.exits];
      view.items = [...event.items];
      if (event.firstVisit) discover(view);
      else here(view).items = [...event.items];
      break;
    case 'taken':
      view.inventory.push(event.item);
      leave(
        view,
        view.items.filter((item) => item !== event.item),
      );
      break;
    case 'dropped':
      view.inventory = view.inventory.filter((item) => item !== event.item);
      leave(view, [...view.items, event.item]);
      break;
    case 'won':
      view.status = 'won';
      break;
    default:
      event.type satisfies
        | 'adventureBegan'
        | 'itemPlaced'
        | 'looked'
        | 'examined'
        | 'inventoryListed'
        | 'scoreTold'
        | 'refused';
  }
}

function discover(view: View): void {
  const exits = Object.fromEntries(view.exits.map((direction) => [direction, null]));
  view.rooms.push({ room: view.room, exits, items: [...view.items] });
  view.score += 1 + (view.room === view.goal ? view.items.length : 0);
}

/** A turn that leaves these items on the floor. */
function leave(view: View, items: string[]): void {
  if (view.room === view.goal) view.score += items.length - view.items.length;
  view.items = items;
  here(view).items = [...items];
  view.turn++;
}

function here(view: View): Draft<KnownRoom<string>> {
  const known = view.rooms.find(({ room }) => room === view.room);
  if (known) return known;
  throw new GameError('invalid-events', `no event tells of the first visit to room ${view.room}`);
}
