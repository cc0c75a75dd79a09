// Release 0.2.0 gave `upcast` no context. Given one, a world now ends an old save that its new version has made a win,
// but 0.2.0 let the player go on from there. Those later entries verify only if the old ones are read as 0.2.0 read
// them, which a world's `upcast` still does when it has no context. Only an `upcast` that says so is ever read that
// way, or a forger could choose between two readings of any game.
import type { Game } from '../../core/game';
import { createReading, type Reading } from '../reading';
import type { StoredLog } from '../stored-log';
import type { Entry, PlayEntry } from '../types';
import { storedForm, upcastEntry } from '../upcast';

const isReleased = (game: Game, from: number): boolean =>
  from < game.rulesVersion && Object(game.rules.upcast).releasedWithoutContext === true;

/** Whether a version's `upcast` gets a context. It does, unless more of that version's own entries verify without one. */
export function hasContext(log: StoredLog, game: Game): boolean {
  if (!isReleased(game, log.header.rulesVersion)) return true;
  const own = log.stored.filter(({ seq, events }) => events && log.playedBy(seq) === game);
  const firstFault = ({ verifies }: Reading): number => own.find(({ seq }) => !verifies(seq))?.seq ?? Infinity;
  const fault = firstFault(createReading(log, game));
  return fault === Infinity || firstFault(createReading(log, game, { hasContext: false })) <= fault;
}

/** Returns an old entry as 0.2.0 had it in `log.entries`, which a program may have written out by itself. */
export function upcastAsReleased(game: Game, entry: Entry, from: number): Entry | undefined {
  return isReleased(game, from) ? upcastEntry(game, storedForm(entry) as PlayEntry, from).entry : undefined;
}
