import type { Cave, Direction } from './types';

/** In the order of the Wumpus's roll. */
export const directions: readonly Direction[] = ['north', 'south', 'east', 'west'];

// One list for every event that needs it, as a long log has millions.
const noWalls: readonly Direction[] = Object.freeze([]);

/** The room that lies one step from `room`, or `undefined` if a wall is in the way. */
export function neighbour(cave: Cave, room: number, direction: Direction): number | undefined {
  return step(cave, room, directions.indexOf(direction)) || undefined;
}

/** As `neighbour`, for loops: `way` is an index into `directions`, and 0 stands for a wall. */
export function step({ width, height, edges }: Cave, room: number, way: number): number {
  const wraps = edges === 'wrap';
  const lastRow = width * (height - 1);
  switch (way) {
    case 0:
      return room > width ? room - width : wraps ? room + lastRow : 0;
    case 1:
      return room <= lastRow ? room + width : wraps ? room - lastRow : 0;
    case 2:
      return room % width !== 0 ? room + 1 : wraps ? room + 1 - width : 0;
    case 3:
      return room % width !== 1 ? room - 1 : wraps ? room - 1 + width : 0;
    default:
      return 0;
  }
}

export function neighbours(cave: Cave, room: number): number[] {
  const rooms: number[] = [];
  for (let way = 0; way < 4; way++) {
    const next = step(cave, room, way);
    if (next) rooms.push(next);
  }
  return rooms;
}

export function wallsOf(cave: Cave, room: number): readonly Direction[] {
  return cave.edges === 'wrap' ? noWalls : directions.filter((_, way) => !step(cave, room, way));
}

export function roomCount(cave: Cave): number {
  return cave.width * cave.height;
}

export function ascending(rooms: readonly number[]): number[] {
  return [...rooms].sort((a, b) => a - b);
}
