// What the terminal puts into the page of a log. It is all text and plain data, since the page has no game's code.

import type { Tagged } from '../../core/types';
import type { Change } from './changes';

export interface Recording {
  readonly game: string;
  /** Each line of any board, once. Most of a board stays the same from one entry to the next. */
  readonly lines: readonly string[];
  /** One, or with `--all` an onlooker's and each player's, which then have a frame for every entry. */
  readonly tracks: readonly Track[];
  /** What `--all` adds. */
  readonly all: { readonly origin: string; readonly entries: readonly Secrets[] } | undefined;
  /** That the log cannot be trusted, with the first entry at fault and the cause, where those may be told. */
  readonly fault: { readonly text: string; readonly seq?: number; readonly cause?: string } | undefined;
  /** Whether the game threw an error before the end. */
  readonly isCut: boolean;
}

/** The game as one person saw it. */
export interface Track {
  /** Who that was, in a game of several players. */
  readonly eyes: string | undefined;
  readonly frames: readonly Frame[];
}

export interface Frame {
  /** The number of the entry, as `--to` counts. A player's refused command has the number of the entry before it. */
  readonly seq: number;
  readonly command: string | undefined;
  readonly text: string;
  /** The board, as places in `lines`, if it has changed. */
  readonly board: readonly number[] | undefined;
}

/** All that an entry holds, and what it did to the state. */
export interface Secrets {
  readonly command: string | undefined;
  /** Who gave the command, in a game of several players. */
  readonly mover: number | undefined;
  readonly rolls: readonly number[] | undefined;
  /** An event that everybody sees has no `seenBy`. */
  readonly events: readonly { readonly event: Tagged; readonly seenBy: readonly number[] | undefined }[];
  readonly changes: readonly Change[];
}

/** Says who sees an event that not everybody does. */
export function describeSeers(players: readonly number[]): string {
  return players.length === 0 ? 'secret' : `only player${players.length > 1 ? 's' : ''} ${players.join(', ')}`;
}
