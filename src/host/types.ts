// What a host and its clients send each other.
import type { AnyStatus, EventOf, Game } from '../core/game';
import type { Snapshot } from '../session/types';

/** What a host tells one address of a game. `legal` is empty once that address can give no more commands. @inline */
export interface HostedSnapshot<G extends Game = Game> extends Omit<Snapshot<G>, 'canRedo'> {
  readonly id: string;
  /** The game's name. */
  readonly game: string;
  readonly status: AnyStatus;
  /** The view, as `render` draws it. */
  readonly board: string;
  /** Each of `legal`, as `format` writes it. */
  readonly labels: readonly string[];
  /** At a player's own address, their number. */
  readonly player?: number;
}

/** What one address saw of one entry. */
export type Told<G extends Game = Game> = Pick<Snapshot<G>, 'events' | 'text'>;

/** A message of a stream. `missed` has the entries between the last that the client had and this one, if there are any. */
export interface Update extends HostedSnapshot {
  readonly missed?: readonly Told[];
}

/** What came of a move, refusals and remarks included. Only a typed line has `understood`. */
export interface Answer<G extends Game = Game> {
  readonly events: readonly EventOf<G>[];
  readonly text: string;
  readonly understood?: boolean;
}
