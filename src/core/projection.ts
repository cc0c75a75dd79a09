import { type Draft, Immer } from 'immer';
import { GameError } from './error';
import type { Tagged } from './game';
import { copyJson } from './json';
import type { Fold } from './rules';

/** Applies events to a state or a view. It changes neither. The value before the first event is `undefined`. */
export interface Projection<Value, Event> {
  /** Applies the events of one entry. The result shares all that did not change, and is `value` itself if nothing did. */
  next(value: Value | undefined, events: readonly Event[]): Value;
  /** Applies the events of a game from its first, when it is not known where each entry ends. */
  all(events: readonly Event[]): Value | undefined;
}

// Our own instance neither reads nor changes the settings of the caller's immer, and freezes none of their objects.
const immer = new Immer({ autoFreeze: false });

/** Makes the projection of a fold. It skips refusals, and events of the `hidden` types. */
export function createProjection<Value, Event extends Tagged>(
  fold: Fold<Value, Event>,
  hidden?: ReadonlySet<string>,
): Projection<Value, Event> {
  const applies = ({ type }: Event): boolean => type !== 'refused' && !hidden?.has(type);

  function run(value: Value, events: readonly Event[]): Value {
    for (const event of events) {
      if (!applies(event)) continue;
      const returned: unknown = fold.evolve(value as Draft<Value>, event);
      if (typeof returned === 'object' && returned !== value) {
        throw new GameError(
          'invalid-game',
          `evolve returned an object for "${event.type}": change its argument instead`,
        );
      }
    }
    return value;
  }

  function next(value: Value | undefined, events: readonly Event[]): Value {
    if (value === undefined) {
      const first = events.find(applies);
      return (first && run(copyJson(fold.initial(first)), events)) as Value;
    }
    if (!fold.shallow)
      return events.some(applies) ? immer.produce(value, (draft) => void run(draft as Value, events)) : value;
    // V8 runs this faster than a spread, once it has seen values of several shapes here.
    const copy = run(Object.assign({}, value), events);
    return hasSameFields(copy, value) ? value : copy;
  }

  function all(events: readonly Event[]): Value | undefined {
    if (fold.shallow) return next(undefined, events);
    // A recipe may put one object in two places. Under immer a later change reaches only one of them, as it did in
    // play. On one shared copy it would reach both.
    return events.reduce<Value | undefined>((value, event) => next(value, [event]), undefined);
  }

  return { next, all };
}

function hasSameFields<Value>(copy: Value, value: Value): boolean {
  for (const key in copy) if (copy[key] !== value[key]) return false;
  return Object.keys(copy as object).length === Object.keys(value as object).length;
}
