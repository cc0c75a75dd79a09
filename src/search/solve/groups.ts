import { createComponentFinder } from '../components';
import type { Model } from './model';

/**
 * Splits components into groups: sets of states that a player can stay in for ever (maximal end components), and single
 * states. A group must be solved as one state, or its upper bound would never fall.
 */
export interface Splitter {
  split(members: number[]): { groups: number[][]; isEndless: boolean };
  /** One member of each state's group. A state is a group of its own until its component is split. */
  readonly groupOf: Int32Array;
  /** 1 for each move that can leave its group. */
  readonly leaves: Uint8Array;
}

export function createSplitter({ firstLinks, targets, firstMoves, moveLinks, marks }: Model): Splitter {
  const groupOf = new Int32Array(marks.length).map((_, id) => id);
  const leaves = new Uint8Array(moveLinks.length);
  // In this copy, a move that can leave its group leads only back to its own state.
  const inner = targets.slice();
  const findComponents = createComponentFinder({ firstLinks, targets: inner }, marks.length);
  const pending: number[][] = [];
  let exits = 0;

  function propose(group: number[]): void {
    for (const id of group) groupOf[id] = group[0] as number;
    pending.push(group);
  }

  /** Marks the moves of a state that can leave its group, and returns whether any move cannot. */
  function canStay(id: number): boolean {
    let stays = false;
    for (let move = firstMoves[id] as number; move < (firstMoves[id + 1] as number); move++) {
      if (leaves[move]) continue;
      const end = moveLinks[move + 1] as number;
      let link = moveLinks[move] as number;
      while (link < end && groupOf[targets[link] as number] === groupOf[id]) link++;
      if (link === end) stays = true;
      else {
        inner.fill(id, moveLinks[move], end);
        leaves[move] = 1;
        exits++;
      }
    }
    return stays;
  }

  function split(members: number[]): ReturnType<Splitter['split']> {
    const groups: number[][] = [];
    let isEndless = false;
    propose(members);
    for (let group = pending.pop(); group; group = pending.pop()) {
      const earlier = exits;
      // Dropping a state may leave its neighbour with no way to stay. Going both ways drops such a chain in one round.
      if (group.length > 1) for (const id of [...group, ...group.reverse()]) if (!canStay(id)) groupOf[id] = -1;
      if (exits > earlier) findComponents(propose, group);
      else {
        groups.push(group);
        isEndless = canStay(group[0] as number) || isEndless;
      }
    }
    return { groups, isEndless };
  }

  return { split, groupOf, leaves };
}
