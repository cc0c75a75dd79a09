import { type Draft, GameError } from '../define/index';
import { directions, neighbour } from './cave';
import type { Cave, Direction, PublicEvent, Senses, VisitedRoom, WumpusView } from './types';

export function initialView(first: PublicEvent): WumpusView {
  if (first.type !== 'huntBegan') {
    throw new GameError('invalid-events', `a hunt's view begins with "huntBegan", not "${first.type}"`);
  }
  const { width, height, edges, pitCount, batCount, room, arrows } = first;
  const cave = { width, height, edges };
  const grid = new Array<null[]>(height).fill(new Array<null>(width).fill(null));
  const exits = exitsOf(cave, room);
  return {
    cave,
    pitCount,
    batCount,
    room,
    exits,
    arrows,
    grid,
    revealed: null,
    turn: 0,
    status: 'playing',
    cause: null,
  };
}

export function evolveView(view: Draft<WumpusView>, event: PublicEvent): void {
  switch (event.type) {
    case 'moved':
      arrive(view, event.room);
      view.turn++;
      break;
    case 'dropped':
      arrive(view, event.room);
      break;
    case 'snatched':
      remember(view, event.room, null);
      break;
    case 'sensed':
      remember(view, event.room, { flutter: event.flutter, stench: event.stench, draft: event.draft });
      break;
    case 'arrowLoosed':
      view.arrows = event.arrowsLeft;
      view.turn++;
      break;
    case 'caveRevealed':
      view.revealed = { player: event.player, wumpus: event.wumpus, pits: [...event.pits], bats: [...event.bats] };
      break;
    case 'won':
      view.status = 'won';
      break;
    case 'lost':
      view.status = 'lost';
      view.cause = event.cause;
      break;
    default:
      event.type satisfies 'huntBegan' | 'entered' | 'looked' | 'wumpusWoke' | 'refused';
  }
}

export function visitedRoom(grid: WumpusView['grid'], room: number): VisitedRoom | null {
  const width = grid[0]?.length ?? 1;
  return grid[Math.floor((room - 1) / width)]?.[(room - 1) % width] ?? null;
}

function arrive(view: Draft<WumpusView>, room: number): void {
  view.room = room;
  if (view.cave.edges === 'walls') view.exits = exitsOf(view.cave, room);
}

/** Records what was sensed in a room. Given `null`, it marks the room as visited and keeps what was sensed there before. */
function remember(view: Draft<WumpusView>, room: number, senses: Senses | null): void {
  const { grid } = view;
  const known = visitedRoom(grid, room);
  if (known && (!senses || (known.senses && areSame(known.senses, senses)))) return;
  const width = grid[0]?.length ?? 1;
  const y = Math.floor((room - 1) / width);
  const row = grid[y];
  if (!row) throw new GameError('invalid-events', `room ${room} is outside the ${width} × ${grid.length} cave`);
  view.grid = replaced(grid, y, replaced(row, (room - 1) % width, { room, senses }));
}

function areSame(a: Senses, b: Senses): boolean {
  return a.flutter === b.flutter && a.stench === b.stench && a.draft === b.draft;
}

/** Returns a copy of a list with one item replaced. This fold is shallow, so it may not change the grid itself. */
function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  const copy = [...list];
  copy[index] = item;
  return copy;
}

function exitsOf(cave: Cave, room: number): Direction[] {
  return directions.filter((direction) => neighbour(cave, room, direction) !== undefined);
}
