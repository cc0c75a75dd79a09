import type { CheckedCommand } from '../core/commands';
import { checkState } from '../core/create-engine';
import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { AnyStatus, Game, AnyGameState as State, StateOf } from '../core/game';
import { copyJson } from '../core/json';
import { type Claims, type Move, NEVER_THROWS, type Step } from './claims';
import { checkHasCommands, commandsToTry } from './commands-to-try';
import { createComponentFinder } from './components';
import type { Graph, Links } from './graph';
import { createOdometer } from './outcomes';
import { type Pass, type Plan, search } from './search';
import { checkKitSettings } from './settings';
import type { Exploration, ExploreSettings, Route, Violation } from './types';

/**
 * Tries every command and every roll, breadth first. It does not throw at a broken invariant, so check `complete`.
 * @param game - Any game. Its `candidates` are tried in each state, or else its `commands`.
 * @param state - The state to start from, or several. To cover every deal, pass the states of `openings`.
 * @param settings - The claims to test, and the limits of the search.
 * @returns What it found, and what it assumed.
 * @throws `GameError` with the code `invalid-state`, `invalid-argument`, or `invalid-game` if there is no command to try.
 * @example
 * ```ts
 * import { explore, seeded } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const layout = { player: 1, wumpus: 5, pits: [9], bats: [] };
 * const { state } = wumpus.start(seeded(1), { width: 3, height: 3, arrows: 1, layout });
 * const { exact, shortestWin } = explore(wumpus, state);
 * console.log(exact, shortestWin?.length); // => true 2
 * ```
 */
export function explore<G extends Game>(
  game: G,
  state: StateOf<G> | readonly StateOf<G>[],
  settings: ExploreSettings<NoInfer<G>> = {},
): Exploration<G> {
  engineOf(game);
  checkKitSettings(settings);
  const starts = (Array.isArray(state) && state.length > 0 ? state : [state]).map<State>(checkState);
  const { hopelessStarts: _, ...found } = exploreFrom(game, starts, settings as ExploreSettings<Game>);
  return found as Exploration<G>;
}

/** Does the work of `explore`, on settings that have been checked. It also lists the starts that cannot reach the goal. */
export function exploreFrom(
  game: Game,
  starts: readonly State[],
  settings: ExploreSettings<Game> & Pick<Plan, 'shouldStop'>,
): Exploration<Game> & { readonly hopelessStarts: readonly State[] } {
  checkHasCommands(game, starts);
  const { graph, found, result } = search(game, settings, (pass) => testClaims(game, starts, settings, pass));
  const { roots, statuses, routeTo, violation, reached, unreached } = found;
  const firstWin = statuses.indexOf('won');
  const isAlive = findAlive(graph.links(), statuses, firstWin < 0 ? 'ended' : 'won');
  const isDeadEnd = (status: AnyStatus, id: number): boolean => status === 'playing' && !isAlive[id];
  const deadEnds = statuses.filter(isDeadEnd).length;
  return {
    ...result(),
    ...(violation && { violation }),
    ...(firstWin >= 0 && { shortestWin: routeTo(firstWin).route.map(({ command }) => command) }),
    deadEnds,
    ...(deadEnds > 0 && { shortestDeadEnd: routeTo(statuses.findIndex(isDeadEnd)) }),
    hopelessStarts: roots.filter((_, id) => !isAlive[id]),
    unreached: unreached.map(({ name }) => name),
    routes: Object.fromEntries(reached),
  };
}

/** Fills the graph, and tests the claims at every step. */
function testClaims(
  game: Game,
  starts: readonly State[],
  settings: ExploreSettings<Game>,
  { graph, calls, meter }: Pass,
) {
  const { cheats } = engineOf(game);
  const commands = commandsToTry(game);
  const odometer = createOdometer();
  const named = (claims: Claims<Game> = {}) => Object.entries(claims).map(([name, claim]) => ({ name, claim }));
  const invariants = named(settings.invariants);
  /** The starts, by their numbers in the graph. */
  const roots: State[] = [];
  const statuses: AnyStatus[] = [];
  const reached = new Map<string, Route<Game>>();
  let unreached = named(settings.reaches);
  let violation: Violation<Game> | undefined;
  let skippedCheat = false;

  meter.weigh(() => 12 * statuses.length);

  function findOrAdd(state: State): number | undefined {
    const id = graph.findOrAdd(state);
    if (id === statuses.length) statuses.push(state.status);
    return id;
  }

  /** Returns a shortest route to a state of the graph, and then any further moves. */
  function routeTo(id: number, ...further: Move<Game>[]): Route<Game> {
    const [root, ...path] = graph.pathTo(id);
    const from = roots[root as number] as State;
    return { from, route: [...findMoves(game, graph, from, path), ...further] };
  }

  // This function and the next four return whether the search can go on.
  function stopAt(found: Violation<Game>): false {
    violation = found;
    return false;
  }

  function checkClaims(step: Step<Game>, routeHere: () => Route<Game>): boolean {
    for (const invariant of invariants) {
      try {
        if (!calls.test(invariant, step)) return stopAt({ invariant: invariant.name, ...routeHere() });
      } catch (cause) {
        return stopAt({ invariant: invariant.name, cause, ...routeHere() });
      }
    }
    for (const claim of unreached) {
      if (!calls.test(claim, step)) continue;
      unreached = unreached.filter((other) => other !== claim);
      reached.set(claim.name, routeHere());
    }
    return true;
  }

  function addStart(from: State): boolean {
    // The search freezes its states, and this one is the caller's.
    const after = copyJson(from);
    if (!checkClaims({ events: [], after }, () => ({ from, route: [] }))) return false;
    const id = findOrAdd(after);
    if (id !== undefined) roots[id] ??= from;
    return id !== undefined;
  }

  function takeStep(before: State, id: number, checked: CheckedCommand): boolean {
    if (!meter.countStep()) return false;
    const routeHere = () => routeTo(id, { command: checked.given, rolls: [...odometer.rolls] });
    let step: Step<Game>;
    try {
      const { state: after, events } = calls.play(before, checked, odometer);
      step = { before, command: checked.given, events, after };
    } catch (cause) {
      return stopAt({ invariant: NEVER_THROWS, cause, ...routeHere() });
    }
    if (!checkClaims(step, routeHere)) return false;
    if (step.after === before) return true;
    // A cheat must not count as a way to win, or as a way out of a dead end.
    if (cheats.has(checked.command.type)) {
      skippedCheat = true;
      return true;
    }
    const target = findOrAdd(step.after);
    if (target !== undefined) graph.link(target);
    return target !== undefined;
  }

  function expand(before: State, id: number): boolean {
    let toTry: readonly CheckedCommand[];
    try {
      toTry = calls.ask('candidates', commands.at, before);
    } catch (cause) {
      return stopAt({ invariant: NEVER_THROWS, cause, ...routeTo(id) });
    }
    for (const checked of toTry) {
      do {
        if (!takeStep(before, id, checked)) return false;
      } while (odometer.advance());
    }
    return true;
  }

  const complete = starts.every(addStart) && graph.expandAll(expand);
  const cheated = 'States that only a cheat leads to were not searched.';
  const assumed = [commands.assumption ?? [], skippedCheat ? cheated : []].flat();
  return { complete, assumed, roots, statuses, routeTo, violation, reached, unreached };
}

/** Returns the moves along a path. The graph stores none, to save memory, so each is found again. */
function findMoves(game: Game, graph: Graph<State>, from: State, path: readonly number[]): Move<Game>[] {
  const { reduce, cheats } = engineOf(game);
  let state = from;
  return path.map((target) => {
    const odometer = createOdometer();
    for (const checked of commandsToTry(game).at(state)) {
      if (cheats.has(checked.command.type)) continue;
      do {
        const after = reduce(state, checked, odometer.rng).state;
        if (graph.idOf(after) !== target) continue;
        state = after;
        return { command: checked.given, rolls: odometer.rolls };
      } while (odometer.advance());
    }
    const fault = `a step of ${game.name} could not be repeated: its rules or the key are impure`;
    throw new GameError('invalid-game', fault);
  });
}

/** Marks with 1 each state that leads to the `goal`, or to a state in play that was not expanded. */
function findAlive({ firstLinks, targets }: Links, statuses: readonly AnyStatus[], goal: AnyStatus): Uint8Array {
  const isAlive = new Uint8Array(statuses.length);
  function mayReachGoal(id: number): boolean {
    const end = firstLinks[id + 1];
    if (statuses[id] === goal) return true;
    if (end === undefined) return statuses[id] === 'playing';
    for (let link = firstLinks[id] as number; link < end; link++) if (isAlive[targets[link] as number]) return true;
    return false;
  }
  const findComponents = createComponentFinder({ firstLinks, targets }, statuses.length);
  findComponents((members) => {
    if (members.some(mayReachGoal)) for (const id of members) isAlive[id] = 1;
  });
  return isAlive;
}
