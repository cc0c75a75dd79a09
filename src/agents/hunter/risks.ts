import { neighbours } from '../../wumpus/cave';
import { NEGLIGIBLE } from '../odds/odds';
import { at, sum } from '../odds/vectors';
import { afterWaking } from '../odds/wumpus-model';
import { type Plan, type Position, type Route, routesOf } from './routes';

/** A plan, with a rough estimate of the chance that it leads to a win. */
interface ScoredPlan extends Plan {
  readonly winChance: number;
}

// Rough chances of going on to win: from a room with no draft, from a room with a draft, after a bat's flight, and after
// a survived miss into a room that is then safe to enter. The win rate changes little with any of them.
const [WIN_WITHOUT_DRAFT, WIN_WITH_DRAFT, WIN_AFTER_FLIGHT, WIN_AFTER_MISS] = [0.98, 0.72, 0.86, 0.95];
// A miss on purpose must leave this many arrows, and have this chance of putting the Wumpus beside a safe room.
const [ARROWS_KEPT, MIN_CHANCE_TO_SMELL] = [2, 0.05];

/** Chooses a plan when no safe room can give a new clue. */
export function riskyPlan(position: Position): Plan {
  const { cave } = position.view;
  const routes = [...routesOf(position)];
  const safe = new Set(routes.map(([room]) => room));
  const frontier = routes.flatMap((route) => neighbours(cave, route[0]).map((room) => ({ room, route })));

  const steps = frontier.filter(({ room }) => !safe.has(room)).map(({ room, route }) => step(position, room, route));
  const winOtherwise = best(steps)?.winChance ?? WIN_AFTER_MISS;
  const shots = frontier.map(({ room, route }) => shot(position, room, route, winOtherwise));
  return wake(position, routes) ?? (best([...steps, ...shots]) as ScoredPlan);
}

/** A tie goes to the first plan, which is the nearest, so the choice does not change on the way there. */
function best(plans: readonly ScoredPlan[]): ScoredPlan | undefined {
  let leader = plans[0];
  for (const plan of plans) if (leader && plan.winChance > leader.winChance + 1e-9) leader = plan;
  return leader;
}

function step({ view: { cave }, odds }: Position, room: number, route: Route): ScoredPlan {
  const alive = Math.max(0, 1 - at(odds.pit, room) - at(odds.wumpus, room));
  const snatched = Math.min(alive, at(odds.bat, room));
  const clear = neighbours(cave, room).reduce((chance, next) => chance * (1 - at(odds.pit, next)), 1);
  const winChance =
    snatched * WIN_AFTER_FLIGHT + (alive - snatched) * (clear * WIN_WITHOUT_DRAFT + (1 - clear) * WIN_WITH_DRAFT);
  return { aim: 'gamble', room, route, winChance };
}

/** `winOtherwise` is the chance of a win if the shot misses and does not show that `room` is safe. */
function shot(
  { view: { cave, arrows }, odds }: Position,
  room: number,
  route: Route,
  winOtherwise: number,
): ScoredPlan {
  const hit = at(odds.wumpus, room);
  const eaten = afterWaking(cave, odds.wumpus, route[0]) - hit / 5;
  const afterMiss = arrows === 1 ? 0 : at(odds.pit, room) < NEGLIGIBLE ? WIN_AFTER_MISS : winOtherwise;
  return { aim: 'shoot', room, route, winChance: hit < NEGLIGIBLE ? -1 : hit + (1 - hit - eaten) * afterMiss };
}

/** A miss from a room with no smell costs only the arrow, and the Wumpus may move to where it can be located. */
function wake({ view: { cave, arrows }, odds }: Position, routes: readonly Route[]): Plan | undefined {
  // With only one safe room, the direction of a smell cannot be worked out.
  if (arrows <= ARROWS_KEPT || routes.length === 1) return undefined;
  const withinSmell = [...new Set(routes.flatMap(([room]) => neighbours(cave, room)))];
  if (sum(withinSmell.map((room) => afterWaking(cave, odds.wumpus, room))) < MIN_CHANCE_TO_SMELL) return undefined;
  const route = routes.find(([room]) => afterWaking(cave, odds.wumpus, room) < NEGLIGIBLE);
  return route && { aim: 'wake', room: neighbours(cave, route[0])[0] as number, route };
}
