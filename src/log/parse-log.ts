import { engineOf } from '../core/engine';
import { GameError, orUndefined, show } from '../core/error';
import type { Game } from '../core/game';
import { checkSettings } from '../core/settings';
import { createDecoder, decodeFile, encodingOf, lineAt } from './encoding';
import { readJsonValues, withLine } from './json-values';
import { checkHeader } from './schemas';
import type { Entry, Log, LogNotice } from './types';
import { upcastBy } from './upcast-by';
import { checkEntries } from './verify-log';
import { checkVersion } from './versions';
import { createWalker, type Walker } from './walker';

/** In bytes, or characters of a string. A million commands take about 230 MB. */
export const MAX_LOG_SIZE: number = 500_000_000;

/** The place from which `parseLog` dropped the rest: a half-written last line or, with `salvage`, damage. @inline */
export interface LogWarning<Code extends string = 'torn-line'> {
  readonly code: Code;
  readonly message: string;
  /** The number of the line, from 1. */
  readonly line: number;
  /** Where the line starts in the text, in characters. Cut the file there before appending to it. */
  readonly offset: number;
}

/** A log that was read, and the game that it belongs to. */
export interface ParsedLog<G extends Game = Game, Code extends string = 'torn-line'> {
  readonly game: G;
  readonly log: Log<G>;
  readonly warnings: readonly LogWarning<Code>[];
  /** Faults of the game that lost nothing. Absent if there are none. */
  readonly notices?: readonly LogNotice[];
}

/**
 * Reads a log, checks the form of every line, and upcasts the entries of older rules. `verifyLog` checks the play.
 * @param games - A game, or several. The log is read by the newest version of the game that it names.
 * @param source - Text, or bytes in UTF-8 or in the encoding that their byte-order mark announces.
 * @param settings - `salvage: true` keeps the entries before the first that is damaged or does not verify.
 * @returns The game, the log, and a warning if its end was dropped.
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
export function parseLog<G extends Game, Salvage extends boolean = false>(
  games: G | readonly G[],
  source: string | Uint8Array,
  settings: { readonly salvage?: Salvage | undefined } = {},
): ParsedLog<G, 'torn-line' | (Salvage extends true ? 'damaged' : never)> {
  for (const game of [games].flat()) engineOf(game as G);
  // A released program may pass an index here, as `map` does.
  if (typeof settings !== 'number') checkSettings('parseLog', settings, ['salvage']);
  const salvage = settings.salvage === true;
  const { text, hasBadBytes } = textOf(source, salvage);
  let found: Walker | undefined;
  const entries: Entry[] = [];
  const offsets: number[] = [];

  let stop = readJsonValues(text, (value, json, offset) => {
    if (hasBadBytes && json.includes('\ufffd')) throw new GameError('invalid-log', 'some bytes here are not text');
    if (found) {
      found.add(value);
      entries.push(value as Entry);
      offsets.push(offset);
    } else {
      found = createWalker(games, checkHeader(value));
      checkVersion(found.versions, found.header.rulesVersion, 0);
    }
  });
  if (!found || entries.length === 0) {
    const cause = stop ? 'is cut short before the end of its opening' : found ? 'has no entry 0' : 'is empty';
    throw stop?.error ?? new GameError('invalid-log', `the log ${cause}`, { line: lineAt(text, stop?.offset ?? 0) });
  }

  const { header, newest: game, playedBy, isUpcastBy } = found;
  const today = found.under(game);
  function dropFrom(seq: number, error: unknown): void {
    const offset = offsets[seq] as number;
    stop = { offset, error: withLine(error, lineAt(text, offset)) };
    entries.length = seq;
  }
  // A long log repeats itself, and a schema costs as much as parsing, so the lines that it has passed are remembered.
  const passed = new Set<string>();
  for (let seq = 0; seq < entries.length; seq++) {
    const start = `{"seq":${seq},`;
    const isOwn = playedBy(seq) === game && text.startsWith(start, offsets[seq]);
    const content = isOwn && text.slice((offsets[seq] as number) + start.length, offsets[seq + 1]);
    if (content && passed.has(content)) continue;
    try {
      // A program that writes out `log.entries` itself stores an old entry in both forms, and the two must agree.
      if (entries[seq]?.stored && !isUpcastBy(game, entries[seq] as Entry)) {
        throw new GameError('invalid-log', `entry ${seq} is not the upcast of its stored field`);
      }
      entries[seq] = today.checked(seq);
      if (content && today.notices.at(-1)?.seq !== seq && passed.size < 4096) passed.add(content);
    } catch (error) {
      dropFrom(seq, error);
    }
  }

  const verdict = salvage && checkEntries(found, entries);
  if (verdict && !verdict.ok) dropFrom(verdict.seq, new GameError('invalid-log', verdict.message));
  const isDamage = stop?.error?.code === 'invalid-log' || stop?.error?.code === 'too-large';
  if (stop?.error && !(salvage && isDamage && entries.length > 0)) throw stop.error;
  const [code, message] = stop?.error
    ? ['damaged', `the log was dropped from here on: ${stop.error.message}`]
    : ['torn-line', 'the last line is half-written, and was dropped'];
  const warnings = stop ? [{ code: code as never, message, line: lineAt(text, stop.offset), offset: stop.offset }] : [];
  const notices = today.notices.filter(({ seq }) => seq < entries.length);
  if (header.rulesVersion < game.rulesVersion) upcastBy.set(header, game);
  return { game: game as G, log: { header, entries } as Log<G>, warnings, ...(notices.length > 0 && { notices }) };
}

/** To salvage a file with bad bytes, each is read as U+FFFD. */
function textOf(source: string | Uint8Array, salvage: boolean): { text: string; hasBadBytes?: true } {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    const need = 'a string or a Uint8Array (wrap an ArrayBuffer in one)';
    throw new GameError('invalid-argument', `parseLog needs ${need}, not ${show(source)}`);
  }
  if (source.length > MAX_LOG_SIZE)
    throw new GameError('too-large', `the log is past the limit of ${MAX_LOG_SIZE / 1e6} MB`);
  if (typeof source === 'string') return { text: source };
  const text = salvage ? orUndefined(() => decodeFile(source, 'invalid-log')) : decodeFile(source, 'invalid-log');
  return text === undefined ? { text: createDecoder(encodingOf(source))(source), hasBadBytes: true } : { text };
}
