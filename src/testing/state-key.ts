import type { GameState } from '../core/game';

/** The state without `turn`, which would keep any two visits to one position apart. */
export function stateKey(state: GameState): string {
  return JSON.stringify({ ...state, turn: 0 });
}
