import type { AnyStatus, Game, AnyGameState as State } from '../core/game';
import type { SearchSettings } from './types';

/** The links from state `id` lead to `targets[firstLinks[id]]` up to `targets[firstLinks[id + 1] - 1]`. */
export interface Links {
  readonly firstLinks: Int32Array;
  readonly targets: Int32Array;
}

export interface GraphSettings extends Omit<SearchSettings<Game>, 'key'> {
  readonly key: (state: State, before?: State) => string | number;
  /** Is asked every so often, and stops the search by returning true. */
  readonly shouldStop?: ((steps: number) => boolean) | undefined;
}

/** The states of a breadth-first search, numbered from 0 in the order that they were found, and the links between them. */
export interface Graph {
  readonly statuses: readonly AnyStatus[];
  idOf(state: State): number | undefined;
  /** Returns the number of a state, which it adds if it is new, or `undefined` if there is no room for it. */
  findOrAdd(state: State, before?: State): number | undefined;
  /** Adds a link from the state that is being expanded. */
  link(target: number): void;
  /** Ends the links of a state. `expandAll` does so for each that it expands. */
  endLinks(): void;
  /** Counts a step, or returns false if the search may not take another. */
  countStep(): boolean;
  /** Calls `expand` with each state in turn, new ones included, for as long as it returns true. */
  expandAll(expand: (state: State, id: number) => boolean): boolean;
  /** Returns the states from a start to this one, both included. No path has fewer. */
  pathTo(id: number): number[];
  /** Returns the links of the states that were expanded. */
  links(): Links;
  counts(): { states: number; steps: number };
}

/** The most entries that a `Map` can hold. */
const MAX_STATES = 2 ** 24;

export function createGraph({ key, maxStates = 1_000_000, maxSteps, onProgress, shouldStop }: GraphSettings): Graph {
  const ids = new Map<string | number, number>();
  const statuses: AnyStatus[] = [];
  const parents = createList(Int32Array);
  const targets = createList(Int32Array);
  const firstLinks = createList(Int32Array, 0);
  // Only the states of two depths are held. Of the others, only the keys are.
  let next: State[] = [];
  let expanding = -1;
  let depth = 0;
  let steps = 0;
  const endLinks = (): void => firstLinks.push(targets.size());

  function findOrAdd(state: State, before?: State): number | undefined {
    const name = key(state, before);
    const id = ids.get(name);
    if (id !== undefined || ids.size >= Math.min(maxStates, MAX_STATES)) return id;
    ids.set(name, ids.size);
    parents.push(expanding);
    next.push(state);
    return statuses.push(state.status) - 1;
  }

  function countStep(): boolean {
    if (steps >= (maxSteps ?? 1_000_000 + 1000 * ids.size) || (steps % 64 === 0 && shouldStop?.(steps))) return false;
    if (++steps % 1_000_000 === 0) onProgress?.({ depth, states: ids.size, steps });
    return true;
  }

  function expandAll(expand: (state: State, id: number) => boolean): boolean {
    for (; next.length > 0; depth++) {
      const level = next;
      next = [];
      for (const state of level) {
        if (!expand(state, ++expanding)) return false;
        endLinks();
      }
      onProgress?.({ depth, states: ids.size, steps });
    }
    return true;
  }

  function pathTo(id: number): number[] {
    const parentOf = parents.all();
    const path: number[] = [];
    for (let at = id; at >= 0; at = parentOf[at] as number) path.push(at);
    return path.reverse();
  }

  return {
    statuses,
    idOf: (state) => ids.get(key(state)),
    findOrAdd,
    link: targets.push,
    endLinks,
    countStep,
    expandAll,
    pathTo,
    links: () => ({ firstLinks: firstLinks.all(), targets: targets.all() }),
    counts: () => ({ states: ids.size, steps }),
  };
}

/** Makes a list of numbers that grows. A typed array takes less memory than a plain one, and none of the heap. */
export function createList<Values extends Int32Array | Float64Array>(
  Type: new (length: number) => Values,
  first?: number,
): { push(value: number): void; size(): number; all(): Values } {
  let values = new Type(1024);
  let size = 0;
  function push(value: number): void {
    if (size === values.length) {
      const larger = new Type(size * 2);
      larger.set(values);
      values = larger;
    }
    values[size++] = value;
  }
  if (first !== undefined) push(first);
  return { push, size: () => size, all: () => values.subarray(0, size) as Values };
}
