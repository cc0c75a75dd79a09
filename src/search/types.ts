import type { CommandOf, Game, StateOf } from '../core/game';
import type { Claims, Move } from './claims';

/** The settings that `explore` and `solve` share. @inline */
export interface SearchSettings<G extends Game> {
  /**
   * Names a state. Of the states that share a key, only the first is searched, and nothing checks that this is sound.
   * By default the key is the whole state, without `turn` unless a rule or a claim reads it.
   */
  readonly key?: ((state: StateOf<G>) => string | number) | undefined;
  /** The search stops rather than hold more states. The default is a million, and it never holds more than 2²⁴. */
  readonly maxStates?: number | undefined;
  /** The search stops rather than take more steps. The default is a million, plus 1,000 for each state found. */
  readonly maxSteps?: number | undefined;
  /** Called at the end of each depth, and after every million steps. */
  readonly onProgress?: ((sofar: { depth: number; states: number; steps: number }) => void) | undefined;
}

/** The settings of `explore`. */
export interface ExploreSettings<G extends Game = Game> extends SearchSettings<G> {
  /** Claims that must hold at every step. Each state that the search starts from is a step with no events. */
  readonly invariants?: Claims<G> | undefined;
  /** Claims that should hold at some step. Those that never do are listed in `unreached`. */
  readonly reaches?: Claims<G> | undefined;
}

/** The settings of `solve`. */
export interface SolveSettings<G extends Game = Game> extends SearchSettings<G> {
  /** Chooses the command in each state, in place of best play. For one state it must always give the same command. */
  readonly policy?: ((state: StateOf<G>) => CommandOf<G>) | undefined;
  /** Solves a game that hides events as if every player saw the whole state. */
  readonly seeSecrets?: boolean | undefined;
  /** This many turns after the start, a game is worth its `payoff` as it stands. It keeps `turn` in the key. */
  readonly maxTurns?: number | undefined;
}

/** A way through a game, from one of the states that a search started from. */
export interface Route<G extends Game = Game> {
  /** The state that it starts from. */
  readonly from: StateOf<G>;
  /** The commands in order, each with its rolls. */
  readonly route: readonly Move<G>[];
}

/** A broken invariant, with a shortest route that breaks it. The last move of the route is the one that does. */
export interface Violation<G extends Game = Game> extends Route<G> {
  /** The name of the invariant, or `'the rules never throw'`. */
  readonly invariant: string;
  /** What the invariant or the rules threw, if they did. */
  readonly cause?: unknown;
}

/** What `explore` and `solve` say about their search. @inline */
export interface SearchResult {
  /** The number of states found. */
  readonly states: number;
  /** The number of steps taken. There is one for each state, command and sequence of rolls. */
  readonly steps: number;
  /** False if the search stopped at `maxStates`, at `maxSteps` or at a violation. */
  readonly complete: boolean;
  /** True if the search is complete and assumed nothing, so that its result is a proof. */
  readonly exact: boolean;
  /** What the result rests on, in sentences: states that were treated as the same, and commands that were not tried. */
  readonly assumed: readonly string[];
  /**
   * The first rule or claim that read `turn`, or copied the whole state. The search then keeps `turn` in the key, so it
   * cannot finish if play can go round in circles.
   */
  readonly dependsOnTurn?: string;
}

/** The result of `explore`. It is a proof only if it is `complete`, and then only as far as `assumed` is true. */
export interface Exploration<G extends Game = Game> extends SearchResult {
  /** The first broken invariant, if there is one. */
  readonly violation?: Violation<G>;
  /** The fewest commands that win, given the luckiest rolls. */
  readonly shortestWin?: readonly CommandOf<G>[];
  /**
   * The number of states in play from which no win can be reached. If no win was found at all, as in a game played for a
   * score, reaching `'ended'` is enough. An incomplete search counts only the dead ends that it is sure of.
   */
  readonly deadEnds: number;
  /** A shortest route into one of those dead ends. */
  readonly shortestDeadEnd?: Route<G>;
  /** The names of the `reaches` that held at no step. */
  readonly unreached: readonly string[];
  /** A shortest route to each of the `reaches` that held, by its name. */
  readonly routes: Readonly<Record<string, Route<G>>>;
}

/** The result of `solve`. */
export interface Solution<G extends Game = Game> extends SearchResult {
  /**
   * The expected `payoff` of player 0. It is `undefined`, and the result is not `exact`, if the search was not complete
   * or its `bounds` did not come within 1e-9 of the payoffs' range.
   */
  readonly value: number | undefined;
  /** The most by which `value`, or any `valueAt`, can differ from the truth. It includes rounding. */
  readonly error: number;
  /** The least and the most that the value can be. */
  readonly bounds: readonly [lower: number, upper: number];
  /** Returns the value of a state, or `undefined` if the search did not reach it or found no value for it. */
  valueAt(state: StateOf<G>): number | undefined;
  /** Returns a command that earns that value for the player to move, or `undefined` if there is no value or play is over. */
  bestAt(state: StateOf<G>): CommandOf<G> | undefined;
}
