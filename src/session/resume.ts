import { GameError, show } from '../core/error';
import type { CommandOf, EventOf, Game, StateOf } from '../core/game';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { EDITED_OR_CHANGED } from '../log/check-play';
import { checkLog } from '../log/schemas';
import type { Log } from '../log/types';
import { upcastBy } from '../log/upcast-by';
import { checkEntries } from '../log/verify-log';
import { checkVersion } from '../log/versions';
import { createWalker } from '../log/walker';
import { openSession } from './open-session';
import type { Permissions, Session } from './types';

/** @inline */
type ResumeSettings = { readonly seed?: string | number | undefined } & Permissions;

/**
 * A list may hold versions of one game, such as `[v1, v2]`, or different games, and the types do not say which. This is
 * `never`, so that the next overload is used, unless the log has the type of `Last` or `Last` resembles each of the others.
 */
type PlaysOn<Others, Last extends Game, Given> =
  Within<Given, Log<Last>> extends true ? unknown : false extends GrewInto<Others, Last> ? never : unknown;

/** Whether `Last` has all of a game's fields of state, all its types of event, or all its types of command. */
type GrewInto<G, Last extends Game> = G extends Game
  ? true extends
      | Within<keyof StateOf<G>, keyof StateOf<Last>>
      | Within<EventOf<G>['type'], EventOf<Last>['type']>
      | Within<CommandOf<G>['type'], CommandOf<Last>['type']>
    ? true
    : false
  : never;

/** Whether one type is within another. `any`, the type of parsed JSON, is not. */
type Within<Some, All> = unknown extends Some ? false : [Some] extends [All] ? true : false;

/**
 * Goes on with a logged game, as if it had never stopped. Each entry is verified by the version of the rules that
 * played it. If that is an older one which is not given, the entry is taken on trust, and `verified` is `false`.
 * @param games - The game, or several versions of it. Play goes on under the newest. List that last, and the session has its type.
 * @param log - The log, from `parseLog` or put together from stored entries. It is not changed.
 * @param settings - `seed` is needed only if the log has none. `undo` and `cheats` are as for `createSession`.
 * @returns The session. The view in each of its snapshots is frozen.
 * @throws `GameError` with the code `unverified-log`, `invalid-log`, `newer-format`, `wrong-game` or `invalid-seed`.
 * @example
 * ```ts
 * import { createSession, formatLog, parseLog, resumeSession } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const saved = formatLog(createSession(wumpus, { seed: 42 }).log());
 * console.log(resumeSession(wumpus, parseLog(wumpus, saved).log).verified); // => true
 * ```
 */
export function resumeSession<Older extends readonly Game[], Newest extends Game, Given extends Log<Game>>(
  games: readonly [...Older, Newest],
  log: Given & NoInfer<PlaysOn<Older[number], Newest, Given>>,
  settings?: ResumeSettings,
): Session<Newest>;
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
  checkSettings('resumeSession', settings, ['seed', 'undo', 'cheats']);
  const { header } = log;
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
  const verdict = checkEntries(walker, log.entries);
  const missing = walker.missing();
  if (!verdict.ok) {
    const { reason, message, stored, seq } = verdict;
    if (reason === 'rules-version') checkVersion(walker.versions, stored as number, seq);
    if (reason === 'entry' && missing) throw new GameError('invalid-log', message);
    throw new GameError('unverified-log', `the log does not verify: ${message}. ${EDITED_OR_CHANGED}`);
  }
  if (header.rulesVersion < game.rulesVersion) upcastBy.set(header, game);
  const { history } = walker.under(game);
  const version = walker.playedBy(log.entries.length - 1)?.rulesVersion;
  return openSession(game, { header, history, version, verified: !missing }, seeded(seed), settings);
}
