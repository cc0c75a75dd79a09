import { type Draft, GameError } from '../core/index';
import { directions, neighbour } from './cave';
import type { Cave, Direction, HuntEvent, VisitedRoom, WumpusView } from './types';

export function initialView(first: HuntEvent): WumpusView {
  if (first.type !== 'huntBegan') {
    throw new GameError('invalid-events', `a hunt's view begins with "huntBegan", not "${first.type}"`);
  }
  const { width, height, edges, pitCount, batCount, room, arrows } = first;
  const cave = { width, height, edges };
  const grid = Array.from({ length: height }, () => new Array<null>(width).fill(null));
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

export function evolveView(view: Draft<WumpusView>, event: HuntEvent): void {
  switch (event.type) {
    case 'moved':
      arrive(view, event.room);
      view.turn++;
      break;
    case 'dropped':
      arrive(view, event.room);
      break;
    case 'snatched':
      remember(view, { room: event.room, senses: visitedRoom(view, event.room)?.senses ?? null });
      break;
    case 'sensed':
      remember(view, {
        room: event.room,
        senses: { flutter: event.flutter, stench: event.stench, draft: event.draft },
      });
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
      event.type satisfies
        | 'huntBegan'
        | 'entered'
        | 'looked'
        | 'wumpusWoke'
        | 'refused'
        | 'caveDealt'
        | 'batRoosted'
        | 'wumpusMoved';
  }
}

export function visitedRoom({ cave: { width }, grid }: WumpusView, room: number): VisitedRoom | null {
  return grid[Math.floor((room - 1) / width)]?.[(room - 1) % width] ?? null;
}

function arrive(view: Draft<WumpusView>, room: number): void {
  const { cave } = view;
  view.room = room;
  if (cave.edges === 'walls') view.exits = exitsOf(cave, room);
}

function remember(view: Draft<WumpusView>, visited: VisitedRoom): void {
  const { width, height } = view.cave;
  const row = view.grid[Math.floor((visited.room - 1) / width)];
  if (!row) throw new GameError('invalid-events', `room ${visited.room} is outside the ${width} × ${height} cave`);
  row[(visited.room - 1) % width] = visited;
}

function exitsOf(cave: Cave, room: number): Direction[] {
  return directions.filter((direction) => neighbour(cave, room, direction) !== undefined);
}
