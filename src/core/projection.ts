import { type Draft, Immer } from 'immer';
import { GameError } from './error';
import type { Fold } from './fold';
import { copyJson, hasSameFields } from './json';
import { onCopy, SMALL } from './on-copy';
import type { Tagged } from './types';

/** Applies events to a state or a view, and changes neither. The value before the first event is `undefined`. */
export interface Projection<Value, Event> {
  /** Applies the events of one entry. The result shares all that did not change, and is `value` itself if nothing did. */
  next(value: Value | undefined, events: readonly Event[]): Value;
  /** Applies the events of a game from its first, when it is not known where each entry ends. */
  all(events: readonly Event[]): Value | undefined;
}

// Our own instance neither reads nor changes the settings of the caller's immer, and freezes none of their objects.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

/**
 * Makes the projection of a fold. It skips refusals, and the events that `sees` hides from the `player`. Unless the fold
 * is shallow, it runs on a plain copy of a value up to `copySize`, and under immer on a larger one.
 */
export function createProjection<Value, Event extends Tagged>(
  fold: Fold<Value, Event>,
  sees?: (event: Event, player?: number) => boolean,
  player?: number,
  copySize: number = SMALL,
): Projection<Value, Event> {
  const applies = (event: Event): boolean => event.type !== 'refused' && (!sees || sees(event, player));
  const { shallow } = fold;
  // The last large value, and what it led to. To begin copying these only to give up would double the cost of a step.
  let largeBefore: Value | undefined;
  let largeAfter: Value | undefined;

  function run(value: Value, events: readonly Event[]): Value {
    for (const event of events) {
      if (!applies(event)) continue;
      const returned: unknown = fold.evolve(value as Draft<Value>, shallow ? event : copyJson(event));
      if (typeof returned === 'object' && returned !== value) {
        throw new GameError(
          'invalid-game',
          `evolve returned an object for "${event.type}": change its argument instead`,
        );
      }
    }
    return value;
  }

  function runDeep(value: Value, events: readonly Event[]): Value {
    const recipe = (draft: unknown): void => void run(draft as Value, events);
    const small = value === largeBefore || value === largeAfter ? undefined : onCopy(value, copySize, recipe);
    if (small) return small;
    largeBefore = value;
    largeAfter = immer.produce(value, recipe);
    return largeAfter;
  }

  function next(value: Value | undefined, events: readonly Event[]): Value {
    const first = events.find(applies);
    if (!first) return value as Value;
    if (value === undefined) return run(copyJson(fold.initial(copyJson(first), player)), events);
    if (shallow) {
      // V8 runs this faster than a spread, once it has seen values of several shapes here.
      const copy = run(Object.assign({}, value), events);
      return hasSameFields(copy, value) ? value : copy;
    }
    return runDeep(value, events);
  }

  function all(events: readonly Event[]): Value | undefined {
    if (shallow) return next(undefined, events);
    // A recipe may put one object in two places. In play a later change reaches only one of them. On one shared copy
    // it would reach both.
    return events.reduce<Value | undefined>((value, event) => next(value, [event]), undefined);
  }

  return { next, all };
}
