import { GameError } from '../core/error';
import type { EventOf, Game } from '../core/game';
import { checkLog, checkSeq, entryFault } from './schemas';
import type { Entry, Log, PlayEntry } from './types';

/**
 * Lists the events that lead to an entry, without those that were undone. To visit many entries, use `timeline`.
 * @param log - A log from `session.log()` or `parseLog`, which have upcast any old entries.
 * @param seq - The entry. By default, it is the last.
 * @returns The events, secret ones included, ready for `replay` or `project`.
 * @throws `GameError` with the code `invalid-log`, or `invalid-argument` if there is no such entry.
 */
export function eventsOf<G extends Game>(log: Log<G>, seq?: number): EventOf<G>[] {
  return lineOf(log, seq).flatMap(({ events }) => events);
}

/** Lists the opening and the commands that lead to an entry, oldest first, without those that were undone. */
export function lineOf<G extends Game>(log: Log<G>, seq?: number): PlayEntry<G>[] {
  checkLog(log);
  let at = seq ?? log.entries.length - 1;
  checkSeq(log.entries, at);
  const line: PlayEntry<G>[] = [];
  while (at >= 0) {
    const entry = log.entries[at] as Entry<G>;
    const fault = entry?.events ? undefined : entryFault(entry, at);
    if (fault !== undefined) throw new GameError('invalid-log', fault);
    if (entry.events) line.push(entry);
    at = entry.events ? at - 1 : (entry.rewind as number);
  }
  return line.reverse();
}
