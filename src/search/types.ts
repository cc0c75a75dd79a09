import type { CommandOf, Game, StateOf } from '../core/game';
import type { Claims, Move } from './claims';

/** The limits of any search. @inline */
export interface Limits {
  /** The search stops rather than hold more states. The default is a million for `explore`, and two million for solving. */
  readonly maxStates?: number | undefined;
  /**
   * The search stops rather than take more steps. The default is a million, plus 1,000 for each state found. It also
   * bounds the iteration that solves a game.
   */
  readonly maxSteps?: number | undefined;
  /** The search stops once it is estimated to take more memory. The default is 1 GB. */
  readonly maxBytes?: number | undefined;
  /** Called at the end of each depth, after every million steps, and with the `error` so far as two strategies improve. */
  readonly onProgress?: ((sofar: { depth: number; states: number; steps: number; error?: number }) => void) | undefined;
}

/**
 * What stopped a search. Unless `maxSteps` is set, solving gives up at over 200,000 `'openings'`, and if it sees ten
 * million `'outcomes'` of one command or `'histories'` of two players with secrets, or `'beliefs'` without end.
 * @inline
 */
export type Limit = 'maxStates' | 'maxSteps' | 'maxBytes' | 'openings' | 'outcomes' | 'histories' | 'beliefs';

/** The settings that `explore` and `solve` share. @inline */
export interface SearchSettings<G extends Game> extends Limits {
  /**
   * Names a state. Of the states that share a key, only the first is searched, and nothing checks that this is sound.
   * By default the key is the whole state, without `turn` unless a rule or a claim reads it.
   */
  readonly key?: ((state: StateOf<G>) => string | number) | undefined;
}

/** The settings of `explore`. */
export interface ExploreSettings<G extends Game = Game> extends SearchSettings<G> {
  /** Claims that must hold at every step. Each state that the search starts from is a step with no events. */
  readonly invariants?: Claims<G> | undefined;
  /** Claims that should hold at some step. Those that never do are listed in `unreached`. */
  readonly reaches?: Claims<G> | undefined;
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

/** What any search says about itself. @inline */
export interface SearchResult {
  /** The number of states found, and of a lone player's beliefs about them. */
  readonly states: number;
  /** The number of steps taken. There is one for each state, command and sequence of rolls. */
  readonly steps: number;
  /** False if the search stopped at a limit or at a violation. */
  readonly complete: boolean;
  /** The limit that stopped it, if one did. */
  readonly stoppedBy?: Limit;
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
