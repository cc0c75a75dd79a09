// Bounds the value of every state from below and from above, by interval iteration. Components are solved last first,
// so a game with no cycle takes one pass. Every bound is true at every moment, so it is safe to stop at any time.
import { createComponentFinder } from './components';
import { createSplitter, type Model } from './groups';

export interface Bounds {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** Returns the middle of a state's bounds, if they have met. */
  middleOf(id: number): number | undefined;
  /** The most by which any such value can be wrong. */
  readonly error: number;
  /** Returns a move for each state. Following them earns the lower bound. */
  chooseMoves(): Int32Array;
}

/** `onCycle` is called where play can go round, and may throw. The iteration visits about `budget` links at most. */
export function findBounds(model: Model, budget: number, onCycle: (isEndless: boolean) => void): Bounds {
  const { firstLinks, targets, firstMoves, moveLinks, chances, marks } = model;
  const isOver = (id: number): boolean => firstMoves[id] === firstMoves[id + 1];
  const lower = marks.map((mark, id) => (isOver(id) ? mark : Number.NaN));
  const upper = lower.slice();
  const largest = lower.reduce((most, payoff) => Math.max(most, Math.abs(payoff) || 0), 0);
  const { split, groupOf, leaves } = createSplitter(model);
  let work = 0;

  /**
   * Returns a bound on the value of a move that leaves a group: from below if `side` is -1, and from above if it is 1.
   * Links that stay in the group are left out, since the player can make the same move again.
   */
  function expectation(id: number, move: number, values: Float64Array, side: number): number {
    const [first, end] = [moveLinks[move] as number, moveLinks[move + 1] as number];
    // Summing the distances from the state's own value keeps the rounding small where convergence is slow.
    const base = values[id] as number;
    let [mass, sum, spread, least, most] = [Number.MIN_VALUE, 0, 0, Infinity, -Infinity];
    for (let link = first; link < end; link++) {
      const target = targets[link] as number;
      if (groupOf[target] === groupOf[id]) continue;
      const chance = chances[link] as number;
      const value = values[target] as number;
      mass += chance;
      sum += chance * (value - base);
      spread += chance * Math.abs(value - base);
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    work += end - first;
    // Each operation is off by half an epsilon at most. That is two for each link, and four for each roll, since the
    // chances are in both `sum` and `mass`. The last term covers chances that are too small for a number to hold.
    const roundings = end - first + 2 * model.maxRolls + 4;
    const slack = Number.EPSILON * (Math.abs(base) + (roundings * spread) / mass) + (1e-300 * (1 + largest)) / mass;
    return Math.min(Math.max(base + (sum / mass + side * slack), least), most);
  }

  /** Returns a bound on the value of the best move that leaves a group. With no such move, play never ends. */
  function bestExit(group: readonly number[], values: Float64Array, side: number): number {
    const sign = marks[group[0] as number] as number;
    let best = -Infinity;
    for (const id of group) {
      for (let move = firstMoves[id] as number; move < (firstMoves[id + 1] as number); move++) {
        if (leaves[move]) best = Math.max(best, sign * expectation(id, move, values, side));
      }
    }
    return best === -Infinity ? 0 : sign * best;
  }

  /** Tightens one bound of a group, and returns by how much. */
  function tighten(group: readonly number[], values: Float64Array, side: number): number {
    const bound = bestExit(group, values, side);
    const gain = side * ((values[group[0] as number] as number) - bound);
    if (gain > 0) for (const id of group) values[id] = bound;
    return gain;
  }

  function solveComponent(members: number[]): void {
    if (isOver(members[0] as number)) return;
    // To begin with, each value lies between the least and the greatest of those that the component leads to. Those are
    // all solved, so a link to a state that is still NaN stays in the component.
    let [least, most, isCycle] = [Infinity, -Infinity, false];
    for (const id of members) {
      for (let link = firstLinks[id] as number; link < (firstLinks[id + 1] as number); link++) {
        const target = targets[link] as number;
        if (Number.isNaN(lower[target])) isCycle = true;
        else [least, most] = [Math.min(least, lower[target] as number), Math.max(most, upper[target] as number)];
      }
    }
    for (const id of members) [lower[id], upper[id]] = least <= most ? [least, most] : [0, 0];
    const { groups, isEndless } = split(members);
    if (isCycle) onCycle(isEndless);
    let gain: number;
    do {
      gain = 0;
      // Each sweep runs the other way from the last, so that values spread as quickly in both directions.
      for (const group of groups.reverse()) gain = Math.max(gain, tighten(group, lower, -1), tighten(group, upper, 1));
    } while (groups.length > 1 && gain > (largest * Number.EPSILON) / 16 && work < budget);
  }

  createComponentFinder(model, marks.length)(solveComponent);
  const worth = (id: number, move: number): number | undefined =>
    leaves[move] ? (marks[id] as number) * expectation(id, move, lower, -1) : undefined;
  return { lower, upper, ...valuesBetween(lower, upper), chooseMoves: () => chooseMoves(model, groupOf, worth) };
}

function valuesBetween(lower: Float64Array, upper: Float64Array): Pick<Bounds, 'middleOf' | 'error'> {
  const least = lower.reduce((a, b) => Math.min(a, b));
  const most = upper.reduce((a, b) => Math.max(a, b));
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
  return { middleOf, error: furthest * (1 + Number.EPSILON) };
}

/**
 * Chooses a move for each state. Walking in a circle is worth as much as walking to the goal, so this searches back from
 * the end of play, through the best moves. Each move that it chooses has a chance of coming nearer to that end.
 */
function chooseMoves(
  { firstMoves, moveLinks, targets }: Model,
  groupOf: Int32Array,
  worthOfExit: (id: number, move: number) => number | undefined,
): Int32Array {
  const stateOf = new Int32Array(moveLinks.length - 1);
  const best = new Float64Array(groupOf.length).fill(-Infinity);
  groupOf.forEach((_, id) => void stateOf.fill(id, firstMoves[id], firstMoves[id + 1]));
  stateOf.forEach((id, move) => {
    const group = groupOf[id] as number;
    best[group] = Math.max(best[group] as number, worthOfExit(id, move) ?? -Infinity);
  });
  const movesInto = new Array<number[] | undefined>(groupOf.length);
  stateOf.forEach((id, move) => {
    if ((worthOfExit(id, move) ?? Infinity) < (best[groupOf[id] as number] as number)) return;
    for (const target of targets.subarray(moveLinks[move], moveLinks[move + 1])) {
      if (!movesInto[target]?.push(move)) movesInto[target] = [move];
    }
  });
  // Where play is over, or can never end, any move will do.
  const chosen = groupOf.map((group, id) => (best[group] === -Infinity ? (firstMoves[id] as number) : -1));
  const queue = [...chosen.keys()].filter((id) => chosen[id] !== -1);
  for (const target of queue) {
    for (const move of movesInto[target] ?? []) {
      const id = stateOf[move] as number;
      if (chosen[id] !== -1) continue;
      chosen[id] = move;
      queue.push(id);
    }
  }
  return chosen;
}
