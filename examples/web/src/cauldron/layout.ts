import type { WorldV2 } from 'wumpus-cauldron/cauldron';

/** A way out of a room. */
export type Way = keyof WorldV2['rooms'][number]['exits'];

/** A place on the map. */
export type Point = readonly [x: number, y: number];

/** Where each door is on the outline of a room, which runs from -1 to 1 on both axes. */
export const doors: Record<Way, Point> = {
  north: [0, -1],
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
  northeast: [1, -1],
  northwest: [-1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  up: [0.6, -1],
  down: [-0.6, 1],
  in: [0.6, 1],
  out: [-0.6, -1],
};

/** Lists the directions that a world uses. */
export function waysOf(world: WorldV2): Way[] {
  return (Object.keys(doors) as Way[]).filter((way) => world.rooms.some(({ exits }) => exits[way]));
}

/** Lists the exits of a room, each with the room that it leads to. */
function exitsOf(world: WorldV2, room: number): [way: Way, to: number][] {
  const exits = Object.entries(world.rooms.find(({ id }) => id === room)?.exits ?? {});
  return exits.flatMap(([way, exit]) => (exit ? [[way as Way, typeof exit === 'number' ? exit : exit.to]] : []));
}

/**
 * Gives each room a square of a grid, working outwards from the start. A room goes one step along the first exit that
 * leads to it. If that square is taken, it goes to the nearest free one to either side.
 */
export function layOut(world: WorldV2): Map<number, Point> {
  const squares = new Map<number, Point>([[world.start, [0, 0]]]);
  const taken = new Set(['0,0']);
  // A map's iterator also visits the entries that are added on the way, so this is a breadth-first search.
  for (const [room, [column, row]] of squares) {
    for (const [way, to] of exitsOf(world, room)) {
      const [across, down] = doors[way];
      const [x, y] = [column + Math.trunc(across), row + Math.trunc(down)];
      for (let aside = 0; !squares.has(to); aside = aside > 0 ? -aside : 1 - aside) {
        const square: Point = down === 0 ? [x, y + aside] : [x + aside, y];
        if (!taken.has(`${square}`)) squares.set(to, square);
        taken.add(`${square}`);
      }
    }
  }
  return squares;
}
