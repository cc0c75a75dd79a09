import { type Draft, Immer } from 'immer';
import { GameError } from './error';
import type { Tagged } from './game';
import { copyJson } from './json';
import type { Fold } from './rules';

/** One recipe, and the two ways to run it. A value of `undefined` is the one before the first event. */
export interface Projection<Value, Event> {
  /** Under immer: `value` is left as it was, and the result shares with it all that did not change. */
  next(value: Value | undefined, events: readonly Event[]): Value;
  /** Without immer, for bulk work: `value` must belong to the caller alone, and is changed. */
  inPlace(value: Value | undefined, events: readonly Event[]): Value;
}

// Private, so that no setting of ours or of the caller's reaches the other; and the caller's objects are never frozen.
const immer = new Immer({ autoFreeze: false });

/** Runs a fold over the events that are not `hidden`. */
export function createProjection<Value, Event extends Tagged>(
  fold: Fold<Value, Event>,
  hidden?: ReadonlySet<string>,
): Projection<Value, Event> {
  const counts = ({ type }: Event): boolean => type !== 'refused' && !hidden?.has(type);

  function run(value: Draft<Value>, events: readonly Event[]): void {
    for (const event of events) {
      if (!counts(event)) continue;
      const returned: unknown = fold.evolve(value, event);
      if (typeof returned === 'object' && returned !== value) {
        throw new GameError(
          'invalid-game',
          `evolve returned an object for "${event.type}": change its argument instead`,
        );
      }
    }
  }

  function inPlace(value: Value | undefined, events: readonly Event[]): Value {
    if (value === undefined) {
      const first = events.find(counts);
      // With nothing to start from, the value is still the one before the first event.
      if (!first) return value as Value;
      value = copyJson(fold.initial(first));
    }
    run(value as Draft<Value>, events);
    return value;
  }

  function next(value: Value | undefined, events: readonly Event[]): Value {
    if (value === undefined) return inPlace(value, events);
    return events.some(counts) ? immer.produce(value, (draft: Draft<Value>) => run(draft, events)) : value;
  }

  return { next, inPlace };
}
