import { checkState } from '../../core/create-engine';
import { engineOf } from '../../core/engine';
import type { Game, AnyGameState as State, StateOf, Tagged } from '../../core/game';
import { copyJson } from '../../core/json';
import { hidesEvents } from '../../core/players';
import { unwatched } from '../../core/turn';
import { commandsToTry, movesAmong } from '../commands-to-try';
import type { Graph } from '../graph';
import { outcomes } from '../outcomes';
import { type Pass, search } from '../search';
import { checkSolveSettings } from '../settings';
import { createModelBuilder, type Model } from './model';
import { solveModel, unknownValue } from './solve-model';
import type { Solution, SolveSettings } from './types';
import { planOf, refuse, type WalkSettings, walk } from './walk';

/**
 * Works out the expected `payoff` from a state under best play, by trying every command and every roll. By default that
 * is the chance of winning. For one player, play that never ends is worth 0. For two, there is a value only if its
 * worth does not matter.
 * @param game - A game that hides nothing, for one player, or for two whose payoffs have a constant sum.
 * @param state - The state to start from.
 * @param settings - A policy to follow in place of best play, and the limits of the search.
 * @returns The value with a bound on its error, the best command in each state, and what it assumed.
 * @throws `GameError` with the code `invalid-state`, `invalid-game` if a state in play has no legal command, or
 * `invalid-argument` if a setting is wrong or the game is not one that it can solve.
 */
export function solve<G extends Game>(
  game: G,
  state: StateOf<G>,
  settings: SolveSettings<NoInfer<G>> = {},
): Solution<G> {
  engineOf(game);
  checkSolveSettings(settings);
  const firstTurn = checkState(state).turn;
  if (hidesEvents(game) && !settings.seeSecrets && !settings.policy) {
    refuse(game, 'it hides events, which a state gives away: call solveGame, or set seeSecrets to let play see them');
  }
  const start = () => ({ state: copyJson(state), events: [] });
  return solveStates(game, { ...(settings as SolveSettings<Game>), start, firstTurn }).solution as Solution<G>;
}

export interface SolvedStates {
  readonly solution: Solution<Game>;
  /** As `bestAt`, but it also answers where the bounds did not meet, to which a poor opponent may lead. */
  commandAt(state: State): Tagged | undefined;
}

/** Does the work of `solve`, in which each player sees the whole state. */
export function solveStates(game: Game, settings: WalkSettings): SolvedStates {
  const { policy, key, maxTurns, firstTurn } = settings;
  const { graph, meter, found, result } = search(game, planOf(settings), (pass) => buildModel(game, settings, pass));
  const searched = result();
  const solved = found.model && solveModel(game, settings, found.model, meter);
  const estimate = solved?.estimate ?? unknownValue(game);
  if (!solved || estimate.value === undefined) {
    const none = (): undefined => undefined;
    return { solution: { ...searched, ...estimate, exact: false, valueAt: none, bestAt: none }, commandAt: none };
  }

  // `bestAt` may be the policy of another search, which would take a read of `turn` here for a dependency.
  const ignoresTurn = !key && maxTurns === undefined && searched.dependsOnTurn === undefined;
  const asSearched = (state: State): State =>
    ignoresTurn ? { ...checkState(unwatched(state)), turn: firstTurn } : checkState(state);

  const valueAt = (state: State): number | undefined => {
    const id = graph.idOf(asSearched(state));
    return id === undefined ? undefined : solved.middleOf(id);
  };
  const commandAt = (state: State): Tagged | undefined => {
    const id = graph.idOf(asSearched(state));
    const move = id === undefined ? undefined : solved.moveAt(id);
    if (move === undefined) return undefined;
    return policy ? policy(state) : commandFor(game, asSearched(state), graph, solved.model, move);
  };
  const bestAt = (state: State): Tagged | undefined => (valueAt(state) === undefined ? undefined : commandAt(state));
  return { solution: { ...searched, ...estimate, valueAt, bestAt }, commandAt };
}

function buildModel(game: Game, settings: WalkSettings, pass: Pass) {
  const { link, finish, ...builder } = createModelBuilder(pass.graph, pass.meter);
  const walked = walk(game, settings, pass, {
    ...builder,
    outcome(target, odometer, _events, isChange) {
      if (isChange) link(target, odometer.probability());
    },
  });
  const seesAll =
    walked.players > 1
      ? 'Both players were taken to see the whole state, secrets included.'
      : 'The player was taken to see the whole state, secrets included, so the value is an upper bound.';
  const isPeeking = settings.seeSecrets && !settings.policy && hidesEvents(game);
  const assumed = isPeeking ? [...walked.assumed, seesAll] : walked.assumed;
  return { ...walked, assumed, model: walked.complete ? finish(walked) : undefined };
}

/**
 * Returns the command whose outcomes are most like those of a move. The model holds no commands, because a `key` may
 * have merged this state with its mirror image, in which another command makes that move.
 */
function commandFor(game: Game, state: State, graph: Graph<State>, model: Model, move: number): Tagged | undefined {
  const [first, end] = [model.moveLinks[move] as number, model.moveLinks[move + 1]];
  const add = (sums: Map<unknown, number>, id: unknown, chance = 0) => sums.set(id, (sums.get(id) ?? 0) + chance);
  const wanted = new Map<unknown, number>();
  model.targets.subarray(first, end).forEach((id, i) => void add(wanted, id, model.chances[first + i]));
  let [best, smallestGap]: [Tagged | undefined, number] = [undefined, Infinity];
  for (const { given } of movesAmong(game, state, commandsToTry(game).at(state))) {
    const sums = new Map<unknown, number>();
    for (const outcome of outcomes(game, state, given)) add(sums, graph.idOf(outcome.state), outcome.probability);
    for (const [id, chance] of wanted) add(sums, id, -chance);
    const gap = [...sums.values()].reduce((total, difference) => total + Math.abs(difference), 0);
    if (gap < smallestGap) [best, smallestGap] = [given, gap];
  }
  return best;
}
