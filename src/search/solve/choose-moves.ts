import type { Model } from './model';

/**
 * Chooses a move for each state that has -1 in `given`. Walking in a circle is worth as much as walking to the goal, so
 * this searches back from the end of play, through the best moves. Each that it chooses has a chance of coming nearer.
 */
export function chooseMoves(
  { firstMoves, moveLinks, targets }: Model,
  groupOf: Int32Array,
  given: Int32Array,
  worthOfExit: (id: number, move: number) => number | undefined,
): Int32Array {
  const stateOf = new Int32Array(moveLinks.length - 1);
  const best = new Float64Array(groupOf.length).fill(-Infinity);
  groupOf.forEach((_, id) => void stateOf.fill(id, firstMoves[id], firstMoves[id + 1]));
  stateOf.forEach((id, move) => {
    const group = groupOf[id] as number;
    best[group] = Math.max(best[group] as number, worthOfExit(id, move) ?? -Infinity);
  });

  // The links of the best moves into each state form a chain. It is built backwards, so that earlier moves come first.
  const firstInto = new Int32Array(groupOf.length).fill(-1);
  const [nextInto, moveOf] = [new Int32Array(targets.length), new Int32Array(targets.length)];
  for (let move = stateOf.length - 1; move >= 0; move--) {
    const id = stateOf[move] as number;
    if (given[id] !== -1 || (worthOfExit(id, move) ?? Infinity) < (best[groupOf[id] as number] as number)) continue;
    for (let link = moveLinks[move] as number; link < (moveLinks[move + 1] as number); link++) {
      const target = targets[link] as number;
      nextInto[link] = firstInto[target] as number;
      firstInto[target] = link;
      moveOf[link] = move;
    }
  }

  // Where play is over, or can never end, any move will do.
  const chosen = given.map((move, id) =>
    best[groupOf[id] as number] === -Infinity ? (firstMoves[id] as number) : move,
  );
  const queue = [...chosen.keys()].filter((id) => chosen[id] !== -1);
  for (const target of queue) {
    for (let link = firstInto[target] as number; link !== -1; link = nextInto[link] as number) {
      const id = stateOf[moveOf[link] as number] as number;
      if (chosen[id] !== -1) continue;
      chosen[id] = moveOf[link] as number;
      queue.push(id);
    }
  }
  return chosen;
}
