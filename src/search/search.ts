// `explore` and `solve` both search through this file. It chooses the key, and says what the result rests on.
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game, AnyGameState as State } from '../core/game';
import { type Calls, holds } from './claims';
import { createGraph, type Graph, type GraphSettings } from './graph';
import { createStateKey } from './state-key';
import type { SearchResult, SearchSettings } from './types';
import { watchTurn } from './watch-turn';

export interface Plan extends SearchSettings<Game>, Pick<GraphSettings, 'shouldStop'> {
  /** Says that states of different turns must be kept apart. */
  readonly keepsTurn?: boolean;
}

/** What one pass over the states found. */
export interface Pass {
  readonly complete: boolean;
  readonly assumed: readonly string[];
}

type Searched<Found> = { graph: Graph; found: Found; result: SearchResult };

/** Calls `fill` with an empty graph. If that left out `turn` and something read it, it calls it again with another. */
export function search<Found extends Pass>(
  game: Game,
  plan: Plan,
  fill: (graph: Graph, calls: Calls) => Found,
): Searched<Found> {
  const { reduce } = engineOf(game);
  const plain: Calls = {
    play: (before, checked, { rng }) => reduce(before, checked, rng),
    test: ({ claim }, step) => holds(claim, step),
    ask: (_, rule, state) => rule(state),
  };

  function run(key: GraphSettings['key'], calls = plain, shouldStop = plan.shouldStop): Searched<Found> {
    const graph = createGraph({ ...plan, key, shouldStop });
    const found = fill(graph, calls);
    const { complete } = found;
    const assumed = plan.key ? [SAME_KEY, ...found.assumed] : found.assumed;
    return { graph, found, result: { ...graph.counts(), complete, exact: complete && assumed.length === 0, assumed } };
  }

  const { key, keepsTurn } = plan;
  if (key) {
    const nameOf = (state: State): string | number => checkKey(key(state));
    return run(keepsTurn ? (state) => JSON.stringify([state.turn, nameOf(state)]) : nameOf);
  }
  if (keepsTurn) return run(createStateKey({ withoutTurn: false }));

  const watcher = watchTurn(game);
  const first = run(watcher.key, watcher, (steps) => watcher.reader() !== undefined || !!plan.shouldStop?.(steps));
  const dependsOnTurn = watcher.reader();
  if (dependsOnTurn === undefined) return first;
  const second = run(createStateKey({ withoutTurn: false }));
  return { ...second, result: { ...second.result, dependsOnTurn } };
}

const SAME_KEY = 'States with the same `key` were treated as the same state. That was not checked.';

function checkKey(key: unknown): string | number {
  if (typeof key === 'string' || (typeof key === 'number' && !Number.isNaN(key))) return key;
  throw new GameError('invalid-argument', `bad settings: key must return a string or a number, not ${show(key)}`);
}

/** Says why a search that kept `turn` in its key may never finish, and what to do about it. */
export function turnAdvice(rule: string): string {
  return `The search kept turns apart, because ${rule} reads turn or copies the state. If play can go round in circles, it cannot finish. If the turn does not matter, call advanceTurn(state), and pick other fields by name.`;
}
