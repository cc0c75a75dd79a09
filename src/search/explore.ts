import { checkState } from '../core/create-engine';
import { engineOf } from '../core/engine';
import type { AnyGame, AnyGameState, StateOf } from '../core/game';
import { type Plan, search } from './breadth-first';
import type { Claims } from './claims';
import { checkHasCommands } from './commands-to-try';
import { createOdometer } from './outcomes';
import { checkKitSettings } from './settings';
import { createStateKey } from './state-key';
import type { Exploration, ExploreSettings } from './types';
import { watchTurn } from './watch-turn';

const OWN_KEY = 'States with the same `key` were treated as the same state. That was not checked.';
const TURN_LEFT_OUT =
  'States that differ only in `turn` were treated as the same state. Wherever `turn` was read, it was advanced, copied or compared with the previous turn, and a sample of those steps gave the same results at other turns.';

/**
 * Tries every command and every roll, breadth first. It does not throw at a broken invariant, so check `complete`.
 * @param game - Any game. Its `candidates` are tried in each state, or else its `commands`.
 * @param state - The state to start from, or several. The set-up is not searched.
 * @param settings - The claims to test, and the limits of the search.
 * @returns What it found, and what it assumed.
 * @throws `GameError` with the code `invalid-state`, `invalid-argument`, or `invalid-game` if there is no command to try.
 * @example
 * ```ts
 * import { seeded } from 'wumpus-cauldron';
 * import { explore } from 'wumpus-cauldron/testing';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const layout = { player: 1, wumpus: 5, pits: [9], bats: [] };
 * const { state } = wumpus.start(seeded(1), { width: 3, height: 3, arrows: 1, layout });
 * const { complete, shortestWin } = explore(wumpus, state);
 * console.log(complete, shortestWin?.length); // => true 2
 * ```
 */
export function explore<G extends AnyGame>(
  game: G,
  state: StateOf<G> | readonly StateOf<G>[],
  settings: ExploreSettings<NoInfer<G>> = {},
): Exploration<G> {
  engineOf(game);
  checkKitSettings(settings);
  const starts = (Array.isArray(state) && state.length > 0 ? state : [state]).map<AnyGameState>(checkState);
  checkHasCommands(game, starts);
  const given = settings as ExploreSettings<AnyGame>;
  const plan = (key: Plan['key']): Plan => ({ ...given, key, engine: engineOf(game), odometer: createOdometer() });
  const { key } = given;
  const ownKey = key && ((state: AnyGameState) => key(state));
  if (ownKey) return assuming(OWN_KEY, search(game, starts, plan(ownKey))) as Exploration<G>;

  const found = searchWithoutTurn(game, starts, plan(createStateKey({ withoutTurn: true })));
  if (typeof found !== 'string') return assuming(TURN_LEFT_OUT, found) as Exploration<G>;
  const exact = search(game, starts, plan(createStateKey({ withoutTurn: false })));
  return { ...exact, dependsOnTurn: found } as Exploration<G>;
}

/** Returns the result of a search that leaves out `turn`, or else the name of a rule or claim that depends on it. */
function searchWithoutTurn(game: AnyGame, starts: readonly AnyGameState[], plan: Plan): Exploration<AnyGame> | string {
  const watcher = watchTurn(game, plan.odometer.rolls);
  const watchAll = (claims: Claims<AnyGame> = {}, dependent: Set<string>): Claims<AnyGame> =>
    Object.fromEntries(
      Object.entries(claims).map(([name, claim]) => [name, watcher.claim(name, claim, () => dependent.add(name))]),
    );
  const invariants = new Set<string>();
  const reaches = new Set<string>();
  const found = search(game, starts, {
    ...plan,
    engine: { ...plan.engine, candidates: watcher.candidates, reduce: watcher.reduce },
    invariants: watchAll(plan.invariants, invariants),
    reaches: watchAll(plan.reaches, reaches),
    shouldStop: () => watcher.dependentRule() !== undefined || invariants.size > 0,
  });
  // A case that was reached was truly reached, whatever its claim read.
  return watcher.dependentRule() ?? [...invariants][0] ?? found.unreached.find((name) => reaches.has(name)) ?? found;
}

function assuming(assumption: string, found: Exploration<AnyGame>): Exploration<AnyGame> {
  return { ...found, assumed: [assumption, ...found.assumed] };
}
