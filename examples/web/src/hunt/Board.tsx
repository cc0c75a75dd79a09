import './board.css';
import './actors.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Danger } from 'wumpus-cauldron/agents';
import {
  type Cave,
  type Layout,
  neighbour,
  type WumpusCommand,
  type WumpusEvent,
  type WumpusView,
} from 'wumpus-cauldron/wumpus';
import { Icon } from '../shell/Icon';
import { useCentred } from '../shell/scroll';
import { Room } from './Room';

interface Props {
  view: WumpusView;
  /** The last entry's number and events. They are played out once each time that `seq` changes. */
  seq: number;
  events: readonly WumpusEvent[];
  /** The events of the whole game so far. */
  history: readonly WumpusEvent[];
  /** Where the hazards are, if that is to be shown. */
  layout?: Layout | null;
  odds?: ReadonlyMap<number, Danger> | undefined;
  onCommand?: ((command: WumpusCommand) => void) | undefined;
}

/** The cave under fog. It is drawn from the view, so it cannot give a secret away. */
export function Board({ view, seq, events, history, layout = view.revealed, odds, onCommand }: Props): ReactNode {
  const { cave, room: here } = view;
  const dead = view.cause === 'pit' || view.cause === 'wumpus';
  const [x, y] = placeOf(cave, here);
  const frame = useCentred((x + 0.5) / cave.width, (y + 0.5) / cave.height);
  const [beforeMiss, beforeFlight] = [sensedBefore('wumpusWoke', history), sensedBefore('snatched', history)];
  const ways = new Map(view.exits.map((direction) => [neighbour(cave, here, direction), direction]));
  const [pits, bats] = [new Set(layout?.pits), new Set(layout?.bats)];
  const rows = view.grid.map((row, j) => row.map((visited, i) => ({ room: j * cave.width + i + 1, visited })));

  return (
    <div className={`board ${cave.edges} ${dead ? 'dead' : view.status}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={frame} tabIndex={0} aria-label="The cave">
        <div className="cave" style={{ '--columns': cave.width, '--rows': cave.height } as CSSProperties}>
          <table>
            <tbody>
              {rows.map((row) => (
                <tr key={row[0]?.room}>
                  {row.map(({ room, visited }) => (
                    <Room
                      key={room}
                      room={room}
                      visited={visited}
                      here={room === here}
                      wumpus={room === layout?.wumpus}
                      pit={pits.has(room)}
                      bat={bats.has(room)}
                      oldStench={beforeMiss.has(room)}
                      oldFlutter={beforeFlight.has(room)}
                      across={ways.has(room) && ![1, cave.width].includes(Math.abs(room - here))}
                      odds={odds?.get(room)}
                      way={ways.get(room)}
                      onCommand={ways.has(room) ? onCommand : undefined}
                    />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <Actors key={seq} view={view} events={events} />
        </div>
      </section>
    </div>
  );
}

/** Returns the rooms that were last sensed before the latest event of this type. */
function sensedBefore(type: WumpusEvent['type'], history: readonly WumpusEvent[]): Set<number> {
  const latest = history.findLastIndex((event) => event.type === type);
  const rooms = new Set<number>();
  for (const [i, event] of history.entries()) {
    if (event.type !== 'sensed') continue;
    if (i < latest) rooms.add(event.room);
    else rooms.delete(event.room);
  }
  return rooms;
}

/** The view says where things end up, and the events say how they got there. The style sheet does the rest. */
function Actors({ view: { cave, room }, events }: Pick<Props, 'view' | 'events'>): ReactNode {
  const walk = events.find((event) => event.type === 'moved');
  const flight = events.find((event) => event.type === 'snatched');
  const shot = events.find((event) => event.type === 'arrowLoosed');
  const [x, y] = placeOf(cave, room);
  const [fromX, fromY] = placeOf(cave, flight?.room ?? room);
  return (
    <div className="actors" style={{ '--x': x, '--y': y, '--from-x': fromX, '--from-y': fromY } as CSSProperties}>
      <div className={`hunter ${flight ? 'flown' : walk ? `walked ${walk.direction}` : ''}`}>
        <Icon name="hunter" />
        {flight && <Icon name="bat" />}
      </div>
      {shot && (
        <div className={`shot ${shot.direction}`}>
          <Icon name="arrow" />
        </div>
      )}
    </div>
  );
}

function placeOf({ width }: Cave, room: number): [x: number, y: number] {
  return [(room - 1) % width, Math.floor((room - 1) / width)];
}
