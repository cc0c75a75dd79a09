import { GameError } from '../../core/error';
import type { Wumpus } from '../../wumpus/game';
import { type Memory, memoryOf, remember } from '../odds/memory';
import type { Agent } from '../run-agent';
import { decide } from './policy';

/**
 * Hunts the Wumpus by the odds of `dangers`, and rolls no dice. It learns from each snapshot, whoever chose the
 * command. After a gap or an undo it starts again from the view, so it can take over a game at any point.
 */
export const hunter: Agent<Wumpus> = () => {
  let memory: Memory | undefined;
  let last = -1;
  return (snapshot) => {
    if (!snapshot?.view?.cave)
      throw new GameError('invalid-argument', 'the hunter needs snapshots of a wumpus session');
    const { seq, view, events } = snapshot;
    if (events[0]?.type === 'huntBegan') memory = remember(events);
    else if (memory && seq === last + 1 && events.length > 0) memory = remember(events, memory);
    else if (!memory || seq !== last) memory = memoryOf(view);
    last = seq;
    return view.status === 'playing' ? decide(view, memory).command : { type: 'look' };
  };
};
