import { GameError } from 'wumpus-cauldron';

/** A result, or the reason that there is none. */
export type Attempt<Value> =
  { value: Value; fault?: undefined; code?: undefined } | { value?: undefined; fault: string; code: string };

/** Runs the library on input from outside. A `GameError` becomes a message; any other error is a bug, and is thrown. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { fault: explain(error), code: error.code };
  }
}

function explain({ code, line, message }: GameError): string {
  if (code === 'invalid-options') return message.replace(/^bad options for \S+: /, '').replace(/: (?=must|is)/, ' ');
  if (code === 'invalid-log') return `it is damaged, or is not a game’s log (line ${line ?? 1}: ${message})`;
  return code === 'invalid-argument' && line ? `line ${line}: ${message}` : message;
}
