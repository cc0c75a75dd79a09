import type { Arbitrary } from 'fast-check';
import type { CommandOf, EventOf, Game, OptionsOf, StateOf } from '../core/game';
import type { Log } from '../log/types';

/** A command and all that came of it. The opening is a step too, with no `before` and no `command`. */
export type Step<G extends Game = Game> = {
  readonly events: readonly EventOf<G>[];
  readonly after: StateOf<G>;
} & (
  | { readonly before: StateOf<G>; readonly command: CommandOf<G> }
  | { readonly before?: undefined; readonly command?: undefined }
);

/** Claims about a step, by name. */
export type Claims<G extends Game = Game> = Readonly<Record<string, (step: Step<G>) => boolean>>;

/** A command with the rolls that it gets. */
export interface Move<G extends Game = Game> {
  readonly command: CommandOf<G>;
  readonly rolls: readonly number[];
}

/** A generated game. */
export interface Playthrough<G extends Game = Game> {
  /** The opening, then one for each command. */
  readonly steps: readonly Step<G>[];
  /** The state after the last step. */
  readonly state: StateOf<G>;
  /** It has rolls and no seed. */
  readonly log: Log<G>;
}

/** How games are generated. */
export interface PlaySettings<G extends Game = Game> {
  /** The options to start from. By default none, except that `wumpus` gets small, dense caves. */
  readonly options?: Arbitrary<OptionsOf<G>> | undefined;
  /** Higher the nearer a state is to the goal. Half of the games then search for ways to raise it. */
  readonly progress?: ((state: StateOf<G>) => number) | undefined;
  /** The most commands in a game; 200 by default. */
  readonly maxCommands?: number | undefined;
}

/** What `checkGame` takes. */
export interface CheckSettings<G extends Game = Game> extends PlaySettings<G> {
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
export interface ReadyChecks<G extends Game> extends CheckSettings<G> {
  readonly invariants: Claims<G>;
  readonly reaches: Claims<G>;
}
