// Bounds the value of every state from below and from above, by interval iteration. Components are solved last first,
// so a game with no cycle takes one pass. Every bound is true at every moment, so it is safe to stop at any time.
import { createComponentFinder } from '../components';
import { chooseMoves } from './choose-moves';
import { createSplitter, type Splitter } from './groups';
import type { Model } from './model';

export interface Bounds {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** Says that a lone player can make play go on for ever. */
  readonly isEndless: boolean;
  /** Returns a move for each state. Following them earns each player their own bound. */
  chooseMoves(): Int32Array;
}

/** The iteration visits about `budget` links at most. */
export function findBounds(model: Model, budget: number): Bounds {
  const { firstLinks, targets, firstMoves, moveLinks, chances, marks, players, maxRolls } = model;
  const isOver = (id: number): boolean => firstMoves[id] === firstMoves[id + 1];
  const lower = marks.map((mark, id) => (isOver(id) ? mark : Number.NaN));
  const upper = lower.slice();
  const lowest = lower.reduce((least, payoff) => Math.min(least, payoff || 0), 0);
  const highest = lower.reduce((most, payoff) => Math.max(most, payoff || 0), 0);
  const largest = Math.max(highest, -lowest);
  const { split, groupOf, leaves } = players > 1 ? keepApart(model) : createSplitter(model);
  /** Where two players can go round in a cycle, the move that last improved the mover's own bound. Elsewhere, -1. */
  const improving = new Int32Array(marks.length).fill(-1);
  let [work, isEndless] = [0, false];

  /**
   * Returns a bound on the value of a move: from below if `side` is -1, and from above if it is 1. Links that stay in
   * the group are left out, since the player can make the same move again.
   */
  function expectation(id: number, move: number, values: Float64Array, side: number): number {
    const first = moveLinks[move] as number;
    const end = moveLinks[move + 1] as number;
    const group = groupOf[id];
    // Summing the distances from the state's own value keeps the rounding small where convergence is slow.
    const base = values[id] as number;
    let mass = 0;
    let sum = 0;
    let spread = 0;
    let least = Infinity;
    let most = -Infinity;
    for (let link = first; link < end; link++) {
      const target = targets[link] as number;
      if (groupOf[target] === group) continue;
      const chance = chances[link] as number;
      const value = values[target] as number;
      mass += chance;
      sum += chance * (value - base);
      spread += chance * Math.abs(value - base);
      if (value < least) least = value;
      if (value > most) most = value;
    }
    work += end - first;
    if (least >= most) return least === most ? least : base;
    if (mass < 1e-300) return side < 0 ? least : most;
    // Each operation is off by half an epsilon at most. That is two for each link, and four for each roll, since the
    // chances are in both `sum` and `mass`. The last term covers chances that are too small for a number to hold.
    const roundings = end - first + 2 * maxRolls + 4;
    const slack =
      Number.EPSILON * Math.abs(base) + (Number.EPSILON * roundings * spread + 1e-300 * (1 + largest)) / mass;
    return Math.min(Math.max(base + (sum / mass + side * slack), least), most);
  }

  /** Tightens one bound of a group, by the best move that leaves it, and returns by how much. */
  function tighten(group: readonly number[], values: Float64Array, side: number): number {
    const head = group[0] as number;
    const sign = marks[head] as number;
    let best = -Infinity;
    let bestMove = -1;
    for (let i = 0; i < group.length; i++) {
      const id = group[i] as number;
      for (let move = firstMoves[id] as number; move < (firstMoves[id + 1] as number); move++) {
        const worth = leaves[move] ? sign * expectation(id, move, values, side) : -Infinity;
        if (worth <= best) continue;
        best = worth;
        bestMove = move;
      }
    }
    // With no such move, play never ends.
    const bound = bestMove < 0 ? 0 : sign * best;
    const gain = side * ((values[head] as number) - bound);
    if (gain <= 0) return 0;
    for (let i = 0; i < group.length; i++) values[group[i] as number] = bound;
    if (sign !== side && improving[head] !== -1) improving[head] = bestMove;
    return gain;
  }

  /** Gives each member its first bounds: the least and the greatest value that the component leads to. */
  function begin(members: readonly number[]): void {
    let [least, most, isCycle] = [Infinity, -Infinity, false];
    for (const id of members) {
      for (let link = firstLinks[id] as number; link < (firstLinks[id + 1] as number); link++) {
        const target = targets[link] as number;
        // All other components that it leads to are solved, so a state that is still NaN is in this one.
        isCycle ||= Number.isNaN(lower[target]);
        if ((lower[target] as number) < least) least = lower[target] as number;
        if ((upper[target] as number) > most) most = upper[target] as number;
      }
    }
    // Either of two players may prefer endless play. If bounds that begin this wide meet, its worth does not matter.
    const isContested = isCycle && players > 1;
    for (const id of members) {
      lower[id] = isContested ? lowest : least <= most ? least : 0;
      upper[id] = isContested ? highest : least <= most ? most : 0;
      if (isContested) improving[id] = firstMoves[id] as number;
    }
  }

  function solveComponent(members: number[]): void {
    if (isOver(members[0] as number)) return;
    begin(members);
    const { groups, isEndless: canStay } = split(members);
    isEndless ||= canStay;
    // Values mostly flow back from the states that were found last. Some sweeps run the other way, for those that do not.
    const lastFirst = groups.sort(([a = 0], [b = 0]) => b - a);
    for (let sweep = 1; ; sweep++) {
      let gain = 0;
      for (const group of sweep % 8 === 0 ? [...lastFirst].reverse() : lastFirst) {
        gain = Math.max(gain, tighten(group, lower, -1), tighten(group, upper, 1));
      }
      if (groups.length === 1 || gain <= (largest * Number.EPSILON) / 16 || work >= budget) return;
    }
  }

  createComponentFinder(model, marks.length)(solveComponent);
  function worthOfExit(id: number, move: number): number | undefined {
    const sign = marks[id] as number;
    return leaves[move] ? sign * expectation(id, move, sign > 0 ? lower : upper, -sign) : undefined;
  }
  return { lower, upper, isEndless, chooseMoves: () => chooseMoves(model, groupOf, improving, worthOfExit) };
}

/** With two players, neither can keep play in a set of states alone, so each state is a group of its own. */
function keepApart({ marks, moveLinks }: Model): Splitter {
  return {
    split: (members) => ({ groups: members.map((id) => [id]), isEndless: false }),
    groupOf: new Int32Array(marks.length).map((_, id) => id),
    leaves: new Uint8Array(moveLinks.length).fill(1),
  };
}
