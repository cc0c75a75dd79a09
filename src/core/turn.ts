import type { Fold } from './fold';
import type { AnyGameState as State, Tagged } from './game';

/** The key under which a state holds its `TurnWatcher`. It is registered, so that both builds of the library share it. */
export const watcherKey: unique symbol = Symbol.for('wumpus-cauldron.turn-watcher');

export type StateFold = Fold<State, Tagged>;
type Ahead = (state: State, watch: (fold: StateFold) => StateFold) => State | undefined;

/** A search gives the rules a `standIn` for the `real` state, and counts each use of its `turn`. */
export interface TurnWatcher {
  readonly standIn: object;
  readonly real: State;
  lookAhead?(next: Ahead): State | undefined;
}

/** Returns the watcher of a stand-in. Immer's draft of a stand-in has the key too, but is another state, and has none. */
function watcherOf(state: object): TurnWatcher | undefined {
  const watcher = (state as { [watcherKey]?: TurnWatcher } | undefined)?.[watcherKey];
  return watcher?.standIn === state ? watcher : undefined;
}

/** Returns the real state behind a stand-in. A search cannot see its `turn` being read, so no result may depend on that. */
export function unwatched<Value extends object>(state: Value): Value {
  return (watcherOf(state)?.real ?? state) as Value;
}

/**
 * Adds 1 to `turn`. Call it in `evolve`, in place of `state.turn++`. It returns nothing, so a search can tell that the
 * rules did not look at the number, and its result can be `exact`.
 * @param state - The state that `evolve` was given.
 */
export function advanceTurn(state: { turn: number }): void {
  unwatched(state).turn++;
}

/**
 * Lets a rule work out a later state without that counting as a use of `turn`. `next` gets the real state. It must apply
 * events with `watch(fold)`, so that `evolve` is still watched, and must not read `turn` itself.
 */
export function lookAhead(state: State, next: Ahead): State | undefined {
  const watcher = watcherOf(state);
  return watcher?.lookAhead ? watcher.lookAhead(next) : next(state, (fold) => fold);
}
