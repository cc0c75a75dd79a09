import type { AnyGame, CommandOf, EventOf, Game, StateOf, ViewOf } from '../core/game';
import type { Entry, Log } from '../log/types';

/** All that a screen needs after an entry, and nothing secret. Plain JSON. */
export interface Snapshot<G extends AnyGame = Game> {
  /** The number of the entry. */
  readonly seq: number;
  readonly view: ViewOf<G>;
  /** The entry's public events; none after an undo or a rewind. */
  readonly events: readonly EventOf<G>[];
  /** Those events in words. */
  readonly text: string;
  /** The commands that would not be refused. */
  readonly legal: readonly CommandOf<G>[];
  readonly canUndo: boolean;
}

/** A game in progress. All that it gives is public, but for `state`, `log` and `entry`. Its methods work unbound. */
export interface Session<G extends AnyGame = Game> {
  readonly game: G;
  /** `false` if it was opened with `undo: false`. */
  readonly undoable: boolean;
  /** The snapshot of the last entry: the same object until the next one. */
  get(): Snapshot<G>;
  /**
   * Passes the snapshot at once, and then each new one, in order. Returns a function that unsubscribes.
   * If a listener throws, the change stands, the others are still told, and then the error is thrown again.
   */
  subscribe(listener: (snapshot: Snapshot<G>) => void): () => void;
  /** Plays and logs a command, refused or not. Returns its public events. */
  dispatch(command: CommandOf<G>): readonly EventOf<G>[];
  /** Goes back to before the last command that changed the world, dice and all. `false` if it cannot. */
  undo(): boolean;
  /** Goes to just after any entry so far: to branch, or to redo. */
  rewind(seq: number): void;
  /** The public events of the whole game so far, without those that were undone. */
  events(): EventOf<G>[];
  /** Secret: the whole state. */
  state(): StateOf<G>;
  /** Secret: the log so far. Later play does not change it. */
  log(): Log<G>;
  /** Secret: one entry, as a file or a database appends it. */
  entry(seq: number): Entry<G>;
}
