// `explore` and `solve` both search through this file. It chooses the key, and says what the result rests on.
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game, AnyGameState as State } from '../core/game';
import { type Calls, holds, type NamedClaim } from './claims';
import { createGraph, type Graph, type GraphSettings } from './graph';
import type { Verdict } from './other-turns';
import { createStateKey } from './state-key';
import type { SearchResult, SearchSettings } from './types';
import { watchTurn } from './watch-turn';

export interface Plan extends SearchSettings<Game>, Pick<GraphSettings, 'shouldStop'> {
  /** The lowest turn of any start. */
  readonly firstTurn: number;
  /** Says that states of different turns must be kept apart. */
  readonly keepsTurn?: boolean;
}

/** What one pass over the states found. */
export interface Pass {
  readonly complete: boolean;
  readonly assumed: readonly string[];
  /** The claims whose every answer matters: the invariants, and the `reaches` that never held. */
  readonly claims?: readonly NamedClaim[];
}

type Filled<Found> = { graph: Graph; found: Found };

/** Calls `fill` with an empty graph. If that left out `turn` and should not have, it calls it again with another. */
export function search<Found extends Pass>(
  game: Game,
  plan: Plan,
  fill: (graph: Graph, calls: Calls) => Found,
): Filled<Found> & { result: SearchResult } {
  const { reduce } = engineOf(game);
  const plain: Calls = {
    play: (before, checked, { rng }) => reduce(before, checked, rng),
    test: ({ claim }, step) => holds(claim, step),
    ask: (_, rule, state) => rule(state),
  };

  function run(key: GraphSettings['key'], calls = plain, shouldStop = plan.shouldStop): Filled<Found> {
    const graph = createGraph({ ...plan, key, shouldStop });
    return { graph, found: fill(graph, calls) };
  }
  const runWithTurn = () => run(createStateKey({ withoutTurn: false }));

  const { key, keepsTurn, firstTurn } = plan;
  if (key) {
    const nameOf = (state: State): string | number => checkKey(key(state));
    const pass = run(keepsTurn ? (state) => JSON.stringify([state.turn, nameOf(state)]) : nameOf);
    return report(pass, ['States with the same `key` were treated as the same state. That was not checked.']);
  }
  if (keepsTurn) return report(runWithTurn());

  const watcher = watchTurn(game);
  const shouldStop = (steps: number): boolean => watcher.isDependent() || !!plan.shouldStop?.(steps);
  const pass = run(watcher.key, watcher, shouldStop);
  const verdict = watcher.judge(pass.found.claims ?? [], firstTurn, pass.graph.counts().steps);
  if (verdict.dependsOnTurn !== undefined) return report(runWithTurn(), [], verdict);
  if (verdict.checkedToTurn === undefined) return report(pass);
  const checked =
    verdict.checkedToTurn > firstTurn
      ? `Every step gave the same result at every turn up to ${verdict.checkedToTurn}`
      : 'There were too many steps to repeat them all at other turns';
  const advice = 'Using `advanceTurn`, and no other read or copy of `turn`, would make this a proof';
  const sentence = `States that differ only in \`turn\` were treated as the same state. ${checked}. ${advice}.`;
  return report(pass, [sentence], verdict);
}

/** Adds the result to a pass, given what its key assumed. */
function report<Found extends Pass>({ graph, found }: Filled<Found>, ofKey: string[] = [], verdict: Verdict = {}) {
  const { complete } = found;
  const assumed = [...ofKey, ...found.assumed];
  const exact = complete && assumed.length === 0;
  return { graph, found, result: { ...graph.counts(), complete, exact, assumed, ...verdict } };
}

function checkKey(key: unknown): string | number {
  if (typeof key === 'string' || (typeof key === 'number' && !Number.isNaN(key))) return key;
  throw new GameError('invalid-argument', `bad settings: key must return a string or a number, not ${show(key)}`);
}
