import type { Cave, Direction } from './types';

/** In the order of the Wumpus's roll. */
export const directions: readonly Direction[] = ['north', 'south', 'east', 'west'];

/** The room that lies one step from `room`, or `undefined` if a wall is in the way. */
export function neighbour({ width, height, edges }: Cave, room: number, direction: Direction): number | undefined {
  const wraps = edges === 'wrap';
  const lastRow = width * (height - 1);
  switch (direction) {
    case 'north':
      return room > width ? room - width : wraps ? room + lastRow : undefined;
    case 'south':
      return room <= lastRow ? room + width : wraps ? room - lastRow : undefined;
    case 'east':
      return room % width !== 0 ? room + 1 : wraps ? room + 1 - width : undefined;
    case 'west':
      return room % width !== 1 ? room - 1 : wraps ? room - 1 + width : undefined;
  }
}

export function neighbours(cave: Cave, room: number): number[] {
  const rooms: number[] = [];
  for (const direction of directions) {
    const next = neighbour(cave, room, direction);
    if (next !== undefined) rooms.push(next);
  }
  return rooms;
}

export function wallsOf(cave: Cave, room: number): Direction[] {
  return directions.filter((direction) => neighbour(cave, room, direction) === undefined);
}

export function roomCount(cave: Cave): number {
  return cave.width * cave.height;
}

export function ascending(rooms: readonly number[]): number[] {
  return rooms.toSorted((a, b) => a - b);
}
