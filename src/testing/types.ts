import type { Arbitrary } from 'fast-check';
import type { AnyGame, Game, OptionsOf, StateOf } from '../core/game';
import type { Log } from '../log/types';
import type { Claims, Step } from '../search/claims';

/** A generated game. */
export interface Playthrough<G extends AnyGame = Game> {
  /** The opening, then one for each command. */
  readonly steps: readonly Step<G>[];
  /** The state after the last step. */
  readonly state: StateOf<G>;
  /** It has rolls and no seed. */
  readonly log: Log<G>;
}

/** How games are generated. */
export interface PlaySettings<G extends AnyGame = Game> {
  /** The options to start from. By default none, except that `wumpus` gets small, dense caves. */
  readonly options?: Arbitrary<OptionsOf<G>> | undefined;
  /** Higher the nearer a state is to the goal. Half of the games then search for ways to raise it. */
  readonly progress?: ((state: StateOf<G>) => number) | undefined;
  /** The most commands in a game; 200 by default. */
  readonly maxCommands?: number | undefined;
}

/** What `checkGame` takes. */
export interface CheckSettings<G extends AnyGame = Game> extends PlaySettings<G> {
  /** Each must hold at every step. */
  readonly invariants?: Claims<G> | undefined;
  /** Each must hold at some step of some game, or the check fails as vacuous. */
  readonly reaches?: Claims<G> | undefined;
  /** How many games to play. By default as fast-check is configured, which is 100. */
  readonly numRuns?: number | undefined;
  /** A whole number that repeats a run. By default as fast-check is configured, which is a new one each time. */
  readonly seed?: number | undefined;
}

/** Settings that are sure to have their claims, so that more can be added to them. */
export interface ReadyChecks<G extends AnyGame> extends CheckSettings<G> {
  readonly invariants: Claims<G>;
  readonly reaches: Claims<G>;
}
