import { GameError, show } from './error';
import type { Fold } from './fold';
import { createProjection, type Projection } from './projection';
import { checkEventList } from './replay';
import { lookAhead, type StateFold } from './turn';
import type { AnyGameState, Tagged } from './types';

/**
 * Returns the state that some events lead to, for a `decide` or `setUp` that must see the effect of its own events.
 * @param fold - The `state` of the rules.
 * @param state - The state that `decide` was given, or `undefined` in `setUp`. It is not changed.
 * @param events - The events so far.
 * @returns The state after them. A search does not count the copying as a read of `turn`.
 * @throws `GameError` with the code `invalid-argument` or `invalid-events`.
 * @example
 * ```ts
 * import { seeded, stateAfter } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const opening = wumpus.rules.setUp({ arrows: 2 }, seeded(1)(0));
 * console.log(stateAfter(wumpus.rules.state, undefined, opening).arrows); // => 2
 * ```
 */
export function stateAfter<State extends AnyGameState, Event extends Tagged>(
  fold: Fold<State, Event>,
  state: NoInfer<State> | undefined,
  events: readonly (NoInfer<Event> | { readonly type: 'refused' })[],
): State;
export function stateAfter(fold: StateFold, state: AnyGameState | undefined, events: readonly Tagged[]): AnyGameState {
  if (typeof fold?.initial !== 'function' || typeof fold.evolve !== 'function') {
    throw new GameError(
      'invalid-argument',
      `stateAfter needs the rules' state, { initial, evolve }, not ${show(fold)}`,
    );
  }
  checkEventList(events);
  const after = state
    ? lookAhead(state, (real, watch) => projectionOf(watch(fold)).next(real, events))
    : projectionOf(fold).next(undefined, events);
  if (after) return after;
  throw new GameError('invalid-events', 'with no state, stateAfter needs the opening events');
}

/** A projection remembers that a state is large, so each fold keeps its own. */
const projections = /* @__PURE__ */ new WeakMap<StateFold, Projection<AnyGameState, Tagged>>();

function projectionOf(fold: StateFold): Projection<AnyGameState, Tagged> {
  if (!projections.has(fold)) projections.set(fold, createProjection(fold));
  return projections.get(fold) as Projection<AnyGameState, Tagged>;
}
