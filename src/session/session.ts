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
import { checkEntry, gameOf } from '../log/parse-log';
import { checkLog, checkSeq } from '../log/schemas';
import type { Entry, Header, Log } from '../log/types';
import { verifyLog } from '../log/verify-log';
import { createListeners } from './listeners';
import { createSnapshot } from './snapshot';
import type { Session, Snapshot } from './types';

/** Starts a game and keeps its log. `undo: false` forbids undo and rewind. */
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
  const rolls: number[] = [];
  const { events } = start(recording(seeded(seed), rolls), settings.options);
  const history = createHistory(game, createEntry(0, undefined, rolls, events));
  return openSession(game, createHeader(game, settings.options, seed), history, seeded(seed), settings.undo);
}

/**
 * Goes on with a logged game, as if it had never stopped. The log is verified first, unless it was played by another
 * version of the rules. `seed` is needed only if the log has none.
 */
export function resumeSession<G extends AnyGame>(
  game: G,
  log: Log<G>,
  settings: { readonly seed?: string | number | undefined; readonly undo?: boolean | undefined } = {},
): Session<G> {
  checkLog(log);
  checkSettings('resumeSession', settings, ['seed', 'undo']);
  const { header, entries } = log;
  const seed = header.seed ?? settings.seed;
  if (seed === undefined) throw new GameError('invalid-seed', 'this log has no seed: pass one for the rolls to come');
  if (settings.seed !== undefined && seedText(settings.seed) !== seedText(seed)) {
    throw new GameError(
      'invalid-seed',
      `this log was played with another seed than ${show(settings.seed)}: leave it out`,
    );
  }
  if (header.rulesVersion === gameOf([game], header).rulesVersion) {
    const verdict = verifyLog(game, log);
    if (!verdict.ok) throw new GameError('unverified-log', `the log does not verify: ${verdict.message}`);
  } else for (const [seq, entry] of entries.entries()) checkEntry(game, entry, seq);

  const history = createHistory(game, entries[0] as Entry);
  for (const entry of entries.slice(1)) history.append(entry);
  return openSession(game, header, history, seeded(seed), settings.undo);
}

function openSession<G extends AnyGame>(
  game: G,
  header: Header,
  history: History,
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
    history.append(entry, state);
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
      return entries[seq] as Entry;
    },
  };
  return session as Session<G>;
}
