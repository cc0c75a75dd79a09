import { directions, neighbour, neighbours } from '../wumpus/cave';
import type { Direction, WumpusCommand, WumpusView } from '../wumpus/types';
import type { Odds } from './odds';

/** What the hunter would do, and to what end. */
export interface Advice {
  readonly command: WumpusCommand;
  /** Shoot into `room`; sense from it in safety; enter it at a risk; or miss on purpose, to move the Wumpus. */
  readonly aim: 'shoot' | 'explore' | 'gamble' | 'stir';
  readonly room: number;
}

/** What the hunter goes by. `fresh` has the rooms that were sensed from since anything last moved. */
export interface Position {
  readonly view: WumpusView;
  readonly odds: Odds;
  readonly fresh: ReadonlySet<number>;
}

/** The rooms that can be walked to, nearest first, each with the first step of the way. */
type Routes = Map<number, Direction | undefined>;

const NEGLIGIBLE = 1e-4;
const K = { flight: 0.86, stuck: 0.72, free: 0.98, stir: 0.1, keep: 2, after: 0.95 };

export function advise(position: Position): Advice {
  const { view, odds, fresh } = position;
  const { cave } = view;
  const routes: Routes = new Map();
  const walk = (aim: Advice['aim'], room: number, via: number, type: 'move' | 'shoot'): Advice => {
    const direction = routes.get(via);
    if (direction) return { command: { type: 'move', direction }, aim, room };
    return {
      command: { type, direction: directions.find((way) => neighbour(cave, via, way) === room) as Direction },
      aim,
      room,
    };
  };

  let fallback: number | undefined;
  const lair = odds.wumpus.findIndex((chance) => chance > 1 - NEGLIGIBLE);
  for (const room of reach(position, routes)) {
    const near = neighbours(cave, room);
    if (near.includes(lair)) return walk('shoot', lair, room, 'shoot');
    if (fresh.has(room)) continue;
    if (near.some((next) => uncertain(odds.wumpus, next))) return walk('explore', room, room, 'move');
    if (near.some((next) => uncertain(odds.pit, next) || uncertain(odds.bat, next))) fallback ??= room;
  }
  if (fallback) return walk('explore', fallback, fallback, 'move');

  let best = { worth: -1, advice: undefined as Advice | undefined };
  const consider = (worth: number, advice: Advice): void => {
    if (worth > best.worth + 1e-9) best = { worth, advice };
  };
  let step = 0;
  for (const via of routes.keys())
    for (const room of neighbours(cave, via)) {
      if (routes.has(room)) continue;
      const worth = worthOfStep(position, room);
      step = Math.max(step, worth);
      consider(worth, walk('gamble', room, via, 'move'));
    }
  for (const via of routes.keys()) {
    const near = neighbours(cave, via);
    const beside = near.reduce((total, room) => total + at(odds.wumpus, room), 0);
    for (const room of near) {
      const hit = at(odds.wumpus, room);
      if (hit < NEGLIGIBLE) continue;
      const safe = at(odds.pit, room) < NEGLIGIBLE;
      const after = view.arrows === 1 ? 0 : safe ? K.after : step;
      consider(hit + (1 - hit - (beside - hit) / 5) * after, walk('shoot', room, via, 'shoot'));
    }
  }
  return best.advice as Advice;
}

function worthOfStep({ view: { cave }, odds }: Position, room: number): number {
  const alive = (1 - at(odds.pit, room)) * (1 - at(odds.wumpus, room));
  const calm = neighbours(cave, room).reduce((chance, next) => chance * (1 - at(odds.pit, next)), 1);
  const bat = at(odds.bat, room);
  return alive * (bat * K.flight + (1 - bat) * (calm * K.free + (1 - calm) * K.stuck));
}

function* reach({ view: { cave, room: start }, odds, fresh }: Position, routes: Routes): Generator<number> {
  routes.set(start, undefined);
  for (const [room, first] of routes) {
    yield room;
    for (const direction of directions) {
      const next = neighbour(cave, room, direction);
      if (next === undefined || routes.has(next) || at(odds.pit, next) > NEGLIGIBLE) continue;
      const movers = at(odds.bat, next) + at(odds.wumpus, next);
      if (movers < NEGLIGIBLE || (movers < 0.2 && !neighbours(cave, next).some((near) => fresh.has(near))))
        routes.set(next, first ?? direction);
    }
  }
}

function at(chances: readonly number[], room: number): number {
  return chances[room] as number;
}

function uncertain(chances: readonly number[], room: number): boolean {
  return at(chances, room) > NEGLIGIBLE && at(chances, room) < 1 - NEGLIGIBLE;
}
