import type { Arbitrary } from 'fast-check';
import type { Game, OptionsOf, StateOf } from '../core/game';
import type { Log } from '../log/types';
import type { Claims, Step } from '../search/claims';

/** A generated game. */
export interface Playthrough<G extends Game = Game> {
  /** The opening, and then a step for each command. */
  readonly steps: readonly Step<G>[];
  /** The state after the last step. */
  readonly state: StateOf<G>;
  /** The log of the game. It has rolls and no seed. */
  readonly log: Log<G>;
}

/** The settings of `playthroughs`, which say how games are generated. */
export interface PlaySettings<G extends Game = Game> {
  /** An arbitrary of the game's options. By default, they are `{}`. */
  readonly options?: Arbitrary<OptionsOf<G>> | undefined;
  /** Scores a state, higher when it is nearer the goal. Half of the games then search for ways to raise it. */
  readonly progress?: ((state: StateOf<G>) => number) | undefined;
  /** The most commands in a game; 200 by default. */
  readonly maxCommands?: number | undefined;
  /** The most steps to play while shrinking a game that failed; 100,000 by default. */
  readonly maxShrinkSteps?: number | undefined;
}

/** The settings of `checkGame`. */
export interface CheckSettings<G extends Game = Game> extends PlaySettings<G> {
  /** Claims that must hold at every step. */
  readonly invariants?: Claims<G> | undefined;
  /** Claims that must hold at some step of some game, to show that the games reached the cases that matter. */
  readonly reaches?: Claims<G> | undefined;
  /**
   * What each player must not be able to tell, by name. Each returns plain JSON, or `undefined` once that player may know
   * the value. It is not asked after a cheat.
   */
  readonly hidden?: Readonly<Record<string, (state: StateOf<G>, player: number) => unknown>> | undefined;
  /** Says that what a player sees is meant to fix the secrets, or nearly, as in a Sudoku. That is otherwise a failure. */
  readonly secretsDeducible?: boolean | undefined;
  /** How many games to play. The default is fast-check's, which is 100. */
  readonly numRuns?: number | undefined;
  /** A whole number that repeats a check. The default is fast-check's, which is a new one each time. */
  readonly seed?: number | undefined;
}

/** The checks of a built-in game. Spread them, and their claims, to add your own. */
export interface ReadyChecks<G extends Game> extends CheckSettings<G> {
  readonly invariants: Claims<G>;
  readonly reaches: Claims<G>;
}
