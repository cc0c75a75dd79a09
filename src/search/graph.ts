import type { AnyStatus } from '../core/game';

/**
 * The states of a search and the links between them. States are numbered from 0 in the order that they were found, and
 * must be expanded in that order. Links are kept in typed arrays, at four bytes each.
 */
export interface Graph {
  /** Adds a state that was first reached from `parent`, which is -1 for a start. It returns the state's number. */
  add(parent: number, status: AnyStatus): number;
  /** Adds a link from the state that is being expanded. */
  link(target: number): void;
  /** Says that all links from that state have been added. */
  finishState(): void;
  /** Returns the states from a start to this one, both included. */
  pathTo(id: number): number[];
  /** Counts the states in play that lead neither to the `goal` nor to a state in play that was not expanded. */
  findDeadEnds(goal: AnyStatus): { readonly count: number; readonly first: number | undefined };
}

export function createGraph(): Graph {
  const parents = createList();
  const statuses: AnyStatus[] = [];
  const targets = createList();
  // The links of a state end where those of the next begin.
  const ends = createList();

  function pathTo(id: number): number[] {
    const parentOf = parents.all();
    const path: number[] = [];
    for (let at = id; at >= 0; at = parentOf[at] as number) path.push(at);
    return path.reverse();
  }

  function findDeadEnds(goal: AnyStatus): ReturnType<Graph['findDeadEnds']> {
    const expanded = ends.size();
    const { firsts, sources } = reverseLinks(statuses.length, ends.all(), targets.all());
    const mayReachGoal = new Uint8Array(statuses.length);
    const queue = new Int32Array(statuses.length);
    let queued = 0;
    const mark = (id: number): void => {
      if (!mayReachGoal[id]) queue[queued++] = id;
      mayReachGoal[id] = 1;
    };
    statuses.forEach((status, id) => {
      if (status === goal || (status === 'playing' && id >= expanded)) mark(id);
    });
    for (let i = 0; i < queued; i++) {
      const id = queue[i] as number;
      for (let link = firsts[id] as number; link < (firsts[id + 1] as number); link++) mark(sources[link] as number);
    }
    const isDeadEnd = (status: AnyStatus, id: number): boolean => status === 'playing' && !mayReachGoal[id];
    const count = statuses.reduce((sum, status, id) => (isDeadEnd(status, id) ? sum + 1 : sum), 0);
    return { count, first: count > 0 ? statuses.findIndex(isDeadEnd) : undefined };
  }

  return {
    add(parent, status) {
      parents.push(parent);
      return statuses.push(status) - 1;
    },
    link: targets.push,
    finishState: () => ends.push(targets.size()),
    pathTo,
    findDeadEnds,
  };
}

/** Sorts the links by target. Those into a state come from `sources[firsts[id]]` up to `sources[firsts[id + 1] - 1]`. */
function reverseLinks(
  states: number,
  ends: Int32Array,
  targets: Int32Array,
): { firsts: Int32Array; sources: Int32Array } {
  const links = targets.subarray(0, ends.at(-1) ?? 0);
  const firsts = new Int32Array(states + 1);
  const sources = new Int32Array(links.length);
  for (const target of links) firsts[target] = (firsts[target] as number) + 1;
  for (let id = 1; id <= states; id++) firsts[id] = (firsts[id] as number) + (firsts[id - 1] as number);
  let link = 0;
  ends.forEach((end, source) => {
    for (; link < end; link++) {
      const target = links[link] as number;
      const slot = (firsts[target] as number) - 1;
      firsts[target] = slot;
      sources[slot] = source;
    }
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
