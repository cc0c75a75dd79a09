import { GameError, orUndefined } from '../../core/error';
import type { Game } from '../../core/game';
import { type ParsedLog, parseLog } from '../../log/parse-log';
import type { Log } from '../../log/types';
import { storedForm } from '../../log/upcast';
import { builtIn } from '../built-in';
import { complain, withFileName } from '../failure';
import { readOrdinary, replaceFile } from './files';

/** Who opens a log. */
export interface LogReader {
  /** The games whose logs can be opened, with every version of each. */
  readonly games: readonly Game[];
  /** Set under `--player`, where no message may quote the log or number its lines, since some are hidden. */
  readonly keepsSecrets?: boolean;
}

/** Reads a log, and warns of any end that was dropped, and of events that the game's own schema refuses. */
export function readLog(reader: LogReader, file: string, content: Buffer | string, salvage = false): ParsedLog<Game> {
  try {
    const parsed = parseLog(reader.games, content, { salvage }) as ParsedLog<Game>;
    const { keepsSecrets } = reader;
    for (const { line, message } of parsed.warnings) {
      complain(`${file}${keepsSecrets ? '' : `:${line}`}: warning: ${message}`);
    }
    const [notice] = parsed.notices;
    if (notice && !keepsSecrets) {
      complain(`${file}: warning: the game's schema does not pass an event that its rules gave in entry ${notice.seq}`);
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
  if (keepsSecrets && ['invalid-log', 'unverified-log', 'invalid-events', 'invalid-game', 'too-large'].includes(code)) {
    const advice = `"verify ${file}" says why, and may show what is hidden; "salvage ${file} NEW-FILE" keeps its sound entries`;
    return withFileName(file, new GameError(code, `it is damaged, or does not verify. ${advice}`));
  }
  const naming = code === 'wrong-game' ? ' (name that game, or give its --world or --game)' : '';
  if (keepsSecrets) return withFileName(file, new GameError(code, message + naming));
  return withFileName(file, new GameError(code, message + (naming || salvageOffer(games, file)), error));
}

/** Returns a sentence that offers `salvage`, or nothing if that would keep no move. */
function salvageOffer(games: readonly Game[], file: string): string {
  const saved = file === '-' ? undefined : orUndefined(() => parseLog(games, readOrdinary(file), { salvage: true }));
  if (saved?.warnings[0]?.code !== 'damaged' || saved.log.entries.length < 2) return '';
  const flag = builtIn.includes(saved.game) ? '' : ', with the same --game or --world';
  return `. To copy entries 0 to ${saved.log.entries.length - 1} to a new file, run "wumpus-cauldron salvage ${file} NEW-FILE"${flag}`;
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
