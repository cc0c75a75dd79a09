import type { CauldronState } from './types';

/** A point for each room visited, and one for each item that lies in the goal room now. */
export function score<Item extends string>(state: CauldronState<Item>): number {
  return state.visited.length + Object.values(state.items).filter((place) => place === state.goal).length;
}
