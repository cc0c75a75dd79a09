import type { Atlas } from './atlas';
import type { AdventureState, RuleEvent } from './types';

/**
 * The score of an adventure.
 *
 * @param state - A state of the Cauldron, or of any game from `createAdventure`.
 * @returns A point for each room visited, one for each item but a tool that lies in the goal now, and those of actions.
 */
export function score<Item extends string>(state: AdventureState<Item>): number {
  let points = state.visited.length;
  for (const item in state.items) if (state.items[item] === state.goal && !state.tools?.includes(item)) points++;
  for (const action in state.points) points += state.points[action] ?? 0;
  return points;
}

/** The score, as events tell it. */
export function tally({ maxScore }: Atlas, state: AdventureState): { score: number; maxScore: number } {
  return { score: score(state), maxScore };
}

/** The `won` event, if the game goes on, and every treasure lies in the goal or one of these events is a winning action. */
export function victory(atlas: Atlas, state: AdventureState, events: readonly RuleEvent[] = []): RuleEvent[] {
  const { goal, items, status } = state;
  const isWon =
    (goal && atlas.treasures.every((item) => items[item] === goal)) ||
    events.some((event) => event.type === 'acted' && atlas.actions.get(event.action)?.do?.end === 'won');
  return isWon && status === 'playing' ? [{ type: 'won', ...tally(atlas, state) }] : [];
}
