import type { Cave, Direction } from './types';

/** The directions, in the order in which the Wumpus's roll counts them. */
export const directions: readonly Direction[] = ['north', 'south', 'east', 'west'];

// All events share this empty list, because a long log has millions of them.
const noWalls: readonly Direction[] = Object.freeze([]);

/**
 * Finds the room that is one step away.
 * @param cave - The shape of the cave, from a state or a view.
 * @param room - The number of the room to step from.
 * @param direction - The way to step.
 * @returns The number of that room, or `undefined` if a wall is in the way.
 */
export function neighbour(cave: Cave, room: number, direction: Direction): number | undefined {
  return step(cave, room, directions.indexOf(direction)) || undefined;
}

/** Does what `neighbour` does, for use in loops. `way` is an index into `directions`, and 0 is returned for a wall. */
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

/** A typed array sorts numbers without calling a function for each pair, and a large cave has thousands of bats. */
export function ascending(rooms: readonly number[]): Iterable<number> {
  return new Uint16Array(rooms).sort();
}
