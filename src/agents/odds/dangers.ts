import { redact } from '../../core/replay';
import { wumpus } from '../../wumpus/game';
import type { WumpusEvent } from '../../wumpus/types';
import { oddsWithCertainties } from './certainties';
import { remember } from './memory';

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
  const odds = oddsWithCertainties(remember(redact(wumpus, events)).clues);
  const rooms = odds.pit.map((pit, room) => ({ room, pit, bat: odds.bat[room], wumpus: odds.wumpus[room] }) as Danger);
  return Object.assign(rooms.slice(1), { approximate: odds.approximate });
}
