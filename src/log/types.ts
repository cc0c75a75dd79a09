import type { CommandOf, EventOf, Game, OptionsOf, StateOf } from '../core/game';
import type { StoredEntry } from '../core/rules';

/** The first line of a log. It never changes. */
export interface Header<G extends Game = Game> {
  readonly format: 'wumpus-cauldron';
  /** The version of the file format. */
  readonly version: 1;
  /** The game's name. */
  readonly game: string;
  /** The version of the rules that began the game. */
  readonly rulesVersion: number;
  /** Absent if the rolls came from no seed, as a counterexample's do. */
  readonly seed?: string;
  /** The options that were given, as JSON. */
  readonly options: OptionsOf<G>;
  /** `false` if the game was begun with `undo: false`. The log may then hold no rewind. */
  readonly undo?: boolean;
  /** `false` if the game was begun with `cheats: false`. The log may then hold no cheat. */
  readonly cheats?: boolean;
  /** The caller's own JSON, such as a player's name. The rules never see it, and verifying says nothing about it. */
  readonly meta?: unknown;
}

/** A command with its rolls and all its events. Entry 0, the opening, has no command. @inline */
export interface PlayEntry<G extends Game = Game> {
  readonly seq: number;
  /** Present on the first entry that a newer version of the rules added. */
  readonly rulesVersion?: number;
  readonly command?: CommandOf<G>;
  /** Absent if there were none. */
  readonly rolls?: readonly number[];
  readonly events: readonly EventOf<G>[];
  /** The caller's own JSON, such as the time. The rules never see it, and verifying says nothing about it. */
  readonly meta?: unknown;
  /** Present if the entry was upcast: its command and events as they were stored, which `formatLog` writes. */
  readonly stored?: StoredEntry;
  readonly rewind?: undefined;
}

/** An undo or a rewind: the game is again as it was just after the entry that it names. @inline */
export interface RewindEntry {
  readonly seq: number;
  readonly rulesVersion?: number;
  readonly rewind: number;
  readonly meta?: unknown;
  readonly command?: undefined;
  readonly rolls?: undefined;
  readonly events?: undefined;
  readonly stored?: undefined;
}

/** A line of a log after the header: the opening, a command or a rewind. docs/logs.md lists their fields. */
export type Entry<G extends Game = Game> = PlayEntry<G> | RewindEntry;

/** A whole game, secrets included, as plain JSON. */
export interface Log<G extends Game = Game> {
  readonly header: Header<G>;
  readonly entries: readonly Entry<G>[];
}

/** An entry with an event that the game's schema refuses. It was kept, since the rules do give that event. @inline */
export interface LogNotice {
  readonly code: 'bad-event';
  readonly seq: number;
  readonly message: string;
}

/** The verdict on a log of legal play. */
export interface Verified<G extends Game = Game> {
  readonly ok: true;
  /** The state after the last entry, as the newest version of the rules has it. */
  readonly state: StateOf<G>;
  /** How many entries are an undo or a rewind. */
  readonly rewinds: number;
  /** How often each type of command was given before the end, undone ones included. Old commands count as upcast. */
  readonly commands: { readonly [Type in CommandOf<G>['type']]?: number };
  /** The types of the cheats that were given before the end, as the version that played each named and listed them. */
  readonly cheats: readonly string[];
  /** What the end is worth to each player. Absent if the game is still in play, or its rules have no `payoff`. */
  readonly payoffs?: readonly number[];
}

/** The verdict on any other log: the first place where it is not what the rules give. */
export interface Unverified {
  readonly ok: false;
  /** The entry, or 0 for a fault of the header. */
  readonly seq: number;
  /** What differs. `'rules-version'` means that the version which played it was not given, so it could not be checked. */
  readonly reason: 'rules-version' | 'seed' | 'options' | 'entry' | 'rolls' | 'events';
  readonly message: string;
  /** What should be there, where that is known. */
  readonly expected?: unknown;
  /** What is there. */
  readonly stored?: unknown;
}
