import { GameError, show } from '../core/error';
import { jsonFault, PLAIN } from '../log/readable';

const MAX_LENGTH = 10_000;
const MAX_DEPTH = 64;

/** Adds a copy of a caller's `meta` to a line of a log, which will give it back unchanged. */
export function withMeta<Line extends object>(line: Line, meta: unknown): Line {
  if (meta === undefined) return line;
  if (!jsonFault(meta, MAX_LENGTH, MAX_DEPTH)) return { ...line, meta: JSON.parse(JSON.stringify(meta)) };
  const limits = `at most ${MAX_LENGTH} characters and ${MAX_DEPTH} levels`;
  throw new GameError('invalid-argument', `meta is ${PLAIN} of ${limits}, not ${show(meta)}`);
}
