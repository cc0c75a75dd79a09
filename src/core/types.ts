// The plain data that rules and games are described with.

/** Whether a game goes on, or was won or lost. */
export type Status = 'playing' | 'won' | 'lost';

/** A `Status`, or `'ended'`: over with neither a win nor a loss, as in a draw or a final score. */
export type AnyStatus = Status | 'ended';

export const statuses: readonly AnyStatus[] = ['playing', 'won', 'lost', 'ended'];

/** The fields that the state of every game has. */
export interface AnyGameState {
  /** The number of turns taken so far, from 0. It selects the dice of the next turn. */
  readonly turn: number;
  readonly status: AnyStatus;
}

/** The state of a game that always ends in a win or a loss. */
export interface GameState extends AnyGameState {
  readonly status: Status;
}

/** The field that every command and every event has. */
export interface Tagged {
  readonly type: string;
}

/** The event with which every game refuses a command that comes after its end. */
export interface GameOver {
  readonly type: 'refused';
  readonly reason: 'game-over';
}

/** A new state, and the events that led to it. */
export interface Transition<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** The command that a line of text means, or the reason that it means none, with a message for the player. */
export type Parsed<Command> =
  | { readonly ok: true; readonly command: Command }
  | {
      readonly ok: false;
      readonly reason: 'empty' | 'incomplete' | 'unknown-word' | 'unknown-command';
      readonly message: string;
      /** For a likely typo, a line that would be understood. */
      readonly suggestion?: string;
    };

/** Whose part of a game is wanted. If `player` is `undefined`, it is an onlooker's. @inline */
export interface Viewpoint {
  readonly player?: number | undefined;
}
