import { GameError } from '../../core/error';
import { decodeText } from '../../log/decode-text';
import { endOfObject, lineAt, MAX_CHARACTERS, parseJson, quoteLine, skipBlanks } from '../../log/json-values';

/** Reads a world file, which is one JSON object. An error carries its line. */
export function readWorldJson(bytes: Uint8Array): unknown {
  const text = decodeText(bytes, 'invalid-world');
  const start = skipBlanks(text, 0);
  const end = text[start] === '{' ? (endOfObject(text, start) ?? start + MAX_CHARACTERS) : start;
  const value = end > start ? parseJson(text, start, end, 'invalid-world') : undefined;
  const rest = skipBlanks(text, end);
  if (rest >= text.length) return value;
  const found = text[rest] === '{' ? 'a second begins here' : `this line begins ${quoteLine(text, rest)}`;
  throw new GameError('invalid-world', `a world is one JSON object, but ${found}`, { line: lineAt(text, rest) });
}
