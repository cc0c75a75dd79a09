import './chart.css';
import type { ReactNode } from 'react';
import type { EventOf, ViewOf } from 'wumpus-cauldron';
import type { AdventureV2, WorldV2 } from 'wumpus-cauldron/cauldron';
import { Icon, iconOf } from '../shell/Icon';
import { useCentred } from '../shell/scroll';
import { doors, layOut, type Point, type Way } from './layout';

/** What the map and the list of items are drawn from. `history` is the events of the whole game so far. */
export interface SceneProps {
  world: WorldV2;
  view: ViewOf<AdventureV2>;
  history: readonly EventOf<AdventureV2>[];
}

const [WIDTH, HEIGHT, COLUMN, ROW] = [96, 38, 136, 96];

/** The rooms found and the exits walked. A question mark is an exit not yet tried. */
export function Chart({ world, view, history }: SceneProps): ReactNode {
  const squares = layOut(world);
  const lit = new Set(history.flatMap((event) => ('exits' in event && !event.dark ? event.room : [])));
  // A deadly room is never described, so the view does not list it.
  const rooms = view.status === 'lost' ? [...view.rooms, { room: view.room, exits: {}, items: [] }] : view.rooms;
  const exits = rooms.flatMap(({ room, exits }) =>
    Object.entries(exits).map(([way, to]) => ({ room, way: way as Way, to })),
  );
  const [left, width] = span(
    rooms.map(({ room }) => centreOf(room)[0]),
    72,
    300,
  );
  const [top, height] = span(
    rooms.map(({ room }) => centreOf(room)[1]),
    56,
    200,
  );
  const frame = useCentred((centreOf(view.room)[0] - left) / width, (centreOf(view.room)[1] - top) / height);
  const label = exits.map(({ room, way, to }) => `${nameOf(room)}, ${way}: ${to ? nameOf(to) : 'untried'}.`).join(' ');

  function nameOf(room: number): string {
    if (!lit.has(room) && view.rooms.some((known) => known.room === room)) return 'Darkness';
    return world.rooms.find(({ id }) => id === room)?.name.replace(/^The /, '') ?? `Room ${room}`;
  }

  function centreOf(room: number): Point {
    const [column, row] = squares.get(room) ?? [0, 0];
    return [column * COLUMN, row * ROW];
  }

  /** Returns the point that lies `out` beyond a room's door, and `aside` along its wall. */
  function door(room: number, way: Way, out = 0, aside = 0): Point {
    const [[x, y], [across, down]] = [centreOf(room), doors[way]];
    const [dx, dy] = [Math.trunc(across), Math.trunc(down)];
    return [x + (across * WIDTH) / 2 + dx * out + dy * aside, y + (down * HEIGHT) / 2 + dy * out + dx * aside];
  }

  function corridor(from: number, way: Way, to: number): string {
    const start = door(from, way);
    if (to === from) return `M${start} C${door(to, way, 26, -8)} ${door(to, way, 26, 24)} ${door(to, way, 0, 14)}`;
    const distance = (side: Way): number => Math.hypot(door(to, side)[0] - start[0], door(to, side)[1] - start[1]);
    const nearest = (sides: Way[]): Way | undefined => sides.sort((a, b) => distance(a) - distance(b))[0];
    const back = nearest(exits.filter((exit) => exit.room === to && exit.to === from).map((exit) => exit.way));
    const arrival = back ?? nearest(['north', 'south', 'east', 'west']) ?? way;
    // Until the way back has been walked, the arrow lands beside the door and leaves its question mark clear.
    const aside = back ? 0 : -15;
    const bend = Math.min(distance(arrival) * 0.45, 60);
    return `M${start} C${door(from, way, bend)} ${door(to, arrival, bend, aside)} ${door(to, arrival, 0, aside)}`;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className="chart" ref={frame} tabIndex={0} aria-label="Map">
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        style={{ minWidth: width * 0.6, minHeight: height * 0.6 }}
        role="img"
        aria-label={`Exits. ${label}`}
      >
        <marker id="head" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="5" markerHeight="5" orient="auto">
          <path d="M0 0 6 3 0 6z" />
        </marker>
        {exits.map(
          ({ room, way, to }) => to && <path key={room + way} className="walked" d={corridor(room, way, to)} />,
        )}
        {rooms.map(({ room, items }) => (
          <g
            key={room}
            className={room === view.room ? 'place here' : 'place'}
            transform={`translate(${centreOf(room)})`}
          >
            <rect x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT} rx="4" />
            <foreignObject x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT}>
              <p style={{ fontSize: nameOf(room).length > 17 ? 11 : 14 }}>{nameOf(room)}</p>
            </foreignObject>
            {items.slice(0, 6).map((item, i) => (
              <svg
                key={item}
                x={WIDTH / 2 - 12 - 15 * i}
                y={-HEIGHT / 2 - 15}
                width="16"
                height="16"
                aria-hidden="true"
              >
                <Icon name={iconOf(item)} />
              </svg>
            ))}
          </g>
        ))}
        {exits.map(({ room, way, to }) => {
          const isCompass = Number.isInteger(doors[way][0]);
          if (to && isCompass) return null;
          return (
            <text
              key={room + way}
              className={to ? undefined : 'untried'}
              transform={`translate(${door(room, way, 10)})`}
            >
              {isCompass ? '' : way}
              {to ? '' : '?'}
            </text>
          );
        })}
      </svg>
    </section>
  );
}

/** Returns the start and length of a range that holds these values with a margin, and is at least `minLength` long. */
function span(values: readonly number[], margin: number, minLength: number): [start: number, length: number] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const length = Math.max(high - low + 2 * margin, minLength);
  return [(low + high - length) / 2, length];
}
