import { directions, neighbour, neighbours } from '../../wumpus/cave';
import type { Direction, WumpusView } from '../../wumpus/types';
import { NEGLIGIBLE, type Odds } from '../odds/odds';
import { at } from '../odds/vectors';

/** What the hunter knows when it chooses a command. */
export interface Position {
  readonly view: WumpusView;
  readonly odds: Odds;
  readonly upToDate: ReadonlySet<number>;
}

/** A room that can be reached safely, and the first step toward it. There is no step if the player is already there. */
export type Route = readonly [room: number, step: Direction | undefined];

// A bat or the Wumpus is sensed before it is met, so a route may pass through a room that is unlikely to hold one.
const UNLIKELY = 0.2;

/** Yields the safe routes, nearest first. Only a route's first step is certainly safe, so plan again after each step. */
export function* routesOf({ view: { cave, room: start }, odds, upToDate }: Position): Generator<Route> {
  const steps = new Map<number, Direction | undefined>([[start, undefined]]);
  for (const [room, step] of steps) {
    yield [room, step];
    for (const direction of directions) {
      const next = neighbour(cave, room, direction);
      if (next === undefined || steps.has(next) || at(odds.pit, next) > NEGLIGIBLE) continue;
      const occupied = at(odds.bat, next) + at(odds.wumpus, next);
      const stillToSense = (): boolean => !neighbours(cave, next).some((near) => upToDate.has(near));
      if (occupied < NEGLIGIBLE || (occupied < UNLIKELY && stillToSense())) steps.set(next, step ?? direction);
    }
  }
}

/** What the hunter means to do. */
export interface Plan {
  /** Visit `room` for its clues, shoot into it, enter it at a risk, or miss into it on purpose to wake the Wumpus. */
  readonly aim: 'explore' | 'shoot' | 'gamble' | 'wake';
  readonly room: number;
  /** The route to the room from which that is done. */
  readonly route: Route;
}
