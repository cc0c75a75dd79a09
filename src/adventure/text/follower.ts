// A world rolls no dice, so the state follows from the world and from what the player has seen.

import type { Atlas } from '../atlas';
import { setUp } from '../decide';
import { after, initialState } from '../evolve';
import type { AdventureState, RuleEvent } from '../types';

/** Returns the state after the public events so far. The list may only grow, since each event is applied just once. */
export type Follower = (events: readonly RuleEvent[]) => AdventureState;

/** A follower knows nothing of what a house rule may have changed in secret. */
export function createFollower(atlas: Atlas): Follower {
  let state: AdventureState | undefined;
  let applied = 0;
  return (events) => {
    state = after(atlas, state ?? startOf(atlas, events[0]), events.slice(applied));
    applied = events.length;
    return state;
  };
}

function startOf(atlas: Atlas, first: RuleEvent | undefined): AdventureState {
  const opening = setUp(atlas);
  const placed = opening.filter(({ type }) => type === 'itemPlaced');
  // An old save may have begun in another room than today's start.
  const began = first?.type === 'adventureBegan' ? first : (opening[0] as RuleEvent);
  return after(atlas, initialState(atlas, began), placed);
}
