import type { Dice } from '../../core/dice';
import { GameError } from '../../core/error';
import type { Game } from '../../core/game';
import type { Snapshot } from '../../session/types';
import type { WumpusCommand, WumpusEvent, WumpusView } from '../../wumpus/types';
import { type Clues, cluesFromEvents, cluesFromView } from '../odds/clues';
import { decide } from './policy';

/** An agent for the hunt, or for any game that extends it. As a method, it can be replaced by any `Agent` of the hunt. @inline */
type Hunter = (dice: Dice) => {
  choose(
    snapshot: Omit<Snapshot<Game>, 'view'> & { readonly view: WumpusView },
    events?: unknown,
  ): WumpusCommand | Promise<WumpusCommand>;
}['choose'];

/**
 * An agent that hunts the Wumpus by the chance of each danger. It learns from each snapshot, whoever chose the command.
 * If it starts late, misses a snapshot or sees an undo, it knows only what the view shows. To take over a game in
 * progress, use `advise`, which reads all the events. It plays an extended hunt too, with the hunt's own commands, but
 * its odds hold only while the hazards are unchanged.
 *
 * @param dice Not used: the hunter always plays a position the same way.
 * @returns A function from a snapshot to a command. Once the hunt is over, the command is `look`.
 * @throws `GameError` with the code `'invalid-argument'` if that function is given another game's snapshot.
 */
export const hunter: Hunter = () => {
  let clues: Clues | undefined;
  let last = -1;
  return (snapshot) => {
    if (!snapshot?.view?.cave)
      throw new GameError('invalid-argument', 'the hunter needs snapshots of a wumpus session');
    const { seq, view } = snapshot;
    const events = snapshot.events as readonly WumpusEvent[];
    if (events[0]?.type === 'huntBegan') clues = cluesFromEvents(events);
    else if (clues && seq === last + 1 && events.length > 0) clues = cluesFromEvents(events, clues);
    else if (!clues || seq !== last) clues = cluesFromView(view);
    last = seq;
    return view.status === 'playing' ? decide(view, clues).command : { type: 'look' };
  };
};
