import type { AnyGame } from '../core/game';
import { checkLog } from './schemas';
import type { Log } from './types';

/** A log as JSON Lines, each line ended. One more entry is appended as `JSON.stringify(entry) + '\n'`. */
export function formatLog(log: Log<AnyGame>): string {
  checkLog(log);
  return [log.header, ...log.entries].map((line) => `${JSON.stringify(line)}\n`).join('');
}
