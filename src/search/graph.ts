import { createList, grown } from './list';
import type { Meter } from './meter';
import { createScales } from './scales';

/** The links from state `id` lead to `targets[firstLinks[id]]` up to `targets[firstLinks[id + 1] - 1]`. */
export interface Links {
  readonly firstLinks: Int32Array;
  readonly targets: Int32Array;
}

/** Returns a small whole number that names a state. It is quicker if it is given the state before, and the key of that. */
export type Key<State> = (state: State, before?: State, keyBefore?: number) => number;

/** The states of a breadth-first search, numbered from 0 in the order that they were found, and the links between them. */
export interface Graph<State> {
  size(): number;
  idOf(state: State): number | undefined;
  /** Returns the number of a state, which it adds if it is new, or `undefined` if there is no room for it. */
  findOrAdd(state: State): number | undefined;
  /** Adds a link from the state that is being expanded. */
  link(target: number): void;
  /** Ends the links of a state. `expandAll` does so for each that it expands. */
  endLinks(): void;
  /** Calls `expand` with each state in turn, new ones included, for as long as it returns true. */
  expandAll(expand: (state: State, id: number) => boolean): boolean;
  /** Returns the states from a start to this one, both included. No path has fewer. */
  pathTo(id: number): number[];
  /** Returns the links of the states that were expanded. */
  links(): Links;
}

export function createGraph<State>(keyOf: Key<State>, meter: Meter): Graph<State> {
  /** For each key, one more than the number of its state. */
  let places = new Int32Array(256);
  const [keys, parents, targets] = [createList(Int32Array), createList(Int32Array), createList(Int32Array)];
  const firstLinks = createList(Int32Array, 0);
  const scales = createScales();
  // Only the states that wait to be expanded are held. Of the others, only the keys are.
  let next: (State | undefined)[] = [];
  let current: State | undefined;
  let expanding = -1;
  const endLinks = (): void => firstLinks.push(targets.size());
  const idAt = (key: number): number | undefined => (places[key] ? (places[key] as number) - 1 : undefined);
  for (const list of [keys, parents, targets, firstLinks]) meter.weigh(list.bytes);
  meter.weigh(() => places.byteLength + scales.bytesOf(keys.size() - expanding));

  function findOrAdd(state: State): number | undefined {
    const key = keyOf(state, current, current && keys.at(expanding));
    if (key >= places.length) places = grown(places, key + 1);
    if (places[key] || !meter.countState()) return idAt(key);
    keys.push(key);
    parents.push(expanding);
    next.push(state);
    scales.add(state, current);
    places[key] = keys.size();
    return keys.size() - 1;
  }

  function expandAll(expand: (state: State, id: number) => boolean): boolean {
    for (let depth = 0; next.length > 0; depth++) {
      const level = next;
      next = [];
      for (let i = 0; i < level.length; i++) {
        current = level[i] as State;
        level[i] = undefined;
        if (expand(current, ++expanding)) endLinks();
        else return drop();
      }
      meter.tell({ depth });
    }
    return true;
  }

  /** Lets go of the states that were still waiting, since a result may keep the graph. */
  function drop(): false {
    next = [];
    return false;
  }

  function pathTo(id: number): number[] {
    const path: number[] = [];
    for (let at = id; at >= 0; at = parents.at(at)) path.push(at);
    return path.reverse();
  }

  return {
    size: keys.size,
    idOf: (state) => idAt(keyOf(state)),
    findOrAdd,
    link: targets.push,
    endLinks,
    expandAll,
    pathTo,
    links: () => ({ firstLinks: firstLinks.all(), targets: targets.all() }),
  };
}
