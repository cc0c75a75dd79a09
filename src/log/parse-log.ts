import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { checkSettings } from '../core/settings';
import { decoderFor, decodeText } from './decode-text';
import { readJsonLines, type Stop, stopAt } from './json-lines';
import { lineAt } from './json-values';
import { checkStoredField } from './old-logs/stored-field';
import { checkHeader } from './schemas';
import type { Entry, Log, LogNotice } from './types';
import { checkEntries } from './verify-log';
import { checkVersion } from './versions';
import { checkContent, createWalker, type Walker } from './walker';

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
  /** Faults of the game that lost nothing. */
  readonly notices: readonly LogNotice[];
}

/**
 * Reads a log, checks the form of every line, and upcasts the entries of older rules. `verifyLog` checks the play.
 * @param games - A game, or several. The log is read by the newest version of the game that it names.
 * @param source - Text, or bytes in UTF-8, or in UTF-16 with its byte-order mark.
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
  checkSettings('parseLog', settings, ['salvage']);
  const salvage = settings.salvage === true;
  const draft = readLines(games, textOf(source, salvage));
  const notices = checkContents(draft);
  if (salvage) dropUnverified(draft);

  const { text, walker, entries, stop } = draft;
  const isDamage = stop?.error?.code === 'invalid-log' || stop?.error?.code === 'too-large';
  if (stop?.error && !(salvage && isDamage && entries.length > 0)) throw stop.error;
  return {
    game: walker.newest as G,
    log: { header: walker.header, entries } as Log<G>,
    warnings: stop ? [warningOf(text, stop) as LogWarning<never>] : [],
    notices: notices.filter(({ seq }) => seq < entries.length),
  };
}

/** A log that is being read. Each step may drop entries from its end, and `stop` then says where and why. */
interface Draft {
  readonly text: string;
  readonly walker: Walker;
  readonly entries: Entry[];
  /** Where each entry starts in the text. */
  readonly offsets: readonly number[];
  stop: Stop | undefined;
}

/** Reads the header, and the entries up to the first that is misshapen. */
function readLines(games: Game | readonly Game[], { text, hasBadBytes }: ReturnType<typeof textOf>): Draft {
  let walker: Walker | undefined;
  const entries: Entry[] = [];
  const offsets: number[] = [];
  const stop = readJsonLines(text, (value, start, end) => {
    if (hasBadBytes && text.slice(start, end).includes('\ufffd')) {
      throw new GameError('invalid-log', 'some bytes here are not text');
    }
    if (walker) {
      walker.add(value);
      entries.push(value as Entry);
      offsets.push(start);
    } else {
      walker = createWalker(games, checkHeader(value));
      checkVersion(walker.versions, walker.header.rulesVersion, 0);
    }
  });
  if (walker && entries.length > 0) return { text, walker, entries, offsets, stop };
  const cause = stop ? 'is cut short before the end of its opening' : walker ? 'has no entry 0' : 'is empty';
  throw stop?.error ?? new GameError('invalid-log', `the log ${cause}`, { line: lineAt(text, stop?.offset ?? 0) });
}

/** Checks each entry against the game's commands and schema, and puts its upcast in its place. */
function checkContents(draft: Draft): LogNotice[] {
  const { walker, entries } = draft;
  const today = walker.under(walker.newest);
  const notices: LogNotice[] = [];
  // A long log repeats itself, and a schema costs as much as parsing, so the lines that it has passed are remembered.
  const passed = new Set<string>();
  for (let seq = 0; seq < entries.length; seq++) {
    const content = contentOf(draft, seq);
    if (content && passed.has(content)) continue;
    try {
      checkStoredField(walker, entries[seq] as Entry);
      const notice = checkContent(walker, seq);
      entries[seq] = today.entry(seq);
      if (notice) notices.push(notice);
      else if (content && passed.size < 4096) passed.add(content);
    } catch (error) {
      dropFrom(draft, seq, error);
    }
  }
  return notices;
}

/** Returns the text of an entry after its `seq`, if the newest rules played it and it is written in the usual way. */
function contentOf({ text, walker, offsets }: Draft, seq: number): string | undefined {
  const [start, lead] = [offsets[seq] as number, `{"seq":${seq},`];
  const isUsual = walker.playedBy(seq) === walker.newest && text.startsWith(lead, start);
  return isUsual ? text.slice(start + lead.length, offsets[seq + 1]) : undefined;
}

function dropUnverified(draft: Draft): void {
  const verdict = checkEntries(draft.walker, draft.entries);
  if (!verdict.ok) dropFrom(draft, verdict.seq, new GameError('invalid-log', verdict.message));
}

function dropFrom(draft: Draft, seq: number, error: unknown): void {
  draft.stop = stopAt(draft.text, draft.offsets[seq] as number, error);
  draft.entries.length = seq;
}

function warningOf(text: string, { offset, error }: Stop): LogWarning<'torn-line' | 'damaged'> {
  const place = { line: lineAt(text, offset), offset };
  if (error) return { code: 'damaged', message: `the log was dropped from here on: ${error.message}`, ...place };
  return { code: 'torn-line', message: 'the last line is half-written, and was dropped', ...place };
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
  try {
    return { text: decodeText(source, 'invalid-log') };
  } catch (error) {
    // Nothing can be salvaged without the header.
    if (!salvage || Object(error).line === 1) throw error;
    return { text: decoderFor(source).decode(source), hasBadBytes: true };
  }
}
