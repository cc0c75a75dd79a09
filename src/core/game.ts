import type { Dice, Rng } from './dice';

/** Whether a game goes on, or how it ended. */
export type Status = 'playing' | 'won' | 'lost';

export const statuses: readonly Status[] = ['playing', 'won', 'lost'];

/** What the state of every game has. */
export interface GameState {
  /** The turns taken so far, from 0. It picks the dice of the next one. */
  readonly turn: number;
  readonly status: Status;
}

/** What every command and every event has. */
export interface Tagged {
  readonly type: string;
}

/** The answer of every game to a command that comes after its end. */
export interface GameOver {
  readonly type: 'refused';
  readonly reason: 'game-over';
}

/** A new state, and the events that led to it. */
export interface Transition<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A line of text as a command, or the reason that it is none, with a message for the player. */
export type Parsed<Command> =
  | { readonly ok: true; readonly command: Command }
  | {
      readonly ok: false;
      readonly reason: 'empty' | 'incomplete' | 'unknown-word' | 'unknown-command';
      readonly message: string;
      /** For a likely typo: a line that would be understood. */
      readonly suggestion?: string;
    };

/** A game, as `defineGame` makes it. Its functions are pure, and work unbound. */
export interface Game<
  State extends GameState = GameState,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  View = unknown,
  Options = unknown,
> {
  /** The name that its logs carry. */
  readonly name: string;
  /** Changes when the same commands and rolls would give other events. */
  readonly rulesVersion: number;
  /** Every command there is. */
  readonly commands: readonly Command[];
  /** What to type, for a player. */
  readonly help: string;
  /** Sets up a game with the dice of turn 0. */
  start(rng: Rng, options?: Options): Transition<State, Event>;
  /** Plays one command with the dice of the next turn. A refused one gives back the very same state. */
  reduce(state: State, command: Command, rng: Rng): Transition<State, Event>;
  /** The events that a command causes: all rules and all chance. */
  decide(state: State, command: Command, dice: Dice): readonly Event[];
  /** The state after one event: no rules and no chance. Before the first event the state is `undefined`. */
  evolve(state: State | undefined, event: Event): State;
  /** What the player knows after one event. A secret event changes nothing. */
  evolveView(view: View | undefined, event: Event): View;
  /** Whether a value from outside, such as the body of a request, is one of `commands`. */
  isCommand(value: unknown): value is Command;
  /** Reads a line that a player typed. */
  parse(text: string): Parsed<Command>;
  /** A command as a player would type it: the inverse of `parse`. */
  format(command: Command): string;
  /** An event in words; `''` if it is secret or there is nothing to say. */
  narrate(event: Event): string;
  /** Where the player stands, in words, for when a game is resumed or undone. */
  recap(view: View): string;
}

/** The state of a game: `StateOf<typeof wumpus>`. */
export type StateOf<G extends Game> = ReturnType<G['evolve']>;
/** The commands of a game. */
export type CommandOf<G extends Game> = G['commands'][number];
/** The events of a game. */
export type EventOf<G extends Game> = Parameters<G['narrate']>[0];
/** What the player of a game knows. */
export type ViewOf<G extends Game> = ReturnType<G['evolveView']>;
/** The options that a game starts from. */
export type OptionsOf<G extends Game> = Exclude<Parameters<G['start']>[1], undefined>;
