import { GameError, shorten, show } from '../core/error';

/** Far above real use: the longest line of a 100 × 100 hunt has about 50,000 characters, and nests 4 deep. */
export const MAX_CHARACTERS: number = 2 ** 20;
export const MAX_NESTING = 256;

/** Where a JSON value starts: its line, from 1, and its offset in the text. */
export interface Place {
  readonly line: number;
  readonly offset: number;
}

/**
 * Passes `visit` each JSON object of a text, whether it takes a line or was spread over several by a formatter.
 * If the last line of a log opens an object and never closes it, returns where.
 * Errors are given the line of their cause.
 */
export function readJsonValues(
  text: string,
  code: 'invalid-log' | 'invalid-world',
  visit: (value: unknown) => void,
): Place | undefined {
  const newline = text.includes('\n') ? '\n' : '\r';
  let line = 1;
  let offset = 0;
  try {
    for (;;) {
      for (; isBlank(text.charCodeAt(offset)); offset++) if (text[offset] === newline) line++;
      if (offset === text.length) return undefined;
      if (code === 'invalid-log' && text[offset] === '\0' && isTorn(text, offset)) return { line, offset };

      const lineEnd = endOfLine(text, offset, newline);
      const short =
        lineEnd - offset <= 2 * MAX_NESTING && text[offset] === '{' && tryParse(text.slice(offset, lineEnd));
      if (short) {
        visit(short);
        offset = lineEnd;
        continue;
      }

      // A world is one object, so if it never closes, the parser can say where it goes wrong.
      const end = endOfObject(text, offset, code) ?? (code === 'invalid-world' ? offset + MAX_CHARACTERS : undefined);
      if (end === undefined) {
        if (isTorn(text, offset)) return { line, offset };
        throw new GameError(code, 'this JSON is cut short, or a bracket or quote is missing');
      }
      const source = text.slice(offset, end);
      try {
        visit(JSON.parse(source));
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        line += linesIn(source.slice(0, faultEnd(source)).trimEnd(), newline);
        throw new GameError(code, `this is not valid JSON: ${shorten(error.message.replace(/\s+/g, ' '))}`);
      }
      line += linesIn(source, newline);
      offset = end;
    }
  } catch (error) {
    throw error instanceof GameError ? new GameError(error.code, error.message, { line }) : error;
  }
}

/** A space, a tab, a line end or a byte-order mark. */
function isBlank(char: number): boolean {
  return char === 32 || char === 10 || char === 13 || char === 9 || char === 0xfeff;
}

function endOfLine(text: string, from: number, newline: string): number {
  const end = text.indexOf(newline, from);
  return end < 0 ? text.length : end;
}

function linesIn(text: string, newline: string): number {
  return text.split(newline).length - 1;
}

/**
 * Whether the rest of a text is what a crash leaves: the start of one line of JSON, or the zeros of a power cut.
 * A whole line with a typo in it is damage, and must not be dropped.
 */
function isTorn(text: string, offset: number): boolean {
  let end = text.length;
  while (end > offset && (text[end - 1] === '\0' || isBlank(text.charCodeAt(end - 1)))) end--;
  const rest = text.slice(offset, end);
  if (rest.length > MAX_CHARACTERS || /[\r\n]/.test(rest)) return false;
  return /^[\s\d{}[\]:,.eE+-]*[a-z]{0,4}$/.test(rest.replace(/"(?:[^"\\]|\\.)*(?:"|\\?$)|true|false|null/gs, ''));
}

function tryParse(source: string): unknown {
  // A formatter's lone `{` is common, and an exception is slow.
  if (!source.trimEnd().endsWith('}')) return undefined;
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** The length of the shortest start of some broken JSON that holds its fault. Not every `SyntaxError` says where. */
function faultEnd(source: string): number {
  let [sound, broken] = [0, source.length];
  while (broken - sound > 1) {
    const length = (sound + broken) >> 1;
    try {
      JSON.parse(source.slice(0, length));
    } catch (error) {
      if (!new RegExp(`end of JSON|end of data|EOF|position ${length}\\b`).test(String(error))) broken = length;
    }
    if (broken !== length) sound = length;
  }
  return broken;
}

/** Where the object that opens at `start` closes, within the limits; `undefined` if it never does. */
function endOfObject(text: string, start: number, code: 'invalid-log' | 'invalid-world'): number | undefined {
  if (text[start] !== '{') {
    const found = show(text.slice(start, start + 30).split(/[\r\n]/)[0]);
    const kind = code === 'invalid-log' ? 'a log has one JSON object a line' : 'a world is one JSON object';
    const fix = code === 'invalid-log' && text[start] === '[' ? " (jq -c '.[]' undoes an array)" : '';
    throw new GameError(code, `${kind}, but this line begins ${found}${fix}`);
  }
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    if (at - start >= MAX_CHARACTERS) {
      // A line that was cut short takes in all those after it, and that is the likelier cause.
      if (code === 'invalid-log' && text.slice(start, at).includes('\n{')) return undefined;
      throw new GameError('too-large', `this JSON runs past the limit of ${MAX_CHARACTERS} characters`);
    }
    const char = text[at];
    if (quoted) {
      if (char === '\\') at++;
      else if (char === '"') quoted = false;
      else if (char === '\n' || char === '\r') return undefined;
    } else if (char === '"') quoted = true;
    else if (char === '{' || char === '[') {
      if (++depth > MAX_NESTING)
        throw new GameError('too-large', `this JSON nests past the limit of ${MAX_NESTING} levels`);
    } else if (char === '}' || char === ']') {
      if (--depth === 0) return at + 1;
    }
  }
  return undefined;
}
