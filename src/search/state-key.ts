import type { AnyGameState } from '../core/game';

/** The state without `turn`, which would keep any two visits to one position apart. */
export function stateKey(state: AnyGameState): string {
  return JSON.stringify({ ...state, turn: 0 });
}
