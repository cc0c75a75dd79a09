// Nothing is logged that `parseLog` could not give back unchanged.
import { GameError, type GameErrorCode, shorten, show } from '../core/error';
import { MAX_CHARACTERS, MAX_NESTING } from './limits';
import type { Entry, Header } from './types';

/** The longest JSON of a number, and of one character of a string. */
const NUMBER = 25;
const CHARACTER = 6;

/**
 * Returns an upper bound on the length of a value's JSON, far sooner than writing it would. It is `Infinity` if the value
 * nests deeper than `levels`, and `NaN` if JSON would change it.
 */
function lengthAtMost(value: unknown, levels: number): number {
  if (typeof value === 'string') return CHARACTER * value.length + 2;
  if (typeof value === 'number') return Number.isFinite(value) ? NUMBER : Number.NaN;
  if (typeof value === 'boolean' || value === null) return NUMBER;
  if (typeof value !== 'object') return Number.NaN;
  if (levels === 0) return Infinity;
  let length = 2;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && length < Infinity; i++) length += lengthAtMost(value[i], levels - 1) + 1;
    return length;
  }
  if (value.constructor !== Object && !isData(value)) return Number.NaN;
  for (const key in value) {
    const part = value[key as keyof object];
    if (part !== undefined && length < Infinity) length += CHARACTER * key.length + 4 + lengthAtMost(part, levels - 1);
  }
  return length;
}

/** Whether an object is no more than its fields, as a Date or a Map is not. */
function isData(value: object): boolean {
  return Object.prototype.toString.call(value) === '[object Object]' && typeof Object(value).toJSON !== 'function';
}

/** Says why a value would not come back from JSON within these limits, if it would not. */
export function jsonFault(value: unknown, characters: number, levels: number): 'not-plain' | 'too-large' | undefined {
  const length = lengthAtMost(value, levels);
  if (Number.isNaN(length)) return 'not-plain';
  const fits = length <= characters || (length < Infinity && JSON.stringify(value).length <= characters);
  return fits ? undefined : 'too-large';
}

/** Refuses a line of a log that could not be read again. */
export function checkReadable(line: Header | Entry): void {
  const fault = jsonFault(line, MAX_CHARACTERS, MAX_NESTING);
  if (!fault) return;
  // A player may be shown the error, and a `seq` would tell them how many entries were hidden.
  const [what, events = []] = 'seq' in line ? [line.seq ? 'the command' : 'the opening', line.events] : ['the header'];
  if (fault === 'too-large') {
    const limits = `${MAX_CHARACTERS} characters or ${MAX_NESTING} levels`;
    throw new GameError('too-large', `${what} was refused: its line of the log would be past ${limits}`);
  }
  const type = events.find((event) => jsonFault(event, Infinity, MAX_NESTING))?.type;
  throw new GameError('invalid-game', `the event ${show(type)} is not ${PLAIN}, so ${what} was refused`);
}

export const PLAIN = 'plain JSON (no Date, Map, NaN or Infinity)';

/** Returns a value as its JSON reads back, so a Date becomes a string. It refuses one of which JSON would lose a part. */
export function readBack(value: unknown, what: string, code: GameErrorCode): unknown {
  function keepWhole(key: string, part: unknown): unknown {
    const isWhole =
      typeof part === 'object' && part ? Array.isArray(part) || isData(part) : !jsonFault(part, Infinity, 1);
    if (isWhole || part === undefined) return part;
    throw new TypeError(`${show(key)} is ${String(part)}`);
  }
  try {
    return JSON.parse(JSON.stringify(value, keepWhole));
  } catch (cause) {
    const reason = shorten(String(Object(cause).message).split('\n')[0] as string);
    throw new GameError(code, `${what} must be JSON, which a log can hold, but ${reason}`, { cause });
  }
}
