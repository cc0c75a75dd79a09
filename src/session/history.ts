import { engineOf } from '../core/engine';
import type { Game, GameState, Tagged } from '../core/game';
import type { Entry } from '../log/types';

/** A game just after an entry. */
export interface Moment {
  readonly state: GameState;
  readonly view: unknown;
}

/** The entries of a game so far, and the moment after the last. Each one costs the same, however many there are. */
export interface History {
  readonly entries: readonly Entry[];
  now(): Moment;
  /** The entry just before the last command that changed the world, on the present line of play. */
  undoTarget(): number | undefined;
  /** Adds the next entry. `state` is its result, if the caller has that already. */
  append(entry: Entry, state?: GameState): void;
}

/** Rewinds make play a tree. A rewind has no node of its own: it stands at that of the entry which it names. */
interface Node {
  readonly seq: number;
  readonly events: readonly Tagged[];
  readonly parent: Node | undefined;
  readonly depth: number;
  undoTarget: number | undefined;
  moment: Moment | undefined;
}

// Keeping every moment would triple a session's memory. One in STRIDE is kept for good, so that no other is more than
// STRIDE entries' work away; and so are the last RECENT to be reached, so that a run of undos does that work once.
const STRIDE = 128;
const RECENT = 2 * STRIDE;

export function createHistory(game: Game, opening: Entry): History {
  const engine = engineOf(game);
  const entries: Entry[] = [];
  const nodes: Node[] = [];
  const recent: Node[] = [];
  let reached = 0;
  let head: Node;
  let now: Moment;

  function reach(node: Node, before: Moment | undefined, known?: GameState): Moment {
    const state = known ?? engine.state.next(before?.state, node.events);
    node.moment = { state, view: engine.view.next(before?.view, node.events) };
    if (node.depth % STRIDE !== 0) {
      const slot = reached++ % RECENT;
      const oldest = recent[slot];
      if (oldest) oldest.moment = undefined;
      recent[slot] = node;
    }
    return node.moment;
  }

  function momentAt(node: Node): Moment {
    return node.moment ?? reach(node, node.parent && momentAt(node.parent));
  }

  function append(entry: Entry, state?: GameState): void {
    if (entry.rewind === undefined) {
      const parent = nodes.at(-1);
      const depth = parent ? parent.depth + 1 : 0;
      const node: Node = {
        seq: entry.seq,
        events: entry.events,
        parent,
        depth,
        undoTarget: undefined,
        moment: undefined,
      };
      const after = reach(node, now, state);
      node.undoTarget = after.state === now?.state ? parent?.undoTarget : parent?.seq;
      [head, now] = [node, after];
    } else {
      const node = nodes[entry.rewind] as Node;
      [head, now] = [node, momentAt(node)];
    }
    entries.push(entry);
    nodes.push(head);
  }

  append(opening);
  return { entries, now: () => now, undoTarget: () => head.undoTarget, append };
}
