import type { Status } from '../core/game';

/** The states of a search, as numbers from 0, in typed arrays: four bytes a link. They are closed in that order. */
export interface Graph {
  /** A new state, first reached from `parent`, which is -1 for a start. */
  add(parent: number, status: Status): number;
  /** A step from the first state that is not yet closed. */
  link(target: number): void;
  /** That state has no more steps. */
  close(): void;
  /** The states from a start to this one, both included. */
  pathTo(id: number): number[];
  /** The states in play that lead neither to a win nor to a state that is not closed. */
  countDeadEnds(): number;
}

export function createGraph(): Graph {
  const parents = createList();
  const statuses: Status[] = [];
  const targets = createList();
  // The links of a state end where those of the next begin.
  const ends = createList();

  function pathTo(id: number): number[] {
    const parentOf = parents.all();
    const path: number[] = [];
    for (let at = id; at >= 0; at = parentOf[at] as number) path.push(at);
    return path.reverse();
  }

  function countDeadEnds(): number {
    const closed = ends.all();
    const { firsts, sources } = reverse(statuses.length, closed, targets.all());
    const hasHope = new Uint8Array(statuses.length);
    const queue = new Int32Array(statuses.length);
    let queued = 0;
    const mark = (id: number): void => {
      if (!hasHope[id]) queue[queued++] = id;
      hasHope[id] = 1;
    };
    statuses.forEach((status, id) => {
      if (status === 'won' || (status === 'playing' && id >= closed.length)) mark(id);
    });
    for (let i = 0; i < queued; i++) {
      const id = queue[i] as number;
      for (let link = firsts[id] as number; link < (firsts[id + 1] as number); link++) mark(sources[link] as number);
    }
    return statuses.reduce((count, status, id) => (status === 'playing' && !hasHope[id] ? count + 1 : count), 0);
  }

  return {
    add(parent, status) {
      parents.push(parent);
      return statuses.push(status) - 1;
    },
    link: targets.push,
    close: () => ends.push(targets.size()),
    pathTo,
    countDeadEnds,
  };
}

/** A counting sort of the links by target: those into a state come from `sources[firsts[id]]` up to `firsts[id + 1]`. */
function reverse(states: number, ends: Int32Array, targets: Int32Array): { firsts: Int32Array; sources: Int32Array } {
  const links = targets.subarray(0, ends.at(-1) ?? 0);
  const firsts = new Int32Array(states + 1);
  const sources = new Int32Array(links.length);
  for (const target of links) (firsts[target] as number)++;
  for (let id = 1; id <= states; id++) (firsts[id] as number) += firsts[id - 1] as number;
  let link = 0;
  ends.forEach((end, source) => {
    for (; link < end; link++) sources[--(firsts[links[link] as number] as number)] = source;
  });
  return { firsts, sources };
}

function createList(): { push(value: number): void; size(): number; all(): Int32Array } {
  let values = new Int32Array(1024);
  let size = 0;
  return {
    push(value) {
      if (size === values.length) {
        const larger = new Int32Array(size * 2);
        larger.set(values);
        values = larger;
      }
      values[size++] = value;
    },
    size: () => size,
    all: () => values.subarray(0, size),
  };
}
