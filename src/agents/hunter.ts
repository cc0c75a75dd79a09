import type { Snapshot } from '../session/types';
import type { Wumpus } from '../wumpus/game';
import type { WumpusEvent, WumpusView } from '../wumpus/types';
import { advise, type Position } from './advice';
import { type Clues, note, recall } from './clues';
import { oddsOf } from './odds';
import type { Agent } from './run-agent';

/** What the hunter remembers of a line of play. */
export interface Memory {
  clues: Clues | undefined;
  readonly fresh: Set<number>;
}

/**
 * Hunts the Wumpus by the odds of `dangers`, and rolls no dice. It learns from each snapshot, whoever chose the
 * command. After a gap or an undo it starts again from the view, so it can take over a game at any point.
 */
export const hunter: Agent<Wumpus> = () => {
  let memory: Memory | undefined;
  let last = -1;
  return ({ seq, view, events }: Snapshot<Wumpus>) => {
    if (seq === 0) memory = remember(events);
    else if (memory && seq === last + 1 && events.length > 0) remember(events, memory);
    else if (!memory || seq !== last) memory = { clues: recall(view), fresh: new Set([view.room]) };
    last = seq;
    return view.status === 'playing' ? advise(positionOf(memory, view)).command : { type: 'look' };
  };
};

export function remember(
  events: readonly WumpusEvent[],
  memory: Memory = { clues: undefined, fresh: new Set() },
): Memory {
  for (const event of events) {
    memory.clues = note(memory.clues, event);
    if (event.type === 'sensed') memory.fresh.add(event.room);
    else if (event.type === 'snatched' || event.type === 'wumpusWoke') memory.fresh.clear();
  }
  return memory;
}

export function positionOf({ clues, fresh }: Memory, view: WumpusView): Position {
  return { view, odds: oddsOf(clues as Clues), fresh };
}
