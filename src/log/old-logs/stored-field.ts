// An entry that was upcast keeps its original in `stored`. A program that writes out `log.entries` itself stores both
// forms. `eventsOf` trusts the upcast one, so the two must agree.
import { GameError, orUndefined } from '../../core/error';
import type { Game } from '../../core/game';
import { sameJson } from '../../core/json';
import type { Entry, Unverified } from '../types';
import type { Walker } from '../walker';
import { upcastAsReleased } from './without-context';

function isUpcastBy({ under, versionAt }: Walker, game: Game, entry: Entry): boolean {
  const today = under(game).entry(entry.seq);
  return sameJson(today, entry) || sameJson(upcastAsReleased(game, entry, versionAt(entry.seq)), entry);
}

/** Refuses a line that is not what the newest version makes of its `stored` field. */
export function checkStoredField(walker: Walker, entry: Entry): void {
  if (!entry.stored || isUpcastBy(walker, walker.newest, entry)) return;
  throw new GameError('invalid-log', `entry ${entry.seq} is not the upcast of its stored field`);
}

/** Returns the verdict on the first entry that is not what any version makes of its `stored` field. */
export function verifyStoredFields(walker: Walker, entries: readonly Entry[]): Unverified | undefined {
  const newestFirst = [...walker.versions].reverse();
  const isUpcast = (entry: Entry): boolean =>
    newestFirst.some((game) => orUndefined(() => isUpcastBy(walker, game, entry)));
  const seq = entries.findIndex((entry) => entry.stored && !isUpcast(entry));
  if (seq < 0) return undefined;
  const given = walker.versions.map(({ rulesVersion }) => rulesVersion).join(' or ');
  const advice = 'If another version upcast it, pass that too: the newest one that parseLog or resumeSession was given';
  const message = `entry ${seq} is not what version ${given} makes of its stored line. ${advice}`;
  return { ok: false, seq, reason: 'entry', message };
}
