import type { Session } from 'wumpus-cauldron';
import { type Danger, dangers } from 'wumpus-cauldron/agents';
import { neighbour, type wumpus } from 'wumpus-cauldron/wumpus';
import { directions } from '../shell/Pad';

/** The odds of the rooms next to a visited one. Those further off are much alike, and would only crowd the board. */
export function nearbyOdds(session: Session<typeof wumpus>): { rooms: Map<number, Danger>; approximate: boolean } {
  const { cave, grid } = session.get().view;
  const near = new Set(
    grid.flat().flatMap((visited) => (visited ? directions.map((way) => neighbour(cave, visited.room, way)) : [])),
  );
  const all = dangers(session.events());
  const rooms = new Map(all.filter(({ room }) => near.has(room)).map((danger) => [danger.room, danger]));
  return { rooms, approximate: all.approximate };
}

/** Formats a chance above 0. It never rounds down to 0% or up to 100%. */
export function percent(chance: number): string {
  return `${chance === 1 ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
