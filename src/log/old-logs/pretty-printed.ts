// A log has one JSON object a line. But one that a formatter has spread over lines, or joined, has always opened too.
import { GameError } from '../../core/error';
import { endOfObject, parseJson, quoteLine, skipBlanks } from '../json-values';

/** Reads the object at `start`, wherever it ends. If there is none, it says what is there. */
export function readPrettyPrinted(text: string, start: number): { value: unknown; end: number } {
  const end = text[start] === '{' ? endOfObject(text, start) : undefined;
  if (end === undefined) throw new GameError('invalid-log', explainUnclosed(text, start));
  return { value: parseJson(text, start, end, 'invalid-log'), end };
}

function explainUnclosed(text: string, start: number): string {
  if (text[start] === '{') return 'this JSON is cut short, or a bracket or quote is missing';
  const lead = start === skipBlanks(text, 0) ? 'this is not a log: ' : '';
  const fix = text[start] === '[' ? " (jq -c '.[]' undoes an array)" : '';
  return `${lead}a log has one JSON object a line, but this line begins ${quoteLine(text, start)}${fix}`;
}
