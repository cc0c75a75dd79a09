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
  const { entries } = log;
  const last = seq ?? entries.length - 1;
  checkSeq(entries, last);
  return leadingTo(last, (at) => {
    const fault = entries[at]?.events ? undefined : entryFault(entries[at], at);
    if (fault !== undefined) throw new GameError('invalid-log', fault);
    return entries[at] as Entry<G>;
  });
}

/** As `lineOf`, for entries that are known to be sound. */
export function leadingTo<G extends Game>(seq: number, entryAt: (seq: number) => Entry<G>): PlayEntry<G>[] {
  const line: PlayEntry<G>[] = [];
  for (let at = seq; at >= 0; ) {
    const entry = entryAt(at);
    if (entry.events) line.push(entry);
    at = entry.events ? at - 1 : entry.rewind;
  }
  return line.reverse();
}
