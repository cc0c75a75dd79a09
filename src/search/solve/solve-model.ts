import type { Game } from '../../core/game';
import type { Meter } from '../meter';
import type { Model } from './model';
import type { Estimate } from './types';
import { findBounds } from './values';
import { endlessAdvice, refuse, type WalkSettings } from './walk';

export interface SolvedModel {
  readonly model: Model;
  readonly estimate: Estimate;
  /** Returns the middle of a state's bounds, if they have met. */
  middleOf(id: number): number | undefined;
  /** Returns the move that earns the mover's own bound, or `undefined` if play is over. */
  moveAt(id: number): number | undefined;
}

/** Finds the values and the best moves of a model, whose states may be a game's own or a player's beliefs. */
export function solveModel(game: Game, settings: WalkSettings, model: Model, meter: Meter): SolvedModel {
  const { lower, upper, isEndless, chooseMoves } = findBounds(model, meter.work());
  const least = lower.reduce((a, b) => Math.min(a, b));
  const most = upper.reduce((a, b) => Math.max(a, b));
  if (isEndless && least < 0) {
    refuse(game, `play can go on for ever, and some payoff is negative: ${endlessAdvice(settings)}`);
  }

  // The second term allows for rounding, where the payoffs are large and close together.
  const tolerance = Math.max(1e-9 * (most - least), 1e-12 * Math.max(most, -least));
  function middleOf(id: number): number | undefined {
    const [low, high] = [lower[id] as number, upper[id] as number];
    return high - low <= tolerance ? (low + high) / 2 : undefined;
  }
  const furthest = lower.reduce((error, low, id) => {
    const value = middleOf(id);
    return value === undefined ? error : Math.max(error, value - low, (upper[id] as number) - value);
  }, 0);

  let chosen: Int32Array | undefined;
  function moveAt(id: number): number | undefined {
    if (model.firstMoves[id] === model.firstMoves[id + 1]) return undefined;
    chosen ??= chooseMoves();
    return chosen[id];
  }

  const root = lower.length - 1;
  const value = middleOf(root);
  const error = value === undefined ? Infinity : furthest * (1 + Number.EPSILON);
  return {
    model,
    estimate: { value, error, bounds: [lower[root] as number, upper[root] as number] },
    middleOf,
    moveAt,
  };
}

/** Returns what is known of a game whose search was not complete. */
export function unknownValue({ rules }: Game): Estimate {
  return { value: undefined, error: Infinity, bounds: rules.payoff ? [-Infinity, Infinity] : [0, 1] };
}
