import { GameError, show } from '../core/error';
import type { WumpusEvent } from '../wumpus/types';
import { type Clues, note } from './clues';
import { oddsOf } from './odds';

/** The chance, from 0 to 1, that a room now holds each danger. */
export interface Danger {
  readonly room: number;
  readonly pit: number;
  readonly bat: number;
  readonly wumpus: number;
}

/** A `Danger` for each room, in order. `approximate` says whether they were estimated rather than counted. */
export type Dangers = Danger[] & { readonly approximate: boolean };

/** The odds in each room of a randomly dealt cave, from a hunt's events so far. Secret events are passed over. */
export function dangers(events: readonly WumpusEvent[]): Dangers {
  const clues = Array.isArray(events) ? events.reduce<Clues | undefined>(note, undefined) : undefined;
  if (!clues) throw new GameError('invalid-events', `dangers needs the events of a hunt, not ${show(events)}`);
  const { pit, bat, wumpus, approximate } = oddsOf(clues);
  const rooms = pit.map((chance, room) => ({
    room,
    pit: chance,
    bat: bat[room] as number,
    wumpus: wumpus[room] as number,
  }));
  return Object.assign(rooms.slice(1), { approximate });
}
