import { createScanner, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { GameError, show } from '../core/error';
import { MAX_CHARACTERS, MAX_NESTING } from './limits';

export { MAX_CHARACTERS, MAX_NESTING };

/** jsonc-parser's `ScanError.UnexpectedEndOfString`, which is a `const enum` and cannot be imported. */
const UNCLOSED_STRING = 2;

/** Returns the character that ends the lines of a text. */
export function newlineOf(text: string): string {
  return text.includes('\n') ? '\n' : '\r';
}

/** Returns the line, from 1, on which an offset lies. */
export function lineAt(text: string, offset: number): number {
  const newline = newlineOf(text);
  let line = 1;
  for (let at = text.indexOf(newline); at >= 0 && at < offset; at = text.indexOf(newline, at + 1)) line++;
  return line;
}

export function skipBlanks(text: string, from: number): number {
  let at = from;
  while (at < text.length && ' \n\r\t\ufeff'.includes(text.charAt(at))) at++;
  return at;
}

/** Returns the offset just after the object that opens at `start`, or `undefined` if it never closes. */
export function endOfObject(text: string, start: number): number | undefined {
  const source = text.slice(start, start + MAX_CHARACTERS);
  const tooLarge = (how: string) => new GameError('too-large', `this JSON ${how}`, { line: lineAt(text, start) });
  const scanner = createScanner(source);
  for (let depth = 0; scanner.getPosition() < source.length; ) {
    scanner.scan();
    const first = source[scanner.getTokenOffset()];
    if (first === '{' || first === '[') depth++;
    else if ((first === '}' || first === ']') && --depth === 0) return start + scanner.getPosition();
    else if (scanner.getTokenError() === UNCLOSED_STRING && scanner.getPosition() < source.length) return undefined;
    if (depth > MAX_NESTING) throw tooLarge(`nests past the limit of ${MAX_NESTING} levels`);
  }
  // A line that was cut short takes in all the lines after it, and that is the likelier cause.
  if (start + source.length === text.length || source.includes('\n{')) return undefined;
  throw tooLarge(`runs past the limit of ${MAX_CHARACTERS} characters`);
}

export function parseJson(text: string, start: number, end: number, code: GameError['code']): unknown {
  const source = text.slice(start, end);
  try {
    return JSON.parse(source);
  } catch (cause) {
    const refuse = (fault: string, offset: number): never => {
      const at = start + Math.min(offset, source.trimEnd().length - 1);
      const words = fault.replace(/\B[A-Z][a-z]/g, ' $&').toLowerCase();
      const line = lineAt(text, at);
      throw new GameError(code, `this is not valid JSON: ${words} at ${quoteLine(text, at)}`, { line, cause });
    };
    const onError = (error: ParseErrorCode, offset: number) => refuse(printParseErrorCode(error), offset);
    visit(source, { onError }, { disallowComments: true });
    return refuse('a fault', 0);
  }
}

export function quoteLine(text: string, from: number): string {
  return show(text.slice(from, from + 30).split(/[\r\n]/)[0]);
}
