import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { copyJson } from '../core/json';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { EDITED_OR_CHANGED } from '../log/check-play';
import { checkLog } from '../log/schemas';
import type { Log } from '../log/types';
import { checkEntries } from '../log/verify-log';
import { checkVersion } from '../log/versions';
import { createWalker } from '../log/walker';
import { openSession } from './open-session';
import type { Permissions, Session } from './types';

/** @inline */
type ResumeSettings = {
  readonly seed?: string | number | undefined;
  readonly trustOlder?: boolean | undefined;
} & Permissions;

/**
 * Goes on with a logged game, as if it had never stopped. Each entry is verified by the version of the rules that
 * played it.
 * @param games - The game, or several versions of it. Play goes on under the newest. The session has the type of the last.
 * @param log - The log, from `parseLog` or put together from stored entries. The session keeps a copy.
 * @param settings - `trustOlder: true` takes the entries of an older version that is not given, which nothing can verify:
 * use it for your own saves. `seed` is needed only if the log has none. `undo: false` and `cheats: false` bind only this
 * session, and neither may be `true` if the header forbids it.
 * @returns The session. The view in each of its snapshots is frozen.
 * @throws `GameError` with the code `unverified-log`, `invalid-log`, `newer-format`, `wrong-game`, `invalid-seed` or
 * `invalid-argument`.
 * @example
 * ```ts
 * import { createSession, formatLog, parseLog, resumeSession } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const saved = formatLog(createSession(wumpus, { seed: 42 }).log());
 * console.log(resumeSession(wumpus, parseLog(wumpus, saved).log).verified); // => true
 * ```
 */
export function resumeSession<Last extends Game>(
  games: readonly [...Game[], Last],
  log: Log,
  settings?: ResumeSettings,
): Session<Last>;
export function resumeSession<G extends Game>(
  games: G | readonly G[],
  log: Log<G>,
  settings?: ResumeSettings,
): Session<G>;
export function resumeSession<G extends Game>(
  games: G | readonly G[],
  log: Log<G>,
  settings: ResumeSettings = {},
): Session<G> {
  checkLog(log);
  checkSettings('resumeSession', settings, ['seed', 'trustOlder', 'undo', 'cheats']);
  const { header, entries } = copyJson({ header: log.header, entries: log.entries });
  const seed = header.seed ?? settings.seed;
  if (seed === undefined) throw new GameError('invalid-seed', 'this log has no seed: pass one for the rolls to come');
  if (settings.seed !== undefined && seedText(settings.seed) !== seedText(seed)) {
    throw new GameError(
      'invalid-seed',
      `this log was played with another seed than ${show(settings.seed)}: leave it out`,
    );
  }
  const walker = createWalker(games, header, true);
  const game = walker.newest as G;
  const verdict = checkEntries(walker, entries);
  if (!verdict.ok && verdict.reason === 'rules-version') {
    checkVersion(walker.versions, verdict.stored as number, verdict.seq);
  }
  const missing = walker.missing();
  if (missing && settings.trustOlder !== true) {
    const advice = 'Pass that version too, or trustOlder: true if the log is your own';
    throw new GameError('unverified-log', `${missing.message}. ${advice}`);
  }
  if (!verdict.ok) {
    if (verdict.reason === 'entry' && missing) throw new GameError('invalid-log', verdict.message);
    throw new GameError('unverified-log', `the log does not verify: ${verdict.message}. ${EDITED_OR_CHANGED}`);
  }
  const { history } = walker.under(game);
  const version = walker.playedBy(entries.length - 1)?.rulesVersion;
  return openSession(game, { header, history, version, verified: !missing }, seeded(seed), settings);
}
