import type { CheckedCommand } from '../core/commands';
import { GameError, show } from '../core/error';
import type { CommandOf, EventOf, Game, AnyGameState as State, StateOf, Tagged, Transition } from '../core/game';
import type { Odometer } from './outcomes';

/** A command and its result. The opening of a game is a step too, with no `before` and no `command`. */
export type Step<G extends Game = Game> = {
  readonly events: readonly EventOf<G>[];
  readonly after: StateOf<G>;
} & (
  | { readonly before: StateOf<G>; readonly command: CommandOf<G> }
  | { readonly before?: undefined; readonly command?: undefined }
);

/** Named tests of a step, such as `{ 'arrows never run below 0': ({ after }) => after.arrows >= 0 }`. */
export type Claims<G extends Game = Game> = Readonly<Record<string, (step: Step<G>) => boolean>>;

/** A command with its rolls. Play it with `reduce(state, command, scripted(rolls))`. */
export interface Move<G extends Game = Game> {
  readonly command: CommandOf<G>;
  readonly rolls: readonly number[];
}

type Claim = Claims<Game>[string];

export interface NamedClaim {
  readonly name: string;
  readonly claim: Claim;
}

/** Every call that a search makes to a user's code goes through one of these. */
export interface Calls {
  play(before: State, checked: CheckedCommand, odometer: Odometer): Transition<State, Tagged>;
  /** Tests a claim on a start, or on the step that was just played. */
  test(claim: NamedClaim, step: Step<Game>): boolean;
  /** Calls any other function of a state. Its result must be JSON. */
  ask<Result>(name: string, rule: (state: State) => Result, state: State): Result;
}

export const NEVER_THROWS = 'the rules never throw';

/** Tests a claim, which must return a boolean. A promise would always pass, and a forgotten `return` always fail. */
export function holds(claim: Claim, step: Step<Game>): boolean {
  const answer: unknown = claim(step);
  if (typeof answer === 'boolean') return answer;
  const found = answer instanceof Promise ? 'a promise' : show(answer);
  throw new GameError('invalid-argument', `a claim must return true or false, not ${found}`);
}
