import type { Graph, Links } from '../graph';
import { createList } from '../list';
import type { Meter } from '../meter';

/**
 * A game as numbers. The moves of a state lie side by side, and so do the links of a move. The last state is a roll that
 * picks the opening.
 */
export interface Model extends Links {
  /** The moves of state `id` are those from `firstMoves[id]` up to `firstMoves[id + 1] - 1`. With none, play is over. */
  readonly firstMoves: Int32Array;
  /** The first link of each move, and then the end of the last. */
  readonly moveLinks: Int32Array;
  readonly chances: Float64Array;
  /** The payoff of each state where play is over. For any other state, 1 if its player wants a high value, or else -1. */
  readonly marks: Float64Array;
  readonly players: number;
  /** The most rolls that any chance is the product of. */
  readonly maxRolls: number;
}

/** Takes the openings as if they were one move, and then the moves of each state as the graph expands it. */
export interface ModelBuilder {
  link(target: number, chance: number): void;
  endOpenings(): void;
  /** Ends a move. One with no link is left out. */
  endMove(): void;
  endState(mover: number | undefined, payoff: number): void;
  finish(facts: Pick<Model, 'players' | 'maxRolls'>): Model;
}

/** What the iteration and the choice of moves will need. */
const [BYTES_PER_STATE, BYTES_PER_LINK] = [64, 8];

export function createModelBuilder<State>(graph: Graph<State>, meter: Meter): ModelBuilder {
  const [firstMoves, moveLinks] = [createList(Int32Array, 0), createList(Int32Array, 0)];
  const [chances, marks] = [createList(Float64Array), createList(Float64Array)];
  const openings: [target: number, chance: number][] = [];
  let isOpening = true;
  for (const list of [firstMoves, moveLinks, chances, marks]) meter.weigh(list.bytes);
  meter.weigh(() => BYTES_PER_STATE * (marks.size() + openings.length) + BYTES_PER_LINK * chances.size());

  function link(target: number, chance: number): void {
    if (isOpening) openings.push([target, chance]);
    else {
      graph.link(target);
      chances.push(chance);
    }
  }

  function endMove(): void {
    if (chances.size() > moveLinks.at(moveLinks.size() - 1)) moveLinks.push(chances.size());
  }

  function endState(mover: number | undefined, payoff: number): void {
    const id = marks.size();
    // If no command changes anything, play never ends.
    if (mover !== undefined && firstMoves.at(id) === moveLinks.size() - 1) link(id, 1);
    endMove();
    marks.push(mover === undefined ? payoff : 1 - 2 * mover);
    firstMoves.push(moveLinks.size() - 1);
  }

  function endOpenings(): void {
    isOpening = false;
  }

  function finish({ players, maxRolls }: Pick<Model, 'players' | 'maxRolls'>): Model {
    for (const [target, chance] of openings.splice(0)) link(target, chance);
    endMove();
    endState(0, 0);
    graph.endLinks();
    const moves = { firstMoves: firstMoves.all(), moveLinks: moveLinks.all(), chances: chances.all() };
    return { ...graph.links(), ...moves, marks: marks.all(), players, maxRolls };
  }

  return { link, endOpenings, endMove, endState, finish };
}
