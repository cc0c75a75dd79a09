// Plays every opening, and every move of every state, once. Whatever solves a game is built from what this reports.
import type { CheckedCommand } from '../../core/commands';
import type { Rng } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { GameError, show } from '../../core/error';
import type { Game, AnyGameState as State, Tagged, Transition } from '../../core/game';
import { payoffsOf, playerCount, toMove } from '../../core/players';
import { commandsToTry } from '../commands-to-try';
import { createOdometer, type Odometer } from '../outcomes';
import { hasMoreOutcomes } from '../sampling';
import type { Coverage, Pass, Plan } from '../search';
import type { SolveSettings } from './types';

export interface WalkSettings extends SolveSettings<Game>, Plan {
  /** Gives the first state. If it rolls dice, the value is the mean over every roll. */
  readonly start: (rng: Rng) => Transition<State, Tagged>;
  readonly firstTurn: number;
}

/** Is told of the openings as if they were one move, and then of the moves of each state, in the order of their numbers. */
export interface Recorder {
  /** `events` is `undefined` if play is then over. An outcome that is no change is the only one of its move. */
  outcome(target: number, odometer: Odometer, events: readonly Tagged[] | undefined, isChange: boolean): void;
  endOpenings(): void;
  endMove(checked: CheckedCommand): void;
  refusal?(checked: CheckedCommand, event: Tagged): void;
  /** `mover` is `undefined` if play is over, and only then does `payoff` count. It is player 0's. */
  endState(mover: number | undefined, payoff: number): void;
}

export interface Walked extends Coverage {
  readonly players: number;
  /** The most rolls in any one outcome. */
  readonly maxRolls: number;
}

/** A game with more openings is given up at once, unless `maxSteps` is set. A shuffled pack would fill any memory. */
const MAX_OPENINGS = 200_000;
/** So is one in which a command is seen to have more outcomes than this. */
const MAX_OUTCOMES = 10_000_000;
/** A set-up or a command with fewer outcomes is spared the cost of the samples. */
const SAMPLE_AT = 1000;

export function walk(game: Game, settings: WalkSettings, { graph, calls, meter }: Pass, recorder: Recorder): Walked {
  const { start, policy, firstTurn, maxTurns = Infinity, maxSteps } = settings;
  const { cheats, checkCommand, reduce } = engineOf(game);
  const commands = commandsToTry(game);
  const commandsAt = policy ? (state: State) => [checkCommand(policy(state))] : commands.at;
  const odometer = createOdometer();
  const payoffAt = createPayoffReader(game);
  const isOver = (state: State): boolean => state.status !== 'playing' || state.turn - firstTurn >= maxTurns;
  let [players, maxRolls] = [1, 0];

  function moverAt(state: State): number | undefined {
    players = Math.max(players, playerCount(game, state));
    if (players > 2) refuse(game, `it has ${players} players, and best play is defined only for one or two`);
    return toMove(game, state);
  }

  function hasTooManyOutcomes(before: State, checked: CheckedCommand): boolean {
    return maxSteps === undefined && hasMoreOutcomes(MAX_OUTCOMES, (rng) => reduce(before, checked, rng));
  }

  // This function and the next three return whether the search can go on.
  function addOutcome({ state, events }: Transition<State, Tagged>, before?: State, id?: number): boolean {
    const target = state === before ? id : graph.findOrAdd(state);
    if (target === undefined) return false;
    maxRolls = Math.max(maxRolls, odometer.rolls.length);
    recorder.outcome(
      target,
      odometer,
      isOver(state) ? undefined : events,
      target !== id || state.turn !== before?.turn,
    );
    return true;
  }

  function addOpenings(): boolean {
    let count = 0;
    do {
      const opening = start(odometer.rng);
      // A game that cannot be solved is refused at once, however many openings it has.
      if (count++ === 0) moverAt(opening.state);
      const isTooMany = (): boolean =>
        count > MAX_OPENINGS || (count === SAMPLE_AT && hasMoreOutcomes(MAX_OPENINGS, start));
      if (maxSteps === undefined && isTooMany()) return meter.stop('openings');
      if ((odometer.rolls.length > 0 && !meter.countStep()) || !addOutcome(opening)) return false;
    } while (odometer.advance());
    recorder.endOpenings();
    return true;
  }

  function addMoves(before: State, id: number): boolean {
    const toTry = calls.ask(policy ? 'policy' : 'candidates', commandsAt, before);
    let hasMove = false;
    for (const checked of toTry) {
      if (cheats.has(checked.command.type)) continue;
      let refusal: Tagged | undefined;
      let count = 0;
      do {
        if (++count === SAMPLE_AT && hasTooManyOutcomes(before, checked)) return meter.stop('outcomes');
        if (!meter.countStep()) return false;
        const played = calls.play(before, checked, odometer);
        if (played.state === before && played.events[0]?.type === 'refused') refusal = played.events[0];
        else if (!addOutcome(played, before, id)) return false;
      } while (odometer.advance());
      if (refusal) recorder.refusal?.(checked, refusal);
      else recorder.endMove(checked);
      hasMove ||= !refusal;
    }
    if (hasMove) return true;
    throw noMoveError(game, before, policy && toTry[0]);
  }

  function expand(state: State, id: number): boolean {
    const mover = game.rules.players ? calls.ask('players', moverAt, state) : 0;
    if (isOver(state)) recorder.endState(undefined, calls.ask('payoff', payoffAt, state));
    else if (addMoves(state, id)) recorder.endState(mover, 0);
    else return false;
    return true;
  }

  const complete = addOpenings() && graph.expandAll(expand);
  return { complete, players, maxRolls, assumed: !policy && commands.assumption ? [commands.assumption] : [] };
}

/** Returns a function that gives the payoff of player 0, and refuses the game if two payoffs have no constant sum. */
function createPayoffReader(game: Game): (state: State) => number {
  let firstSum: number | undefined;
  let largest = 0;
  return (state) => {
    const [first, second] = payoffsOf(game, state) as [number, number?];
    if (second === undefined) return first;
    firstSum ??= first + second;
    // Sums such as 0.1 + 0.2 and 0.3 + 0 differ by rounding.
    largest = Math.max(largest, Math.abs(first), Math.abs(second));
    if (Math.abs(first + second - firstSum) <= 1e-12 * largest) return first;
    return refuse(game, `its payoffs do not have a constant sum: they add up to ${firstSum}, and to ${first + second}`);
  };
}

function noMoveError({ name }: Game, state: State, chosen: CheckedCommand | undefined): GameError {
  const where = show(state, 200);
  if (!chosen) return new GameError('invalid-game', `${name} is still in play but has no legal command in ${where}`);
  const fault = `the policy chose ${show(chosen.given)}, which is refused or a cheat in ${where}`;
  return new GameError('invalid-argument', fault);
}

export function refuse({ name }: Game, reason: string): never {
  throw new GameError('invalid-argument', `cannot solve ${name}, because ${reason}`);
}

/** Says how to put an end to play that may go on for ever. */
export function endlessAdvice({ maxTurns }: WalkSettings): string {
  return maxTurns === undefined ? 'set maxTurns' : 'make every command that changes the state advance turn';
}

/** Returns the plan of a walk. It may hold more states than `explore`, since Pig to 100 has over a million. */
export function planOf(settings: WalkSettings): Plan {
  return { ...settings, maxStates: settings.maxStates ?? 2_000_000, keepsTurn: settings.maxTurns !== undefined };
}
