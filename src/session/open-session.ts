import { type Rng, recording } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGameState, Game, Tagged } from '../core/game';
import { guardState } from '../core/guard-state';
import { copyJson } from '../core/json';
import { legalCommands, legalWithoutCheats } from '../core/legal-commands';
import { checkPlayer, toMove } from '../core/players';
import { createEntry } from '../log/entry';
import { leadingTo } from '../log/events-of';
import type { History } from '../log/history';
import { checkReadable } from '../log/readable';
import { checkSeq } from '../log/schemas';
import type { Entry, Header } from '../log/types';
import { storedForm } from '../log/upcast';
import { withInternals } from './internals';
import { createListeners } from './listeners';
import { withMeta } from './meta';
import { allowedBy } from './permissions';
import { checkOpening, createPlayer, type Host } from './player';
import { createSnapshot } from './snapshot';
import type { Permissions, PlayerSession, Session, Snapshot } from './types';

/** The play that a session begins with. */
interface Past {
  readonly header: Header;
  readonly history: History;
  /** The version of the rules that added the last entry, if it is one that was given. */
  readonly version: number | undefined;
  readonly verified: boolean;
}

export function openSession<G extends Game>(
  game: G,
  { header, history, version, verified }: Past,
  rng: Rng,
  permissions: Permissions,
): Session<G> {
  const { undo: undoable, cheats } = allowedBy(game, header, permissions);
  const engine = engineOf<Game>(game);
  const { players } = game.rules;
  const { entries } = history;
  const listeners = createListeners<Snapshot<Game>>();
  const seats = new Map<number | undefined, PlayerSession<Game>>();
  let shown = seen(entries.at(-1)?.events ?? []);
  let snapshot: Snapshot<Game> | undefined;
  if (players) checkOpening(game, history);

  /** Returns copies, so that a front end which sorts or tags what it is given cannot spoil the log. */
  function seen(events: readonly Tagged[], player?: number): Tagged[] {
    return events.filter((event) => engine.sees(event, player)).map(copyJson);
  }

  function legal(state: AnyGameState): Tagged[] {
    const guarded = guardState(game, state);
    return cheats ? legalCommands<Game>(game, guarded) : legalWithoutCheats(game, guarded);
  }

  function get(): Snapshot<Game> {
    snapshot ??= createSnapshot(game, undefined, history.now(), players?.sees ? undefined : legal, {
      seq: entries.length - 1,
      events: shown,
      canUndo: undoable && history.undoTarget() !== undefined,
      canRedo: undoable && history.redoTarget() !== undefined,
    });
    return snapshot;
  }

  function commit(entry: Entry, state?: AnyGameState): readonly Tagged[] {
    const { rulesVersion } = game;
    const line = version === rulesVersion ? entry : Object.assign({ seq: entry.seq, rulesVersion }, entry);
    checkReadable(line);
    const events = seen(entry.events ?? []);
    history.append(line, state);
    version = rulesVersion;
    shown = events;
    snapshot = undefined;
    listeners.notify();
    return events;
  }

  function play(command: Tagged, settings?: { readonly meta?: unknown }, player?: number): readonly Tagged[] {
    const checked = engine.checkCommand(command);
    if (!cheats && engine.cheats.has(checked.command.type)) {
      throw new GameError('invalid-command', `${show(command)} is a cheat, and this session does not allow cheats`);
    }
    const rolls: number[] = [];
    const { state, events } = engine.reduce(own.state(), checked, recording(rng, rolls));
    // A wrong `toMove` is found before it is logged.
    if (players) toMove(game, state);
    // A slice has no spare capacity, and the log keeps it for good.
    const entry = createEntry(entries.length, checked.given, rolls, events.slice());
    // Nothing else in `settings` is read, because `forEach` passes an index there.
    const told = commit(withMeta(entry, settings?.meta), state);
    if (!players) return told;
    return events[0]?.type === 'refused' ? [copyJson(events[0])] : seen(events, player);
  }

  function rewind(seq: number): void {
    if (!undoable) {
      throw new GameError('undo-forbidden', 'this game has undo: false, so it cannot rewind');
    }
    checkSeq(entries, seq);
    commit({ seq: entries.length, rewind: seq });
  }

  function goTo(target: number | undefined): boolean {
    if (!undoable || target === undefined) return false;
    rewind(target);
    return true;
  }

  function events(player?: number): Tagged[] {
    const line = leadingTo(entries.length - 1, (seq) => entries[seq] as Entry);
    return line.flatMap((entry) => seen(entry.events, player));
  }

  const own = { state: () => guardState(game, history.now().state), log: { header, entries } };
  const isOver = (): boolean => own.state().status !== 'playing';
  const host: Host = { game, history, cheats, isOver, listeners, seen, legal, play, events };

  const session: Session<Game> = {
    game,
    undoable,
    verified,
    get,
    subscribe: (listener) => listeners.subscribe(get, listener),
    dispatch: (command: Tagged, settings?: { readonly meta?: unknown }) => play(command, settings),
    undo: () => goTo(history.undoTarget()),
    redo: () => goTo(history.redoTarget()),
    rewind,
    events: () => events(),
    player(player) {
      if (player !== undefined) checkPlayer(game, player, own.state());
      const seat = seats.get(player) ?? createPlayer(host, player);
      seats.set(player, seat);
      return seat;
    },
    state: () => copyJson(own.state()),
    log: () => copyJson(own.log),
    entry(seq) {
      checkSeq(entries, seq);
      return copyJson(storedForm(entries[seq] as Entry));
    },
  };
  return withInternals(session, { cheats, isOver, mayMove: () => true, own }) as Session<G>;
}
