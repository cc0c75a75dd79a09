import { GameError } from '../core/error';
import type { AnyGame, EventOf } from '../core/game';
import { checkLog, checkSeq, entryFault } from './schemas';
import type { Entry, Log } from './types';

/** The events of the line of play that leads to an entry (the last by default), without those that were undone. */
export function eventsOf<G extends AnyGame>(log: Log<G>, seq?: number): EventOf<G>[] {
  checkLog(log);
  let at = seq ?? log.entries.length - 1;
  checkSeq(log.entries, at);
  const line: (readonly EventOf<G>[])[] = [];
  while (at >= 0) {
    const entry: Entry<G> | undefined = log.entries[at];
    if (entry?.events) line.push(entry.events);
    else if (!(entry && entry.rewind >= 0 && entry.rewind < at))
      throw new GameError('invalid-log', `${entryFault(entry, at)}`);
    at = entry?.rewind ?? at - 1;
  }
  return line.reverse().flat();
}
