import { GameError, type GameErrorCode, orUndefined } from '../../core/error';
import type { Game } from '../../core/game';
import { sameJson } from '../../core/json';
import { type ParsedLog, parseLog } from '../../log/parse-log';
import type { Entry, Log } from '../../log/types';
import { readEvent, storedForm } from '../../log/upcast';
import { builtIn } from '../built-in';
import { complain, withFileName } from '../failure';
import { readOrdinary, replaceFile } from './files';

/** Who opens a log. */
export interface LogReader {
  /** The games whose logs can be opened, with every version of each. */
  readonly games: readonly Game[];
  /** Set under `--player`, where an error must not quote the log. */
  readonly keepsSecrets?: boolean;
}

/** The errors whose messages may quote a hidden event. */
const damage: readonly GameErrorCode[] = ['invalid-log', 'unverified-log', 'invalid-events'];

/** Reads a log, and warns of any end that was dropped, and of events that the game's own schema refuses. */
export function readLog(reader: LogReader, file: string, content: Buffer | string, salvage = false): ParsedLog<Game> {
  try {
    const parsed = parseLog(reader.games, content, { salvage }) as ParsedLog<Game>;
    for (const { line, message } of parsed.warnings) complain(`${file}:${line}: warning: ${message}`);
    const seq = parsed.notices?.[0]?.seq;
    if (seq !== undefined) {
      complain(`${file}: warning: the game's schema does not pass an event that its rules gave in entry ${seq}`);
    }
    return parsed;
  } catch (error) {
    throw withAdvice(reader, file, error);
  }
}

/** Returns the error to report for a log that cannot be used. It names the file, and says what to do next. */
export function withAdvice({ games, keepsSecrets }: LogReader, file: string, error: unknown): Error {
  if (!(error instanceof GameError)) return withFileName(file, error);
  const { code, message } = error;
  if (keepsSecrets && damage.includes(code)) {
    const advice = `"verify ${file}" says why, and may show what is hidden; "salvage ${file} NEW-FILE" keeps its sound entries`;
    return withFileName(file, new GameError(code, `it is damaged, or does not verify. ${advice}`));
  }
  const advice = code === 'wrong-game' ? ' (name that game, or give its --world or --game)' : salvageOffer(games, file);
  return withFileName(file, new GameError(code, message + advice, error));
}

/** Returns a sentence that offers `salvage`, or nothing if that would keep no move. */
function salvageOffer(games: readonly Game[], file: string): string {
  const saved = file === '-' ? undefined : orUndefined(() => parseLog(games, readOrdinary(file), { salvage: true }));
  if (saved?.warnings[0]?.code !== 'damaged' || saved.log.entries.length < 2) return '';
  const flag = builtIn.includes(saved.game) ? '' : ', with the same --game or --world';
  return `. To copy entries 0 to ${saved.log.entries.length - 1} to a new file, run "wumpus-cauldron salvage ${file} NEW-FILE"${flag}`;
}

/** Refuses an event that could never be read back: one that the schema refuses, and that JSON changes, as it does NaN. */
export function checkWritable(game: Game, { seq, events = [] }: Entry): void {
  for (const event of events) {
    const { fault } = readEvent(game, event);
    if (fault && !sameJson(event, JSON.parse(JSON.stringify(event))))
      throw new GameError('invalid-log', `entry ${seq}: ${fault}`);
  }
}

/** Replaces a file with a log. It is written in pieces, since its whole text might not fit in memory beside the game. */
export function writeLog(path: string, { header, entries }: Log<Game>): void {
  function* pieces(): Generator<string> {
    yield linesOf([header]);
    for (let at = 0; at < entries.length; at += 1000) yield linesOf(entries.slice(at, at + 1000).map(storedForm));
  }
  replaceFile(path, pieces());
}

/** Returns values as JSON Lines. */
export function linesOf(values: readonly object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}
