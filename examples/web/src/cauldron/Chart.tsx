import './chart.css';
import type { ReactNode } from 'react';
import { type CauldronView, type Direction, type KnownRoom, macbeth } from 'wumpus-cauldron/cauldron';
import { Icon } from '../shell/Icon';

type Point = readonly [x: number, y: number];

// The corridors bend and loop, so no rule would place the rooms well. Which of them are drawn is up to the view.
const places: Record<number, Point> = {
  1: [130, 190],
  2: [0, 0],
  3: [130, 0],
  4: [260, 70],
  5: [0, 190],
  6: [260, 190],
  7: [0, 110],
  8: [130, 280],
  9: [280, 370],
  10: [150, 370],
};
const ways: Record<Direction, Point> = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
const [WIDTH, HEIGHT] = [96, 38];

/** The rooms found and the corridors walked. A dotted stub is a way not yet taken. */
export function Chart({ view }: { view: CauldronView }): ReactNode {
  const xs = view.rooms.map(({ room }) => placeOf(room)[0]);
  const ys = view.rooms.map(({ room }) => placeOf(room)[1]);
  const [left, width] = span(xs, 84, 280);
  const [top, height] = span(ys, 48, 200);
  const label = `Map. ${view.rooms.map(describe).join(' ')}`;

  return (
    <svg className="chart" viewBox={`${left} ${top} ${width} ${height}`} role="img" aria-label={label}>
      <marker id="head" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0 6 3 0 6z" />
      </marker>
      {view.rooms.flatMap(({ room, exits }) =>
        Object.entries(exits).map(([way, to]) => (
          <path key={room + way} className={to ? 'walked' : 'untried'} d={corridor(room, way as Direction, to)} />
        )),
      )}
      {view.rooms.map(({ room, items }) => (
        <g key={room} className={room === view.room ? 'place here' : 'place'} transform={`translate(${placeOf(room)})`}>
          <rect x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT} rx="4" />
          {/* Two lines, broken at the last space. */}
          <text y="-3">{nameOf(room).replace(/ ?\S+$/, '')}</text>
          <text y={nameOf(room).includes(' ') ? 11 : 4}>{nameOf(room).split(' ').at(-1)}</text>
          {items.map((item, i) => (
            <svg key={item} x={WIDTH / 2 - 12 - 17 * i} y={-HEIGHT / 2 - 15} width="16" height="16" aria-hidden="true">
              <Icon name={item} />
            </svg>
          ))}
        </g>
      ))}
    </svg>
  );
}

function placeOf(room: number): Point {
  return places[room] ?? [0, 0];
}

function nameOf(room: number): string {
  return macbeth.rooms.find(({ id }) => id === room)?.name.replace(/^The /, '') ?? `Room ${room}`;
}

function describe({ room, exits }: KnownRoom): string {
  const told = Object.entries(exits).map(([way, to]) => `${way} ${to ? `to ${nameOf(to)}` : 'untried'}`);
  return `${nameOf(room)}: ${told.join(', ')}.`;
}

/** The start and length of a stretch that holds these values with a margin, and is no shorter than `least`. */
function span(values: readonly number[], margin: number, least: number): [start: number, length: number] {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const length = Math.max(high - low + 2 * margin, least);
  return [(low + high - length) / 2, length];
}

/** The point that lies `out` beyond a room's door, and `aside` along its wall. */
function door(room: number, way: Direction, out = 0, aside = 0): Point {
  const [[x, y], [dx, dy]] = [placeOf(room), ways[way]];
  return [x + dx * (WIDTH / 2 + out) + dy * aside, y + dy * (HEIGHT / 2 + out) + dx * aside];
}

function corridor(from: number, way: Direction, to: number | null): string {
  const start = door(from, way);
  if (to === null) return `M${start} L${door(from, way, 15)}`;
  if (to === from) return `M${start} C${door(from, way, 26, -8)} ${door(from, way, 26, 24)} ${door(from, way, 0, 14)}`;
  const distance = ([x, y]: Point): number => Math.hypot(x - start[0], y - start[1]);
  const doors = (Object.keys(ways) as Direction[]).sort((a, b) => distance(door(to, a)) - distance(door(to, b)));
  // It arrives by the door that leads back, or else by the nearest.
  const { exits } = macbeth.rooms.find(({ id }) => id === to) ?? {};
  const arrival = doors.find((side) => exits?.[side] === from) ?? doors[0] ?? way;
  const straight = ways[way].every((step, axis) => step === -(ways[arrival][axis] ?? 0));
  const bend = Math.max(distance(door(to, arrival)) * 0.45, straight ? 0 : 42);
  return `M${start} C${door(from, way, bend)} ${door(to, arrival, bend)} ${door(to, arrival)}`;
}
