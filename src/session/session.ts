import { type Rng, recording } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, AnyGameState, OptionsOf, Tagged } from '../core/game';
import { copyJson } from '../core/json';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { createEntry, createHeader } from '../log/entry';
import { eventsOf } from '../log/events-of';
import { createHistory, type History } from '../log/history';
import { checkLog, checkSeq } from '../log/schemas';
import type { Entry, Header, Log } from '../log/types';
import { checkVersion, EDITED_OR_CHANGED, storedForm, upcastBy, versionsOf } from '../log/upcast';
import { checkHistory } from '../log/verify-log';
import { createListeners } from './listeners';
import { createSnapshot } from './snapshot';
import type { Session, Snapshot } from './types';

/**
 * Starts a game and keeps its log.
 * @param game - The game.
 * @param settings - The `seed` of its dice, and the game's `options`. `undo: false` forbids undo and rewind.
 * @returns The session. The view in each of its snapshots is frozen.
 * @throws `GameError` with the code `invalid-seed`, `invalid-options` or `invalid-argument`.
 * @example
 * ```ts
 * import { createSession } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const session = createSession(wumpus, { seed: 42 });
 * session.dispatch({ type: 'move', direction: 'north' });
 * console.log(session.get().view.room); // => 34
 * ```
 */
export function createSession<G extends AnyGame>(
  game: G,
  settings: {
    readonly seed: string | number;
    readonly options?: OptionsOf<G> | undefined;
    readonly undo?: boolean | undefined;
  },
): Session<G> {
  const { start } = engineOf(game);
  checkSettings('createSession', settings, ['seed', 'options', 'undo']);
  const seed = seedText(settings.seed);
  const rng = seeded(seed);
  const rolls: number[] = [];
  const { state, events } = start(recording(rng, rolls), settings.options);
  const history = createHistory(game);
  history.append(createEntry(0, undefined, rolls, events), state);
  const header = createHeader(game, settings.options, seed);
  return openSession(game, { header, history, version: game.rulesVersion, verified: true }, rng, settings.undo);
}

/**
 * Goes on with a logged game, as if it had never stopped. Each entry is verified by the version of the rules that
 * played it. If that is an older one which is not given, the entry is taken on trust, and `verified` is `false`.
 * @param games - The game, or several versions of it. Play goes on under the newest.
 * @param log - The log, from `parseLog` or put together from stored entries. It is not changed.
 * @param settings - `seed` is needed only if the log has none. `undo: false` forbids undo and rewind.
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
export function resumeSession<G extends AnyGame>(
  games: G | readonly G[],
  log: Log<G>,
  settings: { readonly seed?: string | number | undefined; readonly undo?: boolean | undefined } = {},
): Session<G> {
  for (const game of [games].flat()) engineOf(game as G);
  checkLog(log);
  checkSettings('resumeSession', settings, ['seed', 'undo']);
  const { header } = log;
  const seed = header.seed ?? settings.seed;
  if (seed === undefined) throw new GameError('invalid-seed', 'this log has no seed: pass one for the rolls to come');
  if (settings.seed !== undefined && seedText(settings.seed) !== seedText(seed)) {
    throw new GameError(
      'invalid-seed',
      `this log was played with another seed than ${show(settings.seed)}: leave it out`,
    );
  }
  const versions = versionsOf(games, header);
  const game = versions.at(-1) as G;
  const history = createHistory(game);
  const { verdict, missing, version } = checkHistory(versions, log, history);
  if (!verdict.ok) {
    checkVersion(game, version, verdict.seq);
    const { reason, message } = verdict;
    if (reason === 'entry' && missing) throw new GameError('invalid-log', message);
    throw new GameError('unverified-log', `the log does not verify: ${message}. ${EDITED_OR_CHANGED}`);
  }
  if (header.rulesVersion < game.rulesVersion) upcastBy.set(header, game);
  return openSession(game, { header, history, version, verified: !missing }, seeded(seed), settings.undo);
}

/** The play that a session begins with. */
interface Past {
  readonly header: Header;
  readonly history: History;
  /** The version of the rules that added the last entry. */
  readonly version: number;
  readonly verified: boolean;
}

function openSession<G extends AnyGame>(
  game: G,
  { header, history, version, verified }: Past,
  rng: Rng,
  undoable = true,
): Session<G> {
  if (typeof undoable !== 'boolean')
    throw new GameError('invalid-argument', `undo is true or false, not ${show(undoable)}`);
  const engine = engineOf<AnyGame>(game);
  const { entries } = history;
  const listeners = createListeners(get);
  let shown = publicEvents(entries.at(-1)?.events);
  let snapshot: Snapshot<AnyGame> | undefined;

  function get(): Snapshot<AnyGame> {
    snapshot ??= createSnapshot(
      game,
      entries.length - 1,
      history.now(),
      shown,
      undoable && history.undoTarget() !== undefined,
    );
    return snapshot;
  }

  /** Returns copies, so that a front end which sorts or tags what it is given cannot spoil the log. */
  function publicEvents(events: readonly Tagged[] = []): Tagged[] {
    return events.filter(({ type }) => !engine.secret.has(type)).map(copyJson);
  }

  function commit(entry: Entry, state?: AnyGameState): readonly Tagged[] {
    const { rulesVersion } = game;
    history.append(version === rulesVersion ? entry : Object.assign({ seq: entry.seq, rulesVersion }, entry), state);
    version = rulesVersion;
    const events = publicEvents(entry.events);
    shown = events;
    snapshot = undefined;
    listeners.notify();
    return events;
  }

  function dispatch(command: Tagged): readonly Tagged[] {
    const checked = engine.checkCommand(command);
    const rolls: number[] = [];
    const { state, events } = engine.reduce(history.now().state, checked, recording(rng, rolls));
    // A slice has no spare capacity, and the log keeps it for good.
    return commit(createEntry(entries.length, checked.given, rolls, events.slice()), state);
  }

  function rewind(seq: number): void {
    if (!undoable)
      throw new GameError('undo-forbidden', 'this session was opened with undo: false, so it cannot rewind');
    checkSeq(entries, seq);
    commit({ seq: entries.length, rewind: seq });
  }

  function undo(): boolean {
    const target = history.undoTarget();
    if (!undoable || target === undefined) return false;
    rewind(target);
    return true;
  }

  const session: Session<AnyGame> = {
    game,
    undoable,
    verified,
    get,
    subscribe: listeners.subscribe,
    dispatch,
    undo,
    rewind,
    events: () => publicEvents(eventsOf({ header, entries })),
    state: () => history.now().state,
    log: () => ({ header, entries: entries.slice() }),
    entry(seq) {
      checkSeq(entries, seq);
      return storedForm(entries[seq] as Entry);
    },
  };
  return session as Session<G>;
}
