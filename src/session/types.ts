import type { CommandOf, EventOf, Game, StateOf, ViewOf } from '../core/game';
import type { Entry, Log } from '../log/types';

/** All that a screen needs after an entry, as plain JSON. It holds nothing secret. */
export interface Snapshot<G extends Game = Game> {
  /** The number of the entry. In `session.player(n)`, it counts only the entries that this player could notice. */
  readonly seq: number;
  /** What the player knows. It is deeply frozen, because later views share parts of it. */
  readonly view: ViewOf<G>;
  /** The entry's public events. There are none after an undo or a rewind. */
  readonly events: readonly EventOf<G>[];
  /** Those events in words. */
  readonly text: string;
  /** The commands that would not be refused. */
  readonly legal: readonly CommandOf<G>[];
  /** Whether `undo` would do anything. */
  readonly canUndo: boolean;
  /** Whether `redo` would do anything. */
  readonly canRedo: boolean;
  /** In a game with `players`, whose move it is. It is absent once the game is over. */
  readonly toMove?: number;
}

/** The commands of a game. The game of a world that was parsed from JSON takes more than its type lists. @inline */
type Accepted<G extends Game> = CommandOf<G> | Parameters<G['format']>[0];

/** What a session allows. Both are `true` by default, but for `cheats` in a game with `players`. @inline */
export interface Permissions {
  readonly undo?: boolean | undefined;
  readonly cheats?: boolean | undefined;
}

/**
 * One player's part of a session: all that their screen or socket needs, and nothing that they may not know. Its
 * members are as a session's, and work unbound. Only the player to move has `legal` commands, and another's `dispatch`
 * throws `invalid-command`. After the end, any player may send the commands of `afterEnd`. An onlooker may send none.
 */
export interface PlayerSession<G extends Game = Game>
  extends Pick<Session<G>, 'game' | 'get' | 'subscribe' | 'dispatch' | 'events'> {}

/**
 * A game in progress. It is the referee's: send each of several players their `player(n)`, and an onlooker `player()`.
 * A lone player may be shown its snapshots and events. Its methods work unbound.
 */
export interface Session<G extends Game = Game> {
  readonly game: G;
  /** It is `false` if the game was begun, or this session opened, with `undo: false`. */
  readonly undoable: boolean;
  /** It is `false` if `trustOlder` let in entries that nothing could verify. */
  readonly verified: boolean;
  /** Returns the snapshot of the last entry, which is the same object until the next entry. Its view is frozen. */
  get(): Snapshot<G>;
  /**
   * Calls a listener with the snapshot at once, and then with each new one, in order. Their views are frozen. If a
   * listener throws, the change stands, the others are still called, and then the error is thrown again.
   * @returns A function that unsubscribes.
   */
  subscribe(listener: (snapshot: Snapshot<G>) => void): () => void;
  /**
   * Plays a command and logs it, even if the rules refuse it.
   * @param settings - `meta` is any JSON of yours, such as the time, for the entry. The rules never see it.
   * @returns Its public events. In a game of several players, a refusal is returned here and shown nowhere else.
   * @throws `GameError` with the code `invalid-command`, `invalid-argument` if `meta` is not plain JSON, or `too-large`
   * if a log could not hold the entry. Nothing is then played or logged.
   */
  dispatch(command: Accepted<G>, settings: { readonly meta?: unknown } | undefined): readonly EventOf<G>[];
  /** Plays a command and logs it, even if the rules refuse it. It returns the public events. */
  dispatch(command: Accepted<G>): readonly EventOf<G>[];
  /**
   * Goes back to just before the last command that changed the state. The dice go back too.
   * @returns `false` if there is nothing to undo, or if undo is forbidden.
   */
  undo(): boolean;
  /**
   * Takes back an undo or any other rewind, until the next command. It is logged as a rewind.
   * @returns `false` if there is nothing to redo, or if undo is forbidden.
   */
  redo(): boolean;
  /**
   * Goes to just after any entry so far, to branch.
   * @throws `GameError` with the code `undo-forbidden`, or `invalid-argument` if there is no such entry.
   */
  rewind(seq: number): void;
  /** Returns the public events of the whole game so far, without those that were undone. */
  events(): EventOf<G>[];
  /**
   * Returns one player's part of the game, or with no number an onlooker's. It is the same object each time.
   * @throws `GameError` with the code `invalid-argument` if there is no such player.
   */
  player(player?: number): PlayerSession<G>;
  /** Returns a copy of the whole state, secrets included. */
  state(): StateOf<G>;
  /** Returns a copy of the log so far, secrets included, with old entries upcast. */
  log(): Log<G>;
  /**
   * Returns a copy of one entry as it is stored, secrets included, to append to a file or a database.
   * @throws `GameError` with the code `invalid-argument` if there is no such entry.
   */
  entry(seq: number): Entry<G>;
}
