import type { AnyGame, CommandOf, EventOf, Game, OptionsOf } from '../core/game';
import type { StoredEntry } from '../core/rules';

/** The first line of a log. It never changes. */
export interface Header<G extends AnyGame = Game> {
  readonly format: 'wumpus-cauldron';
  /** The version of the file format. */
  readonly version: 1;
  /** The game's name. */
  readonly game: string;
  /** The version of the rules that began the game. */
  readonly rulesVersion: number;
  /** Absent if the rolls came from no seed, as a counterexample's do. */
  readonly seed?: string;
  /** The options as they were given. */
  readonly options: OptionsOf<G>;
}

/** A command with its rolls and all its events. Entry 0, the opening, has no command. @inline */
export interface PlayEntry<G extends AnyGame = Game> {
  readonly seq: number;
  /** Present on the first entry that a newer version of the rules added. */
  readonly rulesVersion?: number;
  readonly command?: CommandOf<G>;
  /** Absent if there were none. */
  readonly rolls?: readonly number[];
  readonly events: readonly EventOf<G>[];
  /** Present if the entry was upcast: its command and events as they were stored, which `formatLog` writes. */
  readonly stored?: StoredEntry;
  readonly rewind?: undefined;
}

/** An undo or a rewind: the game is again as it was just after the entry that it names. @inline */
export interface RewindEntry {
  readonly seq: number;
  readonly rulesVersion?: number;
  readonly rewind: number;
  readonly command?: undefined;
  readonly rolls?: undefined;
  readonly events?: undefined;
  readonly stored?: undefined;
}

/** A line of a log after the header. Its `seq` is its index, from 0. */
export type Entry<G extends AnyGame = Game> = PlayEntry<G> | RewindEntry;

/** A whole game, secrets included, as plain JSON. */
export interface Log<G extends AnyGame = Game> {
  readonly header: Header<G>;
  readonly entries: readonly Entry<G>[];
}
