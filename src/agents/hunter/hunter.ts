import { GameError } from '../../core/error';
import type { Wumpus } from '../../wumpus/game';
import { type Memory, memoryFromView, remember } from '../odds/memory';
import type { Agent } from '../run-agent';
import { decide } from './policy';

/**
 * An agent that hunts the Wumpus by the chance of each danger. It learns from each snapshot, whoever chose the command.
 * If it starts late, misses a snapshot or sees an undo, it knows only what the view shows. To take over a game in
 * progress, use `advise`, which reads all the events.
 *
 * @param dice Not used: the hunter always plays a position the same way.
 * @returns A function from a snapshot to a command. Once the hunt is over, the command is `look`.
 * @throws `GameError` with the code `'invalid-argument'` if that function is given another game's snapshot.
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
    else if (!memory || seq !== last) memory = memoryFromView(view);
    last = seq;
    return view.status === 'playing' ? decide(view, memory).command : { type: 'look' };
  };
};
