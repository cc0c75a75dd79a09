import type { Dice } from '../../core/dice';
import { GameError } from '../../core/error';
import type { Game, Tagged } from '../../core/game';
import { redact } from '../../core/replay';
import type { Snapshot } from '../../session/types';
import { wumpus } from '../../wumpus/game';
import type { WumpusCommand, WumpusEvent, WumpusView } from '../../wumpus/types';
import { type Clues, cluesFromEvents } from '../odds/clues';
import { decide } from './policy';

/** An agent for the hunt, or for any game that extends it. As a method, it can be replaced by any `Agent` of the hunt. @inline */
type Hunter = (dice: Dice) => {
  choose(
    snapshot: Omit<Snapshot<Game>, 'view'> & { readonly view: WumpusView },
    events: () => readonly Tagged[],
  ): WumpusCommand | Promise<WumpusCommand>;
}['choose'];

/**
 * An agent that hunts the Wumpus by the chance of each danger. It can take over a game at any point. It plays an
 * extended hunt too, with the hunt's own commands, but its odds hold only while the hazards are unchanged.
 *
 * @param dice Not used: the hunter always plays a position the same way.
 * @returns A function of a snapshot and `session.events`, which gives a command. Once the hunt is over, that is `look`.
 * @throws `GameError` with the code `'invalid-argument'` if that function is given another game's snapshot, or no `events`
 * when it has missed some.
 */
export const hunter: Hunter = () => {
  let clues: Clues | undefined;
  let last = -1;
  return (snapshot, allEvents) => {
    if (!snapshot?.view?.cave)
      throw new GameError('invalid-argument', 'the hunter needs snapshots of a wumpus session');
    const { seq, view } = snapshot;
    const events = snapshot.events as readonly WumpusEvent[];
    // Reading all the events at every move would make a long game quadratic.
    if (events[0]?.type === 'huntBegan') clues = cluesFromEvents(events);
    else if (clues && seq === last + 1 && events.length > 0) clues = cluesFromEvents(events, clues);
    else if (!clues || seq !== last) clues = catchUp(allEvents);
    last = seq;
    return view.status === 'playing' ? decide(view, clues).command : { type: 'look' };
  };
};

function catchUp(events: () => readonly Tagged[]): Clues {
  if (typeof events === 'function') return cluesFromEvents(redact(wumpus, events() as readonly WumpusEvent[]));
  throw new GameError('invalid-argument', 'the hunter has missed some events: pass session.events after the snapshot');
}
