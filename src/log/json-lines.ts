import { GameError, orUndefined } from '../core/error';
import { jsonWithin } from '../core/json';
import { endOfObject, lineAt, newlineOf, skipBlanks } from './json-values';
import { MAX_CHARACTERS, MAX_NESTING } from './limits';
import { readPrettyPrinted } from './old-logs/pretty-printed';

/** The place where reading stopped before the end of a text. A half-written last line has no error. */
export interface Stop {
  readonly offset: number;
  readonly error?: GameError;
}

/** Passes `use` each JSON object of a log, and the offsets where it starts and ends, until one is faulty or `use` throws. */
export function readJsonLines(
  text: string,
  use: (value: unknown, start: number, end: number) => void,
): Stop | undefined {
  const newline = newlineOf(text);
  let start = skipBlanks(text, 0);
  let lineEnd = -1;
  try {
    while (start < text.length) {
      let value: unknown;
      if (start > lineEnd) {
        lineEnd = text.indexOf(newline, start);
        if (lineEnd < 0) lineEnd = text.length;
        value = parseLine(text.slice(start, lineEnd));
      }
      let end = lineEnd;
      if (!value && isTorn(text, start)) return { offset: start };
      if (!value) ({ value, end } = readPrettyPrinted(text, start));
      use(value, start, end);
      start = skipBlanks(text, end);
    }
    return undefined;
  } catch (error) {
    return stopAt(text, start, error);
  }
}

/** Gives an error the line of this offset, unless it has one. It throws any that is not a `GameError`. */
export function stopAt(text: string, offset: number, error: unknown): Stop {
  if (!(error instanceof GameError)) throw error;
  const details = { ...('cause' in error && { cause: error.cause }), line: error.line ?? lineAt(text, offset) };
  return { offset, error: new GameError(error.code, error.message, details) };
}

/** Returns the object that fills a line, if there is one within the limits. */
function parseLine(line: string): unknown {
  // An exception is slow, so a line that is plainly no object is not tried.
  if (line.length > MAX_CHARACTERS || line[0] !== '{' || !line.trimEnd().endsWith('}')) return undefined;
  const value = orUndefined(() => JSON.parse(line));
  return line.length <= 2 * MAX_NESTING || jsonWithin(value, MAX_CHARACTERS, MAX_NESTING) ? value : undefined;
}

/** Whether the rest of a text is what a crash leaves: the start of a line, or zeros. A line with a typo in it is not. */
function isTorn(text: string, start: number): boolean {
  if (text[start] === '{' ? endOfObject(text, start) !== undefined : text[start] !== '\0') return false;
  let end = text.length;
  while (end > start && '\0 \n\r\t\ufeff'.includes(text.charAt(end - 1))) end--;
  const rest = text.slice(start, end);
  if (/^\0|[\r\n]/.test(rest)) return false;
  return /^[\s\d{}[\]:,.eE+-]*[a-z]{0,4}$/.test(rest.replace(/"(?:[^"\\]|\\.)*(?:"|\\?$)|true|false|null/gs, ''));
}
