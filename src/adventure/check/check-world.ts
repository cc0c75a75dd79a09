import { GameError, scripted } from '../../define/index';
import { createSession, respond } from '../../session/index';
import type { Atlas } from '../atlas';
import { defineAdventure } from '../game';
import { readWorld } from '../read-world';
import type { AdventureCommand as Command, AdventureState as State } from '../types';
import type { World } from '../world';
import { everyChange, realGame, towardsDeadEnd, towardsWin } from './routes';
import { createSolver, type Position, type Solver } from './solver';
import { findRoute, stepsTo } from './traverse';

/** What `checkWorld` found. `check --json` prints it as it is. */
export interface WorldReport {
  /** The world's name. */
  readonly game: string;
  /** `null` if the search stopped before it could tell. */
  readonly winnable: boolean | null;
  /** Whether the search ended within its limit. If not, there may be dead ends that it did not find. */
  readonly complete: boolean;
  /** Lines that were typed into the real game, and won it. */
  readonly walkthrough: readonly string[] | null;
  /** A world rolls no dice, so its walkthrough needs no seed. */
  readonly seed: null;
  /** 1 if a state was found that is still in play, but cannot be won, and otherwise 0. The search stops at the first. */
  readonly deadEnds: number;
  /** Lines that lead into that state, and whether it was shown that no route has fewer commands. */
  readonly deadEnd: { readonly route: readonly string[]; readonly shortest: boolean } | null;
  /** The ids of the actions that can never happen, or `null` if the search stopped before it could tell. */
  readonly impossibleActions: readonly string[] | null;
  /** How many states of the reduced game were searched. */
  readonly states: number;
  /** What the answers rest on, in sentences. */
  readonly assumed: readonly string[];
  /** What was searched, and whatever else may help the author, in sentences. */
  readonly notes: readonly string[];
}

const METHOD =
  'It searched a reduced game that gives the same answers as the world, whatever the player drops and wherever.';

/**
 * Finds out whether a world can be won, whether it has a dead end, and which of its actions can never happen. The answers
 * are exact. What a search cannot tell within its limit is reported as not known.
 *
 * @param world - A world. Parsed JSON will do.
 * @param settings - `maxSteps` limits each search. `onProgress` is called every thousand steps.
 * @returns The report.
 * @throws A `GameError`: `'invalid-world'`, `'newer-format'` or `'invalid-options'`.
 * @example
 * ```ts
 * import { checkWorld, macbeth } from 'wumpus-cauldron/cauldron';
 *
 * const { winnable, deadEnd } = checkWorld(macbeth);
 * console.log(winnable, deadEnd); // => true null
 * ```
 */
export function checkWorld(
  world: World,
  settings: {
    readonly maxSteps?: number | undefined;
    readonly onProgress?: ((progress: { readonly task: string; readonly steps: number }) => void) | undefined;
  } = {},
): WorldReport {
  const atlas = readWorld(world, { allowUnwinnable: true });
  // A state's size grows with the items, so this default keeps memory about the same for every world.
  const { maxSteps = Math.ceil(8_000_000 / Math.max(8, atlas.ids.length)), onProgress, ...others } = settings;
  const [unknown] = Object.keys(others);
  if (unknown) throw new GameError('invalid-options', `checkWorld has no setting "${unknown}"`);
  if (!(maxSteps >= 1)) throw new GameError('invalid-options', `maxSteps must be at least 1, not ${maxSteps}`);

  const [game, solver] = [defineAdventure(atlas), createSolver(atlas)];
  const { state: start } = game.start(scripted([]));
  const first = solver.apply(start, []);
  const run = <Result>(task: string, search: () => Result, limit = maxSteps): Result | undefined =>
    solver.within(limit, search, (steps) => steps % 1000 === 0 && onProgress?.({ task, steps }));
  const isDeadEnd = (position: State): boolean => position.status === 'playing' && !solver.seekWin(position).win;

  /** A short route in the real game. A report can do without one, so this search gets fewer steps. */
  function shorten(task: string, choose: typeof towardsWin, isTarget: (state: State) => boolean) {
    const space = realGame(solver, (state) => choose(atlas, solver, state));
    return run(task, () => findRoute(start, space, isTarget), maxSteps / (atlas.actions.size > 0 ? 10 : 2));
  }

  /** The real commands that lead to a position. */
  function expand(found: Position): Command[] {
    const route: Command[] = [];
    let state = solver.apply(start, [], route);
    for (const step of stepsTo(found)) state = solver.apply(state, step, route);
    return route;
  }

  let states = 0;
  /** One dead end settles the question. There are often thousands more, which differ only in what was left behind. */
  function findDeadEnd(): Position | null {
    const known = solver.atRisk.size;
    states = 0;
    for (const found of solver.positions(first, true)) {
      states++;
      if (isDeadEnd(found.state)) return found;
    }
    return solver.atRisk.size > known ? findDeadEnd() : null;
  }

  function findImpossible(): string[] {
    for (const _ of solver.positions(first, false)) if (solver.happened.size === atlas.actions.size) break;
    return [...atlas.actions.keys()].filter((id) => !solver.happened.has(id));
  }

  function findNearestWin(): Position | undefined {
    for (const found of solver.positions(first, false)) if (found.state.status === 'won') return found;
    return undefined;
  }

  const search = run('looking for a win', () => solver.seekWin(first));
  const win = search?.win;
  const deadEnd = win && run('looking for dead ends', findDeadEnd);
  const impossibleActions =
    atlas.actions.size === 0 ? [] : ((search && run('trying every action', findImpossible)) ?? null);
  const secrets = [...atlas.actions.values()].filter(({ says }) => says).map(({ id }) => id);
  const report: WorldReport = {
    ...{ game: game.name, winnable: null, complete: false, walkthrough: null, seed: null, deadEnds: 0, deadEnd: null },
    impossibleActions,
    states,
    assumed: secrets.length > 0 ? [`The player knows what to say for these actions: ${secrets.join(', ')}.`] : [],
    notes: [
      ...(search && !win ? outOfReach(atlas, solver, search.seen) : []),
      ...(impossibleActions?.length ? [`Actions that can never happen: ${impossibleActions.join(', ')}.`] : []),
      ...(impossibleActions ? [] : ['It is not known whether every action can happen.']),
      METHOD,
    ],
  };
  if (!search) return report;
  if (!win) {
    const atOnce = { route: [], shortest: true };
    return { ...report, winnable: false, complete: true, deadEnds: 1, deadEnd: atOnce, states: search.seen.length };
  }

  const isStuck = (state: State): boolean => isDeadEnd(solver.apply(state, []));
  const shortest = deadEnd && shorten('looking for the nearest dead end', everyChange, isStuck);
  const wayIn = deadEnd && (shortest ?? shorten('shortening the route into a dead end', towardsDeadEnd, isStuck));
  const winning = shorten('shortening the walkthrough', towardsWin, ({ status }) => status === 'won');
  const route = winning ?? expand(run('looking for a shorter win', findNearestWin, maxSteps / 10) ?? win);
  const lines = route.map(game.format);
  const session = createSession(game, { seed: 1 });
  for (const line of lines) respond(session, line);
  const isTyped = session.state().status === 'won';
  const warning = `These commands win, but some are not understood when typed, so check their names: ${lines.join('; ')}.`;
  return {
    ...report,
    winnable: true,
    complete: deadEnd !== undefined,
    ...(isTyped ? { walkthrough: lines } : { notes: [warning, ...report.notes] }),
    deadEnds: deadEnd ? 1 : 0,
    deadEnd: deadEnd ? { route: (wayIn ?? expand(deadEnd)).map(game.format), shortest: !!shortest } : null,
  };
}

/** What stands in the way in a world that cannot be won, given all of its positions. */
function outOfReach({ world, ids, treasures }: Atlas, solver: Solver, positions: readonly Position[]): string[] {
  const entered = new Set(positions.flatMap(({ state }) => [...solver.zoneOf(state).rooms.keys()]));
  const rooms = world.rooms.filter(({ id, deadly }) => !deadly && !entered.has(id)).map(({ id }) => id);
  const items = ids.filter((item) => positions.every(({ state }) => state.items[item] !== 'carried'));
  const canHaveEach = !treasures.some((item) => items.includes(item));
  return [
    ...(rooms.length > 0 ? [`Rooms that can never be entered: ${rooms.join(', ')}.`] : []),
    ...(items.length > 0 ? [`Items that can never be had: ${items.join(', ')}.`] : []),
    ...(world.goal && canHaveEach ? ['No one route brings every item to the goal.'] : []),
  ];
}
