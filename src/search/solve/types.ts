import type { Dice } from '../../core/dice';
import type { CommandOf, EventOf, Game, OptionsOf, StateOf } from '../../core/game';
import type { Log } from '../../log/types';
import type { Limits, SearchResult, SearchSettings } from '../types';

/** The settings of `solve`. */
export interface SolveSettings<G extends Game = Game> extends SearchSettings<G> {
  /** Chooses the command in each state, in place of best play. For one state it must always give the same command. */
  readonly policy?: ((state: StateOf<G>) => CommandOf<G>) | undefined;
  /** Solves a game that hides events as if every player saw the whole state. */
  readonly seeSecrets?: boolean | undefined;
  /** This many turns after the start, a game is worth its `payoff` as it stands. It keeps `turn` in the key. */
  readonly maxTurns?: number | undefined;
}

/** The settings of `solveGame`. */
export interface SolveGameSettings<G extends Game = Game> extends Limits {
  /** The game's options, as for `start`. */
  readonly options?: OptionsOf<G> | undefined;
  /** After this many turns, a game is worth its `payoff` as it stands. */
  readonly maxTurns?: number | undefined;
  /** The `error` to reach, for two players with secrets. The default is 1e-5 of the payoffs' range. */
  readonly tolerance?: number | undefined;
}

/** What is known of a value. @inline */
export interface Estimate {
  /**
   * The expected `payoff` of player 0. It is `undefined`, and the result is not `exact`, if the search was not complete
   * or its `bounds` did not meet.
   */
  readonly value: number | undefined;
  /** The most by which a value can differ from the truth. It includes rounding. */
  readonly error: number;
  /** The least and the most that the value can be. They have met if they are within 1e-9 of the payoffs' range. */
  readonly bounds: readonly [lower: number, upper: number];
}

/** The result of `solve`. */
export interface Solution<G extends Game = Game> extends SearchResult, Estimate {
  /** Returns the value of a state, or `undefined` if the search did not reach it or found no value for it. */
  valueAt(state: StateOf<G>): number | undefined;
  /** Returns a command that earns that value for the player to move, or `undefined` if there is no value or play is over. */
  bestAt(state: StateOf<G>): CommandOf<G> | undefined;
}

/** A command, and the chance that best play gives it. @inline */
export interface Choice<G extends Game = Game> {
  readonly command: CommandOf<G>;
  readonly probability: number;
}

/** What `agent` reads of a snapshot. @inline */
export interface Prompt<G extends Game = Game> {
  readonly seq: number;
  readonly legal: readonly CommandOf<G>[];
  readonly toMove?: number | undefined;
}

/** Best play, in two forms. Without a `value`, both throw `invalid-argument`. @inline */
export interface Strategy<G extends Game = Game> {
  /** Plays either seat in `runAgent`. Against any opponent, it gets within `error` of the value, or better. */
  agent(dice: Dice): (snapshot: Prompt<G>, events: () => EventOf<G>[]) => CommandOf<G>;
  /**
   * Returns what the player to move should do at the end of a log, or nothing if play is over. It goes only by what that
   * player knows, and skips refusals, commands that change and reveal nothing, and whatever was undone.
   * @throws `GameError` with the code `invalid-log`, `wrong-game`, or `invalid-argument` if the log holds a cheat or a
   * command outside `candidates`, or leads where the search did not go.
   */
  movesAt(log: Log<G>): Choice<G>[];
}

/** The result of `solveGame`. */
export interface GameSolution<G extends Game = Game> extends SearchResult, Estimate, Strategy<G> {
  /** For two players with secrets, the number of situations that the player to move can tell apart. */
  readonly informationSets?: number;
}
