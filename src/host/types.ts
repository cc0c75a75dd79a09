// What a host and its clients send each other.
import type { AnyStatus, Game, Tagged } from '../core/game';
import type { Snapshot } from '../session/types';

/** What a host tells one address of a game. `legal` is empty once that address can give no more commands. @inline */
export interface HostedSnapshot<G extends Game = Game> extends Omit<Snapshot<G>, 'canRedo'> {
  readonly id: string;
  /** The game's name. */
  readonly game: string;
  readonly status: AnyStatus;
  /** Once the game has ended, what that is worth to each player, if its rules have a `payoff`. */
  readonly payoffs?: readonly number[];
  /** The view, as `render` draws it. */
  readonly board: string;
  /** Each of `legal`, as `format` writes it. */
  readonly labels: readonly string[];
  /** At a player's own address, their number. */
  readonly player?: number;
}

/** What one address saw of one entry. If it gave the command, `label` is that command as `format` writes it. */
export type Told = Pick<Snapshot, 'events' | 'text'> & { readonly label?: string | undefined };

/** A message of a stream. `missed` has the entries between the last that the client had and this one, if there are any. */
export interface Update extends HostedSnapshot, Told {
  readonly missed?: readonly Told[];
}

/** What came of a move, refusals and remarks included. Only a typed line has `understood`. */
export interface Answer {
  readonly events: readonly Tagged[];
  readonly text: string;
  readonly understood?: boolean;
}
