import { GameError } from '../../core/error';
import type { WumpusEvent, WumpusView } from '../../wumpus/types';
import { type Clues, note, recall } from './clues';

/** What a hunter remembers of a line of play. */
export interface Memory {
  readonly clues: Clues;
  /** The rooms that were sensed from since a bat or the Wumpus last stirred. Going there again would tell nothing. */
  readonly fresh: Set<number>;
}

/** The memory of these events, which follow those of `before` or else begin a hunt. `before` is used up. */
export function remember(events: readonly WumpusEvent[], before?: Memory): Memory {
  let clues = before?.clues;
  const fresh = before?.fresh ?? new Set();
  for (const event of events) {
    clues = note(clues, event);
    if (event.type === 'sensed') fresh.add(event.room);
    else if (['huntBegan', 'snatched', 'wumpusWoke'].includes(event.type)) fresh.clear();
  }
  if (!clues) throw new GameError('invalid-events', 'there are no events of a hunt: begin with those that start gave');
  return { clues, fresh };
}

/** What can be rebuilt without the events. */
export function memoryOf(view: WumpusView): Memory {
  return { clues: recall(view), fresh: new Set([view.room]) };
}
