import type { CheckedCommand } from '../core/commands';
import { checkState } from '../core/create-engine';
import type { Rng } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game, AnyGameState as State, StateOf, Tagged } from '../core/game';
import { hidesEvents, payoffsOf, playerCount, toMove } from '../core/players';
import { unwatched } from '../core/turn';
import type { Calls } from './claims';
import { commandsToTry, movesAmong } from './commands-to-try';
import { createList, type Graph } from './graph';
import type { Model } from './groups';
import { createOdometer, outcomes } from './outcomes';
import { type Pass, type Plan, search } from './search';
import { checkSolveSettings } from './settings';
import type { Solution, SolveSettings } from './types';
import { findBounds } from './values';

/**
 * Works out the expected `payoff` of a game under best play, by trying every command and every roll. By default that
 * is the chance of winning. Play that never ends is worth 0.
 * @param game - A game that hides nothing: for one player, or for two if it has no cycle and its payoffs have a constant sum.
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
    refuse(
      game,
      'it hides events, and a state gives them away: call solveGame, or set seeSecrets to let play see them',
    );
  }
  return solveFrom(game, () => state, { ...(settings as SolveSettings<Game>), firstTurn }) as Solution<G>;
}

/** The iteration may visit this many links for each step that the search was allowed. */
const LINKS_PER_STEP = 500;

const none = (): undefined => undefined;

type Start = (rng: Rng) => State;
type Settings = SolveSettings<Game> & Pick<Plan, 'shouldStop'> & { readonly firstTurn: number };

/** Does the work of `solve`. If `start` rolls dice, the value is the mean over every roll. */
export function solveFrom(game: Game, start: Start, settings: Settings): Solution<Game> {
  const { policy, key, maxTurns, maxSteps, firstTurn } = settings;
  const { graph, found, result } = search(game, { ...settings, keepsTurn: maxTurns !== undefined }, (graph, calls) =>
    buildModel(game, start, settings, graph, calls),
  );
  const { model, onCycle } = found;
  const unsolved = { ...result, exact: false, value: undefined, error: Infinity, valueAt: none, bestAt: none };
  if (!model) return { ...unsolved, bounds: game.rules.payoff ? [-Infinity, Infinity] : [0, 1] };

  const budget = LINKS_PER_STEP * (maxSteps ?? 1e6 + result.steps);
  const { lower, upper, middleOf, error, chooseMoves } = findBounds(model, budget, onCycle);
  const root = result.states;
  const bounds = [lower[root] as number, upper[root] as number] as const;
  if (middleOf(root) === undefined) return { ...unsolved, bounds };
  let chosen: Int32Array | undefined;
  // `bestAt` may be the policy of another search, which would take a read of `turn` here for a dependency.
  const ignoresTurn = !key && maxTurns === undefined && result.dependsOnTurn === undefined;
  const asSearched = (state: State): State =>
    ignoresTurn ? { ...checkState(unwatched(state)), turn: firstTurn } : checkState(state);

  return {
    ...result,
    value: middleOf(root),
    error,
    bounds,
    valueAt(state) {
      const id = graph.idOf(asSearched(state));
      return id === undefined ? undefined : middleOf(id);
    },
    bestAt(state) {
      const id = graph.idOf(asSearched(state));
      if (id === undefined || middleOf(id) === undefined) return undefined;
      if (model.firstMoves[id] === model.firstMoves[id + 1]) return undefined;
      if (policy) return policy(state);
      chosen ??= chooseMoves();
      return commandFor(game, asSearched(state), graph, model, chosen[id] as number);
    },
  };
}

/** Fills the graph, and notes the moves and their chances. The model's last state is a roll that picks the start. */
function buildModel(
  game: Game,
  start: Start,
  { policy, seeSecrets, maxTurns = Infinity, firstTurn }: Settings,
  graph: Graph,
  calls: Calls,
): Pass & { model?: Model; onCycle(isEndless: boolean): void } {
  const { cheats, checkCommand } = engineOf(game);
  const commands = commandsToTry(game);
  const commandsAt = policy ? (state: State) => [checkCommand(policy(state))] : commands.at;
  const odometer = createOdometer();
  const [firstMoves, moveLinks] = [createList(Int32Array, 0), createList(Int32Array, 0)];
  const [chances, marks] = [createList(Float64Array), createList(Float64Array)];
  const roots: [id: number, chance: number][] = [];
  let [players, maxRolls, largest, hasLoss] = [1, 0, 0, false];
  let firstSum: number | undefined;

  function chance(): number {
    maxRolls = Math.max(maxRolls, odometer.rolls.length);
    return odometer.probability();
  }

  function link(target: number, chance: number): void {
    graph.link(target);
    chances.push(chance);
  }

  /** Returns 1 if the player to move wants a high value, or else -1. */
  function signOf(state: State): number {
    players = Math.max(players, playerCount(game, state));
    if (players > 2) refuse(game, `it has ${players} players, and best play is defined only for one or two`);
    return toMove(game, state) ? -1 : 1;
  }

  function payoffAt(state: State): number {
    const [first, second] = calls.ask('payoff', (state) => payoffsOf(game, state), state) as [number, number?];
    hasLoss ||= first < 0;
    if (second === undefined) return first;
    firstSum ??= first + second;
    // Sums such as 0.1 + 0.2 and 0.3 + 0 differ by rounding.
    largest = Math.max(largest, Math.abs(first), Math.abs(second));
    if (Math.abs(first + second - firstSum) <= 1e-12 * largest) return first;
    return refuse(game, `its payoffs do not have a constant sum: they add up to ${firstSum}, and to ${first + second}`);
  }

  function onCycle(isEndless: boolean): void {
    const advice = maxTurns === Infinity ? 'set maxTurns' : 'make every command that changes the state advance turn';
    if (players > 1) refuse(game, `it has two players, and play can go round in a cycle: ${advice}`);
    if (isEndless && hasLoss) refuse(game, `play can go on for ever, and some payoff is negative: ${advice}`);
  }

  /** Adds the moves of a state in play, and returns whether the search can go on. */
  function addMoves(before: State, id: number): boolean {
    const earlier = moveLinks.size();
    const toTry = calls.ask(policy ? 'policy' : 'candidates', commandsAt, before);
    let canIdle = false;
    for (const checked of toTry) {
      if (cheats.has(checked.command.type)) continue;
      const firstLink = chances.size();
      do {
        if (!graph.countStep()) return false;
        const { state: after, events } = calls.play(before, checked, odometer);
        if (events[0]?.type === 'refused' && after === before) continue;
        const target = after === before ? id : graph.findOrAdd(after, before);
        if (target === undefined) return false;
        // A command that rolls advances the turn, so one that changes nothing has no other outcome.
        if (target === id && after.turn === before.turn) canIdle = true;
        else link(target, chance());
      } while (odometer.advance());
      if (chances.size() > firstLink) moveLinks.push(chances.size());
    }
    if (moveLinks.size() > earlier) return true;
    if (!canIdle) throw noMoveError(game, before, policy && toTry[0]);
    // No command changes anything, so play never ends.
    link(id, 1);
    moveLinks.push(chances.size());
    return true;
  }

  function expand(state: State, id: number): boolean {
    const sign = game.rules.players ? calls.ask('players', signOf, state) : 1;
    const isOver = state.status !== 'playing' || state.turn - firstTurn >= maxTurns;
    marks.push(isOver ? payoffAt(state) : sign);
    const goesOn = isOver || addMoves(state, id);
    firstMoves.push(moveLinks.size() - 1);
    return goesOn;
  }

  function addStarts(): boolean {
    do {
      const state = start(odometer.rng);
      const id = odometer.rolls.length === 0 || graph.countStep() ? graph.findOrAdd(state) : undefined;
      if (id === undefined) return false;
      // A game that cannot be solved is refused at once, however many openings it has.
      if (roots.length === 0) signOf(state);
      roots.push([id, chance()]);
    } while (odometer.advance());
    return true;
  }

  const complete = addStarts() && graph.expandAll(expand);
  const seesAll =
    players > 1
      ? 'Both players were taken to see the whole state, secrets included.'
      : 'The player was taken to see the whole state, secrets included, so the value is an upper bound.';
  const assumed = policy ? [] : [commands.assumption ?? [], seeSecrets && hidesEvents(game) ? seesAll : []].flat();
  if (!complete) return { complete, assumed, onCycle };

  for (const [id, chance] of roots) link(id, chance);
  graph.endLinks();
  moveLinks.push(chances.size());
  firstMoves.push(moveLinks.size() - 1);
  marks.push(1);
  const moves = { firstMoves: firstMoves.all(), moveLinks: moveLinks.all(), chances: chances.all(), maxRolls };
  return { complete, assumed, onCycle, model: { ...graph.links(), ...moves, marks: marks.all() } };
}

/**
 * Returns the command whose outcomes are most like those of a move. The model holds no commands, because a `key` may
 * have merged this state with its mirror image, in which another command makes that move.
 */
function commandFor(game: Game, state: State, graph: Graph, model: Model, move: number): Tagged | undefined {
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

function noMoveError({ name }: Game, state: State, chosen: CheckedCommand | undefined): GameError {
  const where = show(state, 200);
  if (!chosen) return new GameError('invalid-game', `${name} is still in play but has no legal command in ${where}`);
  const fault = `the policy chose ${show(chosen.given)}, which is refused or a cheat in ${where}`;
  return new GameError('invalid-argument', fault);
}

function refuse({ name }: Game, reason: string): never {
  throw new GameError('invalid-argument', `cannot solve ${name}, because ${reason}`);
}
