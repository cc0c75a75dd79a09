import { directions, neighbour, neighbours } from '../../wumpus/cave';
import type { Direction, WumpusView } from '../../wumpus/types';
import { NEGLIGIBLE, type Odds } from '../odds/odds';
import { at } from '../odds/vectors';

/** What the hunter goes by. */
export interface Position {
  readonly view: WumpusView;
  readonly odds: Odds;
  readonly fresh: ReadonlySet<number>;
}

/** A room that can be walked to in safety, and the first step of the way, unless the player is there. */
export type Route = readonly [room: number, step: Direction | undefined];

// A bat or the Wumpus is sensed before it is met, so a route may count on a room that is unlikely to hold one.
const UNLIKELY = 0.2;

/** Nearest first, and lazily. The first step of each is sure; the rest may have to be planned again. */
export function* routesOf({ view: { cave, room: start }, odds, fresh }: Position): Generator<Route> {
  const steps = new Map<number, Direction | undefined>([[start, undefined]]);
  for (const [room, step] of steps) {
    yield [room, step];
    for (const direction of directions) {
      const next = neighbour(cave, room, direction);
      if (next === undefined || steps.has(next) || at(odds.pit, next) > NEGLIGIBLE) continue;
      const occupied = at(odds.bat, next) + at(odds.wumpus, next);
      const stillToSense = (): boolean => !neighbours(cave, next).some((near) => fresh.has(near));
      if (occupied < NEGLIGIBLE || (occupied < UNLIKELY && stillToSense())) steps.set(next, step ?? direction);
    }
  }
}

/** What the hunter means to do. */
export interface Plan {
  /** Sense from `room`; shoot into it; enter it at a risk; or shoot into it to miss, and so move the Wumpus. */
  readonly aim: 'explore' | 'shoot' | 'gamble' | 'stir';
  readonly room: number;
  /** The way to where that is done. */
  readonly route: Route;
}
