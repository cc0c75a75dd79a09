// Every search goes through this file. It chooses the key, and says what the result rests on.
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game, AnyGameState as State } from '../core/game';
import { guardState } from '../core/guard-state';
import { type Calls, holds } from './claims';
import { createGraph, type Graph, type Key } from './graph';
import { createMeter, type Meter, type MeterSettings } from './meter';
import { createNumbering, type Numbering } from './numbering';
import { createStateKey } from './state-key';
import type { SearchResult, SearchSettings } from './types';
import { watchTurn } from './watch-turn';

export interface Plan extends SearchSettings<Game>, MeterSettings {
  /** Says that states of different turns must be kept apart. */
  readonly keepsTurn?: boolean;
}

/** What one pass over the states works with. */
export interface Pass {
  readonly graph: Graph<State>;
  readonly calls: Calls;
  readonly meter: Meter;
}

/** What any pass reports. */
export interface Coverage {
  readonly complete: boolean;
  readonly assumed: readonly string[];
}

export interface Searched<Found> extends Pass {
  readonly found: Found;
  /** Returns the result as it stands. A later stage that uses the `meter` may change it. */
  result(): SearchResult;
}

/** Calls `fill` with an empty graph. If that left out `turn` and something read it, it calls it again with another. */
export function search<Found extends Coverage>(game: Game, plan: Plan, fill: (pass: Pass) => Found): Searched<Found> {
  const { reduce } = engineOf(game);
  const plain: Calls = {
    play: (before, checked, { rng }) => reduce(guardState(game, before), checked, rng),
    test: ({ claim }, step) => holds(claim, step),
    ask: (_, rule, state) => rule(guardState(game, state)),
  };

  function run(makeKey: (numbering: Numbering) => Key<State>, calls = plain, limits = plan, dependsOnTurn?: string) {
    const [meter, numbering] = [createMeter(limits), createNumbering()];
    meter.weigh(numbering.bytes);
    const pass = { graph: createGraph(makeKey(numbering), meter), calls, meter };
    const found = fill(pass);
    function result(): SearchResult {
      const counts = meter.counts();
      const complete = found.complete && !counts.stoppedBy;
      const assumed = plan.key ? [SAME_KEY, ...found.assumed] : found.assumed;
      const exact = complete && assumed.length === 0;
      return { ...counts, complete, exact, assumed, ...(dependsOnTurn !== undefined && { dependsOnTurn }) };
    }
    return { ...pass, found, result };
  }

  const { key, keepsTurn } = plan;
  const withTurn = (numbering: Numbering) => createStateKey({ withoutTurn: false }, numbering);
  if (key)
    return run(
      ({ numberOf }) =>
        (state) =>
          numberOf([checkKey(key(state)), keepsTurn && state.turn]),
    );
  if (keepsTurn) return run(withTurn);

  const watcher = watchTurn(game);
  const shouldStop = (steps: number): boolean => watcher.reader() !== undefined || !!plan.shouldStop?.(steps);
  const withoutTurn = (numbering: Numbering) => watcher.watchKey(createStateKey({ withoutTurn: true }, numbering));
  try {
    const first = run(withoutTurn, watcher, { ...plan, shouldStop });
    if (watcher.reader() === undefined) return first;
  } catch (error) {
    // Without `turn`, a game that reads it may seem to have a fault that it has not, such as a cycle.
    if (watcher.reader() === undefined) throw error;
  }
  return run(withTurn, plain, plan, watcher.reader());
}

const SAME_KEY = 'States with the same `key` were treated as the same state. That was not checked.';

function checkKey(key: unknown): string | number {
  if (typeof key === 'string' || (typeof key === 'number' && !Number.isNaN(key))) return key;
  throw new GameError('invalid-argument', `bad settings: key must return a string or a number, not ${show(key)}`);
}
