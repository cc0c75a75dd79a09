import { GameError } from 'wumpus-cauldron';

/** A result, or the reason that there is none. */
export type Attempt<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: string };

/** Runs the library on input from outside. A `GameError` is fit to show; anything else is a bug, and is thrown on. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { fault: error.line ? `line ${error.line}: ${error.message}` : error.message };
  }
}
