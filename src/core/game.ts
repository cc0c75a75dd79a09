import type { Dice, Rng } from './dice';
import type { Rules } from './rules';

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

/**
 * A game, as `defineGame` makes it. Its functions are pure, and work unbound. Written with no arguments, the type
 * takes every game.
 */
export interface Game<
  State extends AnyGameState = AnyGameState,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  View = unknown,
  Options = unknown,
  Definition = Rules<State, Command, Exclude<Event, GameOver>, View, Options>,
> {
  /** What `defineGame` was given, frozen. Spread it into `defineGame` to make a variant of the game. */
  readonly rules: Definition;
  /** The name that its logs carry. */
  readonly name: string;
  /** The version of its rules. It changes when the same commands and rolls would give other events. */
  readonly rulesVersion: number;
  /** The commands that its rules list. A game with `schemas.command` may accept others too, and may list none. */
  readonly commands: readonly Command[];
  /** Text that tells a player what to type. */
  readonly help: string;
  /**
   * Sets up a game with the dice of turn 0, and returns its first state and events.
   * @throws `GameError` with the code `invalid-options` or `invalid-rng`.
   */
  start(rng: Rng, options?: Options): Transition<State, Event>;
  /**
   * Plays one command with the dice of the next turn, and returns the new state and the events. A command that the
   * rules forbid gives a `refused` event and the same state object.
   * @throws `GameError` with the code `invalid-command`, `invalid-state` or `invalid-rng`.
   */
  reduce(state: State, command: Command, rng: Rng): Transition<State, Event>;
  /**
   * Returns the events that a command causes, without applying them.
   * @throws `GameError` with the code `invalid-command`, `invalid-state` or `invalid-rng`.
   */
  decide(state: State, command: Command, dice: Dice): readonly Event[];
  /**
   * Returns the state after one event. For the first event of a game, pass `undefined` as the state.
   * @throws `GameError` with the code `invalid-events`.
   */
  evolve(state: State | undefined, event: Event): State;
  /**
   * Returns what the player knows after one event. A secret event changes nothing. In a game of several players
   * it is an onlooker's view; `project` gives a player's.
   * @throws `GameError` with the code `invalid-events`.
   */
  evolveView(view: View | undefined, event: Event): View;
  /** Returns whether a value from outside, such as the body of a request, is a command of this game. */
  isCommand(value: unknown): value is Command;
  /** Returns whether a value from outside is an event of this game. */
  isEvent(value: unknown): value is Event;
  /** Reads a line that a player typed as one command. It needs no state. */
  parse(text: string): Parsed<Command>;
  /**
   * Returns a command as a player would type it. It is the inverse of `parse`.
   * @throws `GameError` with the code `invalid-command`.
   */
  format(command: Command): string;
  /**
   * Returns an event in words, or `''` if it is secret or there is nothing to say.
   * @throws `GameError` with the code `invalid-events`.
   */
  narrate(event: Event): string;
  /**
   * Returns where the player stands, in words, for when a game is resumed or undone.
   * @throws `GameError` with the code `invalid-state` if it is not given a view.
   */
  recap(view: View): string;
  /**
   * Returns the board as text, or `''` if the game has none.
   * @throws `GameError` with the code `invalid-state` if it is not given a view.
   */
  render(view: View): string;
}

/** Any game at all, as a bound in generic code. */
export type AnyGame = Game;

/** The state of a game, as in `StateOf<typeof wumpus>`. */
export type StateOf<G extends Game> = ReturnType<G['evolve']>;
/** The commands of a game. */
export type CommandOf<G extends Game> = G['commands'][number];
/** The events of a game. */
export type EventOf<G extends Game> = Parameters<G['narrate']>[0];
/** What the player of a game knows. */
export type ViewOf<G extends Game> = ReturnType<G['evolveView']>;
/** The options that a game starts from. */
export type OptionsOf<G extends Game> = Exclude<Parameters<G['start']>[1], undefined>;
