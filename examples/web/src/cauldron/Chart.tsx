import './chart.css';
import type { ReactNode } from 'react';
import type { EventOf, ViewOf } from 'wumpus-cauldron';
import type { Adventure, World } from 'wumpus-cauldron/cauldron';
import { Icon, iconOf } from '../shell/Icon';
import { useCentred } from '../shell/scroll';
import { route } from './corridors';
import { along, COLUMN, doors, HALF_HEIGHT, HALF_WIDTH, layOut, type Point, ROW, type Way } from './layout';

/** What the map and the list of items are drawn from. `history` is the events of the whole game so far. */
export interface SceneProps {
  world: World;
  view: ViewOf<Adventure>;
  history: readonly EventOf<Adventure>[];
}

/** The pixels in a step. The map scrolls rather than shrinks, so that it can be read on a phone. */
const STEP = 8;
const [WIDTH, HEIGHT] = [2 * HALF_WIDTH * STEP, 2 * HALF_HEIGHT * STEP];
const box = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT };
const pixels = (point: Point): string => `${along([0, 0], point, STEP)}`;

/** The rooms found and the exits walked. A question mark is an exit not yet tried. */
export function Chart({ world, view, history }: SceneProps): ReactNode {
  const centres = layOut(world);
  const centreOf = (room: number): Point => centres.get(room) ?? [0, 0];
  const lit = new Set(history.flatMap((event) => ('exits' in event && !event.dark ? event.room : [])));
  const isListed = (room: number): boolean => view.rooms.some((known) => known.room === room);
  // A deadly room is never described, so the view does not list it.
  const rooms = isListed(view.room) ? view.rooms : [...view.rooms, { room: view.room, exits: {}, items: [] }];
  const exits = rooms.flatMap(({ room, exits }) =>
    Object.entries(exits).map(([way, beyond]) => ({
      from: centreOf(room),
      way: way as Way,
      to: beyond ? centreOf(beyond) : undefined,
      words: `${nameOf(room)}, ${way}: ${beyond ? nameOf(beyond) : 'untried'}.`,
    })),
  );
  const places = rooms.map(({ room }) => centreOf(room));
  const lines = route(places, exits);
  const undrawn = exits.filter((exit) => exit.to && !lines.has(exit));
  const [left, width] = span(places, 0, COLUMN);
  const [top, height] = span(places, 1, ROW);
  const [x, y] = centreOf(view.room);
  const frame = useCentred((x * STEP - left) / width, (y * STEP - top) / height);

  function nameOf(room: number): string {
    if (!lit.has(room) && isListed(room)) return 'Darkness';
    return world.rooms.find(({ id }) => id === room)?.name.replace(/^The /, '') ?? `Room ${room}`;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className="chart" ref={frame} tabIndex={0} aria-label="Map">
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        width={width}
        height={height}
        role="img"
        aria-label={`Exits. ${exits.map(({ words }) => words).join(' ')}`}
      >
        <marker id="head" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="5" markerHeight="5" orient="auto">
          <path d="M0 0 6 3 0 6z" />
        </marker>
        {Array.from(lines.values(), (line) => (
          <polyline key={`${line[0]}`} points={line.map(pixels).join(' ')} />
        ))}
        {rooms.map(({ room, items }) => (
          <g
            key={room}
            className={room === view.room ? 'place here' : 'place'}
            transform={`translate(${pixels(centreOf(room))})`}
          >
            <rect {...box} rx="4" />
            <foreignObject {...box}>
              <p title={nameOf(room)}>{nameOf(room)}</p>
              <div>
                {items.slice(0, 6).map((item) => (
                  <Icon key={item} name={iconOf(item)} />
                ))}
              </div>
            </foreignObject>
          </g>
        ))}
        {exits.map((exit) => {
          const { at, facing, label } = doors[exit.way];
          const place = pixels(along(along(exit.from, at), facing, 1.1));
          const mark = exit.to ? (lines.has(exit) ? '' : '*') : '?';
          return (
            <text key={place} className={exit.to ? undefined : 'untried'} transform={`translate(${place})`}>
              {label ? exit.way + mark : mark}
            </text>
          );
        })}
      </svg>
      {undrawn.length > 0 && <small>* {undrawn.map(({ words }) => words).join(' ')}</small>}
    </section>
  );
}

/** Returns the start and length, in pixels, of the range on one axis that holds these points with a margin. */
function span(points: readonly Point[], axis: 0 | 1, margin: number): [start: number, length: number] {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(0, ...values) - margin, Math.max(0, ...values) + margin];
  return [low * STEP, (high - low) * STEP];
}
