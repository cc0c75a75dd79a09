import type { CauldronState } from './types';

/** A point for each room visited, and one for each item that lies in the goal room now. */
export function score<Item extends string>(state: CauldronState<Item>): number {
  let points = state.visited.length;
  for (const item in state.items) if (state.items[item] === state.goal) points++;
  return points;
}
