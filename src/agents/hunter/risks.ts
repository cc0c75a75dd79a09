import { neighbours } from '../../wumpus/cave';
import { NEGLIGIBLE } from '../odds/odds';
import { at, sum } from '../odds/vectors';
import { afterWaking } from '../odds/wumpus-model';
import { type Plan, type Position, type Route, routesOf } from './routes';

/** A plan, with a guess at the chance of winning by it. */
interface Bet extends Plan {
  readonly worth: number;
}

// The chance of going on to win: from a room with no draft, from one with a draft, in a bat's claws, and after a
// survived miss into a room that is then safe to enter. The win rate changes little with any of them.
const [IN_THE_CLEAR, IN_A_DRAFT, IN_FLIGHT, AFTER_A_MISS] = [0.98, 0.72, 0.86, 0.95];
// Stirring the Wumpus leaves this many arrows, and needs this chance that it ends up within smell of a safe room.
const [ARROWS_KEPT, WORTH_STIRRING] = [2, 0.05];

/** What to do when no safe room has more to tell. */
export function boldPlan(position: Position): Plan {
  const { cave } = position.view;
  const routes = [...routesOf(position)];
  const safe = new Set(routes.map(([room]) => room));
  const doors = routes.flatMap((route) => neighbours(cave, route[0]).map((room) => ({ room, route })));

  const steps = doors.filter(({ room }) => !safe.has(room)).map(({ room, route }) => step(position, room, route));
  const afterwards = best(steps)?.worth ?? AFTER_A_MISS;
  const shots = doors.map(({ room, route }) => shot(position, room, route, afterwards));
  return stir(position, routes) ?? (best([...steps, ...shots]) as Bet);
}

/** Of equal bets the first, which is the nearest, so that the choice holds on the way to it. */
function best(bets: readonly Bet[]): Bet | undefined {
  let leader = bets[0];
  for (const bet of bets) if (leader && bet.worth > leader.worth + 1e-9) leader = bet;
  return leader;
}

function step({ view: { cave }, odds }: Position, room: number, route: Route): Bet {
  const alive = Math.max(0, 1 - at(odds.pit, room) - at(odds.wumpus, room));
  const snatched = Math.min(alive, at(odds.bat, room));
  const clear = neighbours(cave, room).reduce((chance, next) => chance * (1 - at(odds.pit, next)), 1);
  const worth = snatched * IN_FLIGHT + (alive - snatched) * (clear * IN_THE_CLEAR + (1 - clear) * IN_A_DRAFT);
  return { aim: 'gamble', room, route, worth };
}

/** `afterwards` is the worth of what is left to do if the shot misses and opens no way. */
function shot({ view: { cave, arrows }, odds }: Position, room: number, route: Route, afterwards: number): Bet {
  const hit = at(odds.wumpus, room);
  const eaten = afterWaking(cave, odds.wumpus, route[0]) - hit / 5;
  const afterMiss = arrows === 1 ? 0 : at(odds.pit, room) < NEGLIGIBLE ? AFTER_A_MISS : afterwards;
  return { aim: 'shoot', room, route, worth: hit < NEGLIGIBLE ? -1 : hit + (1 - hit - eaten) * afterMiss };
}

/** A miss from a room with no smell costs only the arrow, and the Wumpus may move to where it can be pinned down. */
function stir({ view: { cave, arrows }, odds }: Position, routes: readonly Route[]): Plan | undefined {
  // From a single room there is no telling which way a smell lies.
  if (arrows <= ARROWS_KEPT || routes.length === 1) return undefined;
  const withinSmell = [...new Set(routes.flatMap(([room]) => neighbours(cave, room)))];
  if (sum(withinSmell.map((room) => afterWaking(cave, odds.wumpus, room))) < WORTH_STIRRING) return undefined;
  const route = routes.find(([room]) => afterWaking(cave, odds.wumpus, room) < NEGLIGIBLE);
  return route && { aim: 'stir', room: neighbours(cave, route[0])[0] as number, route };
}
