import './board.css';
import './actors.css';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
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
import { Room } from './Room';

interface Props {
  view: WumpusView;
  /** The last entry's number and events. They are played out once each time that `seq` changes. */
  seq: number;
  events: readonly WumpusEvent[];
  /** Where the hazards are, if that is to be shown. */
  layout?: Layout | null;
  odds?: ReadonlyMap<number, Danger> | undefined;
  onCommand?: ((command: WumpusCommand) => void) | undefined;
}

/** The cave under fog. It is drawn from the view, so it cannot give a secret away. */
export function Board({ view, seq, events, layout = view.revealed, odds, onCommand }: Props): ReactNode {
  const { cave, room: here } = view;
  const dead = view.cause === 'pit' || view.cause === 'wumpus';
  const frame = useRef<HTMLElement>(null);
  const ways = new Map(view.exits.map((direction) => [neighbour(cave, here, direction), direction]));
  const [pits, bats] = [new Set(layout?.pits), new Set(layout?.bats)];
  const rows = view.grid.map((row, y) => row.map((visited, x) => ({ room: y * cave.width + x + 1, visited })));

  // A large cave scrolls, with the hunter in the middle.
  useEffect(() => {
    const [x, y] = placeOf(cave, here);
    const box = frame.current;
    box?.scrollTo(
      ((x + 0.5) / cave.width) * box.scrollWidth - box.clientWidth / 2,
      ((y + 0.5) / cave.height) * box.scrollHeight - box.clientHeight / 2,
    );
  }, [cave, here]);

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
