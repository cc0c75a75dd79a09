import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, Game } from '../core/game';
import { sameJson } from '../core/json';
import { decodeFile, lineAt } from './encoding';
import { readJsonValues } from './json-values';
import { checkHeader } from './schemas';
import type { Entry, Header, Log } from './types';
import { createReader, versionsOf } from './upcast';

/** In bytes, or characters of a string. A million commands take about 230 MB. */
export const MAX_LOG_SIZE: number = 500_000_000;

/** A half-written last line, which `parseLog` dropped. @inline */
export interface LogWarning {
  readonly code: 'torn-line';
  readonly message: string;
  /** The number of the line, from 1. */
  readonly line: number;
  /** Where the line starts in the text, in characters. Cut the file there before appending to it. */
  readonly offset: number;
}

/** A log that was read, and the game that it belongs to. */
export interface ParsedLog<G extends AnyGame = Game> {
  readonly game: G;
  readonly log: Log<G>;
  readonly warnings: readonly LogWarning[];
}

/**
 * Reads a log, checks the form of every line, and upcasts the entries of older rules. `verifyLog` checks the play.
 * @param games - A game, or several. The log is read by the newest version of the game that it names.
 * @param source - Text, or bytes in UTF-8 or in the encoding that their byte-order mark announces.
 * @returns The game, the log, and a warning if its last line was half-written.
 * @throws `GameError` with the code `invalid-log`, `wrong-game`, `newer-format` or `too-large`, and the `line`.
 * @example
 * ```ts
 * import { createSession, formatLog, parseLog } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const text = formatLog(createSession(wumpus, { seed: 42 }).log());
 * console.log(parseLog(wumpus, text).log.header.seed); // => 42
 * ```
 */
export function parseLog<G extends AnyGame>(games: G | readonly G[], source: string | Uint8Array): ParsedLog<G> {
  for (const game of [games].flat()) engineOf(game as G);
  const text = textOf(source);
  let found: { game: G; header: Header; read: ReturnType<typeof createReader> } | undefined;
  const entries: Entry[] = [];

  const offset = readJsonValues(text, (value, json) => {
    if (found) {
      const entry = found.read(value, entries.length, json);
      // A program may have written `log.entries` by itself. What it wrote beside `stored` must not go unchecked.
      if ((value as Entry).stored && !sameJson(value, entry)) {
        throw new GameError('invalid-log', `entry ${entry.seq} is not the upcast of its stored field`);
      }
      entries.push(entry);
    } else {
      const header = checkHeader(value);
      const game = versionsOf(games, header).at(-1) as G;
      found = { game, header, read: createReader(game, header) };
    }
  });

  const torn = offset === undefined ? undefined : { line: lineAt(text, offset), offset };
  if (!found || entries.length === 0) {
    const cause = torn ? 'is cut short before the end of its opening' : found ? 'has no entry 0' : 'is empty';
    throw new GameError('invalid-log', `the log ${cause}`, { line: torn?.line ?? 1 });
  }
  const message = 'the last line is half-written, and was dropped';
  const log = { header: found.header, entries } as Log<G>;
  return { game: found.game, log, warnings: torn ? [{ code: 'torn-line', message, ...torn }] : [] };
}

function textOf(source: string | Uint8Array): string {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    const need = 'a string or a Uint8Array (wrap an ArrayBuffer in one)';
    throw new GameError('invalid-argument', `parseLog needs ${need}, not ${show(source)}`);
  }
  if (source.length <= MAX_LOG_SIZE) return typeof source === 'string' ? source : decodeFile(source, 'invalid-log');
  throw new GameError('too-large', `the log is past the limit of ${MAX_LOG_SIZE / 1e6} MB`);
}
