// Release 0.2.0 gave `upcast` no context. Given one, a world now ends an old save that its new version has made a win,
// but 0.2.0 let the player go on from there. Those later entries verify only if the old ones are read as 0.2.0 read
// them, which a world's `upcast` still does when it has no context. Only an `upcast` that says so is ever read that
// way, or a forger could choose between two readings of any game.
import type { Game } from '../core/game';
import type { Entry, PlayEntry } from './types';
import { storedForm, upcastEntry } from './upcast';
import type { Reading, Walker } from './walker';

const isReleased = (game: Game, from: number): boolean =>
  from < game.rulesVersion && Object(game.rules.upcast).releasedWithoutContext === true;

/** Whether more of a version's own entries verify if the older ones are upcast with no context. */
export function wasResumedWithoutContext(game: Game, log: Walker, read: (hasContext: boolean) => Reading): boolean {
  if (!isReleased(game, log.header.rulesVersion)) return false;
  const own = log.stored.filter(({ seq, events }) => events && log.playedBy(seq) === game);
  const firstFault = ({ verifies }: Reading): number => own.find(({ seq }) => !verifies(seq))?.seq ?? Infinity;
  const fault = firstFault(read(true));
  return fault < Infinity && firstFault(read(false)) > fault;
}

/** Returns an old entry as 0.2.0 had it in `log.entries`, which a program may have written out by itself. */
export function upcastAsReleased(game: Game, entry: Entry, from: number): Entry | undefined {
  return isReleased(game, from) ? upcastEntry(game, storedForm(entry) as PlayEntry, from).entry : undefined;
}
