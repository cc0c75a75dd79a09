import { scripted } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { CommandOf, Game, GameState, StateOf } from '../core/game';
import { createOdometer } from '../search/outcomes';
import { ask, listOf } from './claims';
import { createGraph } from './graph';
import { NEVER_THROWS } from './laws';
import { checkKitSettings } from './settings';
import { stateKey } from './state-key';
import type { Claims, Move, Step } from './types';

/** What `explore` takes. */
export interface ExploreSettings<G extends Game = Game> {
  /** Each must hold at every step. The state that it starts from is a step with no events. */
  readonly invariants?: Claims<G> | undefined;
  /** Those that hold at no step are listed in `unreached`. */
  readonly reaches?: Claims<G> | undefined;
  /** States with one key count as one, and only the first is searched. By default, the state without `turn`. */
  readonly key?: ((state: StateOf<G>) => string | number) | undefined;
  /** It stops rather than hold more. A million by default, and 2²⁴ at most. */
  readonly maxStates?: number | undefined;
  /** Called at the end of each depth, and every million steps. */
  readonly onProgress?: ((sofar: { depth: number; states: number; steps: number }) => void) | undefined;
}

/** A broken invariant, and a shortest way to break it. */
export interface Violation<G extends Game = Game> {
  /** Its name, or `'the rules never throw'`. */
  readonly invariant: string;
  /** The state that the route starts from. */
  readonly from: StateOf<G>;
  /** Play each with `reduce(state, command, scripted(rolls))`. The last is the one that breaks it. */
  readonly route: readonly Move<G>[];
  /** What the invariant or the rules threw, if they did. */
  readonly cause?: unknown;
}

/** What a search found. It proves something only if it is `complete`. */
export interface Exploration<G extends Game = Game> {
  readonly states: number;
  /** One for each state, command and sequence of rolls. */
  readonly steps: number;
  /** False if it stopped at `maxStates`, or at a violation. */
  readonly complete: boolean;
  readonly violation?: Violation<G>;
  /** The fewest commands that win, given the best of luck. */
  readonly shortestWin?: readonly CommandOf<G>[];
  /** The states still in play from which no win can be reached. An incomplete search counts those that it is sure of. */
  readonly deadEnds: number;
  /** The names of the `reaches` that held at no step. */
  readonly unreached: readonly string[];
}

/** The most entries that a `Map` holds. */
const MAX_STATES = 2 ** 24;

/** Tries every command and every roll, breadth first, from a state or from each of several. */
export function explore<G extends Game>(
  game: G,
  state: StateOf<G> | readonly StateOf<G>[],
  settings: ExploreSettings<NoInfer<G>> = {},
): Exploration<G> {
  engineOf(game);
  checkKitSettings(settings);
  const starts: readonly GameState[] = Array.isArray(state) ? state : [state];
  if (starts.length === 0 || !starts.every((start) => typeof start?.turn === 'number' && 'status' in start)) {
    throw new GameError('invalid-state', `explore needs a state from start or reduce, or several, not ${show(state)}`);
  }
  return search(game, starts, settings as ExploreSettings) as Exploration<G>;
}

function search(game: Game, starts: readonly GameState[], settings: ExploreSettings): Exploration {
  const { key = stateKey, maxStates = 1_000_000, onProgress } = settings;
  const invariants = listOf(settings.invariants);
  let unreached = listOf(settings.reaches);
  const graph = createGraph();
  const odometer = createOdometer();
  const ids = new Map<string | number, number>();
  const roots: GameState[] = [];
  // Only the states of two depths are held; the rest live on as their keys.
  let next: GameState[] = [];
  let depth = 0;
  let steps = 0;
  let firstWin: number | undefined;
  let violation: Violation | undefined;

  function keyOf(state: GameState): string | number {
    const value = key(state);
    if (typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value))) return value;
    throw new GameError('invalid-argument', `bad settings: key must return a string or a number, not ${show(value)}`);
  }

  /** The id of a state, new or not; `undefined` if there is no room for it. */
  function admit(state: GameState, parent: number): number | undefined {
    const name = keyOf(state);
    let id = ids.get(name);
    if (id !== undefined || ids.size >= Math.min(maxStates, MAX_STATES)) return id;
    id = graph.add(parent, state.status);
    ids.set(name, id);
    next.push(state);
    if (parent < 0) roots.push(state);
    if (state.status === 'won') firstWin ??= id;
    return id;
  }

  function judge(step: Step): Pick<Violation, 'invariant' | 'cause'> | undefined {
    for (const { name, holds } of invariants) {
      try {
        if (!ask(holds, step)) return { invariant: name };
      } catch (cause) {
        return { invariant: name, cause };
      }
    }
    for (const claim of unreached) if (ask(claim.holds, step)) unreached = unreached.filter((other) => other !== claim);
    return undefined;
  }

  /** Takes every step from a state, and says whether the search can go on. */
  function expand(before: GameState, id: number): boolean {
    for (const command of game.commands) {
      do {
        if (++steps % 1_000_000 === 0) onProgress?.({ depth, states: ids.size, steps });
        let step: Step | undefined;
        let fault: ReturnType<typeof judge>;
        try {
          const { state: after, events } = game.reduce(before, command, odometer.rng);
          step = { before, command, events, after };
        } catch (cause) {
          fault = { invariant: NEVER_THROWS, cause };
        }
        if (step) fault = judge(step);
        if (fault) {
          const { from, route } = routeTo(id);
          violation = { ...fault, from, route: [...route, { command, rolls: [...odometer.rolls] }] };
          return false;
        }
        if (!step || step.after === before) continue;
        const target = admit(step.after, id);
        if (target === undefined) return false;
        graph.link(target);
      } while (odometer.advance());
    }
    graph.close();
    return true;
  }

  /** The graph holds no moves, so each is found again as it was at first. */
  function routeTo(id: number): Pick<Violation, 'from' | 'route'> {
    const [root, ...path] = graph.pathTo(id);
    const from = roots[root as number] as GameState;
    let state = from;
    const route = path.map((target) => {
      const move = findMove(game, state, (after) => ids.get(keyOf(after)) === target);
      state = game.reduce(state, move.command, scripted(move.rolls)).state;
      return move;
    });
    return { from, route };
  }

  let complete = starts.every((from) => {
    const fault = judge({ events: [], after: from });
    if (fault) violation = { ...fault, from, route: [] };
    return !fault && admit(from, -1) !== undefined;
  });
  for (let id = 0; complete && next.length > 0; depth++) {
    const level = next;
    next = [];
    complete = level.every((state) => expand(state, id++));
    if (complete) onProgress?.({ depth, states: ids.size, steps });
  }

  return {
    states: ids.size,
    steps,
    complete,
    ...(violation && { violation }),
    ...(firstWin !== undefined && { shortestWin: routeTo(firstWin).route.map(({ command }) => command) }),
    deadEnds: graph.countDeadEnds(),
    unreached: unreached.map(({ name }) => name),
  };
}

function findMove(game: Game, state: GameState, isTarget: (after: GameState) => boolean): Move {
  const odometer = createOdometer();
  for (const command of game.commands) {
    do {
      if (isTarget(game.reduce(state, command, odometer.rng).state)) return { command, rolls: odometer.rolls };
    } while (odometer.advance());
  }
  throw new GameError('invalid-game', `a step of ${game.name} could not be repeated: its rules or the key are impure`);
}
