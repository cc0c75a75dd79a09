import type { CheckedCommand } from '../core/commands';
import { type Engine, engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, AnyGameState } from '../core/game';
import { holds, type Move, NEVER_THROWS, type Step } from './claims';
import { commandsToTry } from './commands-to-try';
import { createGraph } from './graph';
import { createOdometer, type Odometer } from './outcomes';
import type { Exploration, ExploreSettings, Route, Violation } from './types';

/** The settings of one search, with the means to run it. */
export interface Plan extends ExploreSettings<AnyGame> {
  readonly key: (state: AnyGameState, before?: AnyGameState) => string | number;
  readonly engine: Engine;
  readonly odometer: Odometer;
  /** The search stops at the next state once this returns true. */
  readonly shouldStop?: () => boolean;
}

type Fault = Pick<Violation, 'invariant' | 'cause'>;

/** The most entries that a `Map` can hold. */
const MAX_STATES = 2 ** 24;

/** Searches breadth first, so that the first route found to anything is a shortest one. */
export function search(game: AnyGame, starts: readonly AnyGameState[], plan: Plan): Exploration<AnyGame> {
  const { key, maxStates = 1_000_000, maxSteps, onProgress, engine, odometer, shouldStop } = plan;
  const { reduce, cheats } = engine;
  const commands = commandsToTry(game, engine);
  const invariants = Object.entries(plan.invariants ?? {}).map(([name, claim]) => ({ name, claim }));
  let unreached = Object.entries(plan.reaches ?? {}).map(([name, claim]) => ({ name, claim }));
  const graph = createGraph();
  const ids = new Map<string | number, number>();
  const roots: AnyGameState[] = [];
  // Only the states of two depths are held. Of the others, only the keys are.
  let next: AnyGameState[] = [];
  let depth = 0;
  let steps = 0;
  let skippedCheat = false;
  let firstWin: number | undefined;
  let violation: Violation<AnyGame> | undefined;

  function keyOf(state: AnyGameState, before?: AnyGameState): string | number {
    const value = key(state, before);
    if (typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value))) return value;
    throw new GameError('invalid-argument', `bad settings: key must return a string or a number, not ${show(value)}`);
  }

  /** Returns the number of a state, which it adds if it is new, or `undefined` if there is no room for it. */
  function findOrAdd(state: AnyGameState, parent: number, before?: AnyGameState): number | undefined {
    const name = keyOf(state, before);
    let id = ids.get(name);
    if (id !== undefined || ids.size >= Math.min(maxStates, MAX_STATES)) return id;
    id = graph.add(parent, state.status);
    ids.set(name, id);
    next.push(state);
    if (parent < 0) roots.push(state);
    if (state.status === 'won') firstWin ??= id;
    return id;
  }

  function checkClaims(step: Step<AnyGame>): Fault | undefined {
    for (const { name, claim } of invariants) {
      try {
        if (!holds(claim, step)) return { invariant: name };
      } catch (cause) {
        return { invariant: name, cause };
      }
    }
    for (const one of unreached) if (holds(one.claim, step)) unreached = unreached.filter((other) => other !== one);
    return undefined;
  }

  /** Plays a command with the odometer's rolls, and returns whether the search can go on. */
  function takeStep(before: AnyGameState, id: number, checked: CheckedCommand): boolean {
    if (steps >= (maxSteps ?? 1_000_000 + 1000 * ids.size)) return false;
    if (++steps % 1_000_000 === 0) onProgress?.({ depth, states: ids.size, steps });
    let step: Step<AnyGame>;
    try {
      const { state: after, events } = reduce(before, checked, odometer.rng);
      step = { before, command: checked.given, events, after };
    } catch (cause) {
      return stopAt({ invariant: NEVER_THROWS, cause }, id, checked);
    }
    const fault = checkClaims(step);
    if (fault) return stopAt(fault, id, checked);
    if (step.after === before) return true;
    // A cheat must not count as a way to win, or as a way out of a dead end.
    if (cheats.has(checked.command.type)) {
      skippedCheat = true;
      return true;
    }
    const target = findOrAdd(step.after, id, before);
    if (target !== undefined) graph.link(target);
    return target !== undefined;
  }

  function stopAt(fault: Fault, id: number, last?: CheckedCommand): false {
    const { from, route } = routeTo(id);
    violation = {
      ...fault,
      from,
      route: last ? [...route, { command: last.given, rolls: [...odometer.rolls] }] : route,
    };
    return false;
  }

  /** Takes every step from a state, and returns whether the search can go on. */
  function expand(before: AnyGameState, id: number): boolean {
    let toTry: readonly CheckedCommand[];
    try {
      toTry = commands.at(before);
    } catch (cause) {
      return stopAt({ invariant: NEVER_THROWS, cause }, id);
    }
    for (const checked of toTry) {
      do {
        if (!takeStep(before, id, checked)) return false;
      } while (odometer.advance());
    }
    graph.finishState();
    return !shouldStop?.();
  }

  /** The graph stores no moves, to save memory, so each is found again. */
  function routeTo(id: number): Route<AnyGame> {
    const [root, ...path] = graph.pathTo(id);
    const from = roots[root as number] as AnyGameState;
    let state = from;
    const route = path.map((target): Move<AnyGame> => {
      const dice = createOdometer();
      for (const checked of commands.at(state).filter(({ command }) => !cheats.has(command.type))) {
        do {
          const after = engineOf(game).reduce(state, checked, dice.rng).state;
          if (ids.get(keyOf(after)) !== target) continue;
          state = after;
          return { command: checked.given, rolls: dice.rolls };
        } while (dice.advance());
      }
      const message = `a step of ${game.name} could not be repeated: its rules or the key are impure`;
      throw new GameError('invalid-game', message);
    });
    return { from, route };
  }

  let complete = starts.every((from) => {
    const fault = checkClaims({ events: [], after: from });
    if (fault) violation = { ...fault, from, route: [] };
    return !fault && findOrAdd(from, -1) !== undefined;
  });
  for (let id = 0; complete && next.length > 0; depth++) {
    const level = next;
    next = [];
    complete = level.every((state) => expand(state, id++));
    if (complete) onProgress?.({ depth, states: ids.size, steps });
  }

  const deadEnds = graph.findDeadEnds(firstWin === undefined ? 'ended' : 'won');
  return {
    states: ids.size,
    steps,
    complete,
    assumed: [
      ...(commands.assumption ? [commands.assumption] : []),
      ...(skippedCheat ? ['States that only a cheat leads to were not searched.'] : []),
    ],
    ...(violation && { violation }),
    ...(firstWin !== undefined && { shortestWin: routeTo(firstWin).route.map(({ command }) => command) }),
    deadEnds: deadEnds.count,
    ...(deadEnds.first !== undefined && { shortestDeadEnd: routeTo(deadEnds.first) }),
    unreached: unreached.map(({ name }) => name),
  };
}
