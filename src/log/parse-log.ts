import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, Game } from '../core/game';
import { decodeFile } from './encoding';
import { readJsonValues } from './json-values';
import { checkHeader, entryFault } from './schemas';
import type { Entry, Header, Log } from './types';

/** In bytes, or characters of a string. A million commands take about 230 MB. */
export const MAX_LOG_SIZE: number = 500_000_000;

/** Something that `parseLog` passed over: a half-written last line. */
export interface LogWarning {
  readonly code: 'torn-line';
  readonly message: string;
  /** From 1. */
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
 * Reads a log of this game, or of whichever of these games it names. Bytes are UTF-8, unless a byte-order mark says
 * otherwise. It checks the form of every line, and an error carries the `line`; whether play was legal is for `verifyLog`.
 */
export function parseLog<G extends AnyGame>(games: G | readonly G[], source: string | Uint8Array): ParsedLog<G> {
  const candidates: readonly G[] = Array.isArray(games) ? games : [games as G];
  for (const game of candidates) engineOf(game);
  let found: { game: G; header: Header } | undefined;
  const entries: Entry[] = [];

  const torn = readJsonValues(textOf(source), 'invalid-log', (value) => {
    if (found) entries.push(checkEntry(found.game, value, entries.length));
    else {
      const header = checkHeader(value);
      found = { game: gameOf(candidates, header), header };
    }
  });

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
    throw new GameError(
      'invalid-argument',
      `parseLog needs a string or a Uint8Array (wrap an ArrayBuffer in one), not ${show(source)}`,
    );
  }
  if (source.length > MAX_LOG_SIZE)
    throw new GameError('too-large', `the log is past the limit of ${MAX_LOG_SIZE / 1e6} MB`);
  return typeof source === 'string' ? source : decodeFile(source, 'invalid-log');
}

export function gameOf<G extends AnyGame>(games: readonly G[], header: Header): G {
  const game = games.find(({ name }) => name === header.game);
  if (game) return game;
  const names = games.map(({ name }) => show(name)).join(' or ');
  throw new GameError('wrong-game', `this is a log of ${show(header.game)}, not of ${names}`);
}

/** The value as the entry at `seq` of this game's log, or an error that says why it is none. */
export function checkEntry(game: AnyGame, value: unknown, seq: number): Entry {
  const fault = entryFault(value, seq) ?? contentFault(game, value as Entry);
  if (fault !== undefined) throw new GameError('invalid-log', fault);
  return value as Entry;
}

function contentFault(game: AnyGame, { seq, command, events = [] }: Entry): string | undefined {
  if (command && !game.isCommand(command)) return `entry ${seq}: ${show(command)} is not a command of ${game.name}`;
  const { readEvent } = engineOf(game);
  for (const event of events) {
    const { fault } = readEvent(event);
    if (fault !== undefined) return `entry ${seq}: bad event ${show(event.type)}: ${fault}`;
  }
  return undefined;
}
