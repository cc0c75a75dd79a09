import { GameError } from '../../core/error';
import type { WumpusEvent, WumpusView } from '../../wumpus/types';
import { addEvent, type Clues, cluesFromView } from './clues';

/** What the hunter remembers of a game. */
export interface Memory {
  readonly clues: Clues;
  /** The rooms sensed since a bat or the Wumpus last moved. Visiting them again would give no new clue. */
  readonly upToDate: Set<number>;
}

/** Adds events to the memory `before`, which must not be used again. Without it, the events must begin a hunt. */
export function remember(events: readonly WumpusEvent[], before?: Memory): Memory {
  let clues = before?.clues;
  const upToDate = before?.upToDate ?? new Set();
  for (const event of events) {
    clues = addEvent(clues, event);
    if (event.type === 'sensed') upToDate.add(event.room);
    else if (['huntBegan', 'snatched', 'wumpusWoke'].includes(event.type)) upToDate.clear();
  }
  if (!clues) throw new GameError('invalid-events', 'there are no events of a hunt: begin with those that start gave');
  return { clues, upToDate };
}

/** Rebuilds as much of the memory as a view allows. */
export function memoryFromView(view: WumpusView): Memory {
  return { clues: cluesFromView(view), upToDate: new Set([view.room]) };
}
