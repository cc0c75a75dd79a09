import type { Game } from './game';
import { freezeJson } from './json';

/**
 * Freezes a state that the library owns, before a rule is given it. A rule that changed it, as `deck.pop()` in `decide`
 * does, would spoil a log or a proof, and now throws instead. A `shallow` game has chosen speed, and is left as it is.
 */
export function guardState<State>({ rules }: Game, state: State): State {
  return rules.state.shallow ? state : freezeJson(state);
}
