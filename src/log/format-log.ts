import type { Game } from '../core/game';
import { checkLog } from './schemas';
import type { Log } from './types';
import { storedForm } from './upcast';

/**
 * Writes a log as JSON Lines. An entry that was upcast is written as it was stored.
 * @param log - A log from `session.log()` or `parseLog`.
 * @returns The text, with every line ended. To add an entry, append `JSON.stringify(session.entry(seq)) + '\n'`.
 * @throws `GameError` with the code `invalid-log` if it is not given a log.
 */
export function formatLog(log: Log<Game>): string {
  checkLog(log);
  return [log.header, ...log.entries.map(storedForm)].map((line) => `${JSON.stringify(line)}\n`).join('');
}
