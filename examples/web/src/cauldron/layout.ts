import type { World } from 'wumpus-cauldron/cauldron';

/** A way out of a room. */
export type Way = keyof World['rooms'][number]['exits'];

/** A place on the map, in steps of the lattice that lines follow. */
export type Point = readonly [x: number, y: number];

/** A room reaches this far from its centre, and the centres are a column and a row apart. */
export const [HALF_WIDTH, HALF_HEIGHT, COLUMN, ROW] = [6, 3, 18, 13];

/**
 * Where each door is on the outline of a room, and which way it faces. A door is off the middle of its wall, so the
 * ways there and back between two neighbours run side by side. A door that is no compass point has a label, which
 * reaches `label` steps to each side.
 */
export const doors: Record<Way, { at: Point; facing: Point; label?: number }> = {
  north: { at: [1, -3], facing: [0, -1] },
  south: { at: [-1, 3], facing: [0, 1] },
  east: { at: [6, 1], facing: [1, 0] },
  west: { at: [-6, -1], facing: [-1, 0] },
  northeast: { at: [6, -3], facing: [1, -1] },
  northwest: { at: [-6, -3], facing: [-1, -1] },
  southeast: { at: [6, 3], facing: [1, 1] },
  southwest: { at: [-6, 3], facing: [-1, 1] },
  up: { at: [-4, -3], facing: [0, -1], label: 1 },
  down: { at: [4, 3], facing: [0, 1], label: 2 },
  in: { at: [-4, 3], facing: [0, 1], label: 1 },
  out: { at: [4, -3], facing: [0, -1], label: 1 },
};

/** Returns the point that lies some steps from another. */
export function along([x, y]: Point, [dx, dy]: Point, steps = 1): Point {
  return [x + dx * steps, y + dy * steps];
}

/** Lists the directions that a world uses. */
export function waysOf(world: World): Way[] {
  return (Object.keys(doors) as Way[]).filter((way) => world.rooms.some(({ exits }) => exits[way]));
}

/**
 * Gives each room a centre on a grid, working outwards from the start. A room goes one square along the first exit that
 * leads to it. If that square is taken, it goes to the nearest free one to either side.
 */
export function layOut(world: World): Map<number, Point> {
  const centres = new Map<number, Point>();
  const taken = new Set<string>();

  function place(room: number, from: Point, [across, down]: Point): void {
    for (let aside = 0; !centres.has(room); aside = aside > 0 ? -aside : 1 - aside) {
      const [columns, rows] = down === 0 ? [across, aside] : [across + aside, down];
      const centre = along(from, [columns * COLUMN, rows * ROW]);
      if (!taken.has(`${centre}`)) centres.set(room, centre);
      taken.add(`${centre}`);
    }
  }

  place(world.start, [0, 0], [0, 0]);
  // A map's iterator also visits the entries that are added on the way, so this is a breadth-first search.
  for (const [room, centre] of centres) {
    for (const [way, exit] of Object.entries(world.rooms.find(({ id }) => id === room)?.exits ?? {})) {
      const to = typeof exit === 'object' ? exit.to : exit;
      if (to !== undefined) place(to, centre, doors[way as Way].facing);
    }
  }
  // These can be reached only by an action.
  for (const { id } of world.rooms) place(id, [0, 0], doors.south.facing);
  return centres;
}
