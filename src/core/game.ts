import type { Dice, Rng } from './dice';
import type { Rules } from './rules';
import type { AnyGameState, GameOver, Parsed, Tagged, Transition, Viewpoint } from './types';

export * from './types';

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
   * Returns what a player knows after one event. An event that they do not see changes nothing.
   * @param viewpoint - The `{ player }` whose view it is, as for `narrate`.
   * @throws `GameError` with the code `invalid-events` or `invalid-argument`.
   */
  evolveView(view: View | undefined, event: Event, viewpoint?: Viewpoint | number): View;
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
   * Returns an event in words, or `''` if the player does not see it or there is nothing to say. A refusal is always told.
   * @param viewpoint - The `{ player }` to tell, or `{ player: undefined }` for an onlooker. It is needed only for an event
   * that `players.sees` hides from an onlooker. A number is taken for the index that `map` passes, and is ignored.
   * @throws `GameError` with the code `invalid-events`, or `invalid-argument` if the player is needed or does not exist.
   */
  narrate(event: Event, viewpoint?: Viewpoint | number): string;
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

/** The same as `Game` with no arguments. */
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
