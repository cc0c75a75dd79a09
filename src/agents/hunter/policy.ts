import { directions, neighbour, neighbours } from '../../wumpus/cave';
import type { Direction, WumpusCommand, WumpusView } from '../../wumpus/types';
import type { Memory } from '../odds/memory';
import { NEGLIGIBLE, oddsOf, roughOdds } from '../odds/odds';
import { at } from '../odds/vectors';
import { boldPlan } from './risks';
import { type Plan, type Position, routesOf } from './routes';

/** The hunter's next command, and the plan that it serves. */
export interface Decision extends Plan {
  readonly command: Extract<WumpusCommand, { direction: Direction }>;
}

/** Most steps are plainly safe, so the full odds are reckoned only when the rough ones leave nowhere to go. */
export function decide(view: WumpusView, { clues, fresh }: Memory): Decision {
  let plan = safePlan({ view, odds: roughOdds(clues), fresh });
  if (!plan) {
    const position = { view, odds: oddsOf(clues), fresh };
    plan = safePlan(position) ?? boldPlan(position);
  }
  const { aim, room, route } = plan;
  const [, step] = route;
  const direction = step ?? (directions.find((way) => neighbour(view.cave, view.room, way) === room) as Direction);
  return { aim, room, route, command: { type: step || aim === 'gamble' ? 'move' : 'shoot', direction } };
}

/** A sure shot, or the nearest room with news of the Wumpus, or failing those the nearest with any news. */
function safePlan(position: Position): Plan | undefined {
  const { view, odds, fresh } = position;
  let fallback: Plan | undefined;
  for (const route of routesOf(position)) {
    const [room] = route;
    const near = neighbours(view.cave, room);
    const lair = near.find((next) => at(odds.wumpus, next) > 1 - NEGLIGIBLE);
    if (lair) return { aim: 'shoot', room: lair, route };
    if (fresh.has(room)) continue;
    if (inDoubt(odds.wumpus, near)) return { aim: 'explore', room, route };
    if (inDoubt(odds.pit, near) || inDoubt(odds.bat, near)) fallback ??= { aim: 'explore', room, route };
  }
  return fallback;
}

function inDoubt(chances: readonly number[], rooms: readonly number[]): boolean {
  return rooms.some((room) => at(chances, room) > NEGLIGIBLE && at(chances, room) < 1 - NEGLIGIBLE);
}
