import { engineOf } from '../core/engine';
import type { AnyGameState, Game, Tagged } from '../core/game';
import type { Projection } from '../core/projection';
import type { Entry, PlayEntry, RewindEntry } from './types';

/** The state and the view just after an entry. */
export interface Position {
  readonly state: AnyGameState;
  readonly view: unknown;
}

/** The entries of a game so far. It is the one place that works out where a rewind leads. */
export interface History {
  readonly entries: readonly Entry[];
  /** Returns the position after the last entry. */
  now(): Position;
  /** Returns the position after any entry, by applying fewer than 128 entries. */
  at(seq: number): Position;
  /** Returns the entry just before the last command that changed the state, on the present line of play. */
  undoTarget(): number | undefined;
  /** Returns the entry that the last rewind left, unless a command has come since. A redo is not itself taken back. */
  redoTarget(): number | undefined;
  /** Adds the next entry. `state` is its result, if the caller has that already. */
  append(entry: Entry, state?: AnyGameState): void;
}

// Keeping every position would take too much memory. One is kept for good if its depth is a multiple of STRIDE and play
// has gone STRIDE entries beyond it, so that many short branches keep none. The last RECENT to be reached are also
// kept, so that a run of undos applies each entry once.
const STRIDE = 64;
const RECENT = 256;

/** Makes an empty history. `view` is the projection that gives its views; with `false`, each is `undefined`. */
export function createHistory(game: Game, view: Projection<unknown, Tagged> | false = engineOf(game).view): History {
  const engine = engineOf(game);
  const entries: Entry[] = [];
  // Rewinds make play a tree, which these arrays hold by seq. An object for each entry would take twice the memory.
  /** The entry itself, or for a rewind the opening or command that it leads to. */
  const standsAt: number[] = [];
  const depths: number[] = [];
  const undoTargets: (number | undefined)[] = [];
  const redoTargets: number[] = [];
  const positions: (Position | undefined)[] = [];
  const checkpoints = new Map<number, Position>();
  const recent: number[] = [];
  let reached = 0;
  let now: Position;

  const parentOf = (seq: number): number => standsAt[seq - 1] as number;

  function advance(before: Position | undefined, { seq, events }: PlayEntry, known?: AnyGameState): Position {
    const state = known ?? engine.state.next(before?.state, events);
    const position = { state, view: view ? view.next(before?.view, events) : undefined };
    const slot = reached++ % RECENT;
    if (reached > RECENT) positions[recent[slot] as number] = undefined;
    recent[slot] = seq;
    positions[seq] = position;
    return position;
  }

  function at(seq: number): Position {
    const play = standsAt[seq] as number;
    return positions[play] ?? checkpoints.get(play) ?? advance(at(play - 1), entries[play] as PlayEntry);
  }

  function appendPlay(entry: PlayEntry, state?: AnyGameState): void {
    const { seq } = entry;
    const before = now;
    now = advance(before, entry, state);
    entries.push(entry);
    const depth = seq === 0 ? 0 : (depths[seq - 1] as number) + 1;
    depths.push(depth);
    standsAt.push(seq);
    undoTargets.push(seq === 0 ? undefined : now.state === before.state ? undoTargets[seq - 1] : parentOf(seq));
    if (redoTargets.length > 0) redoTargets.length = 0;
    if (depth % STRIDE === 0) keepAncestor(seq);
  }

  function appendRewind(entry: RewindEntry): void {
    const { seq, rewind } = entry;
    now = at(rewind);
    entries.push(entry);
    depths.push(depths[rewind] as number);
    standsAt.push(standsAt[rewind] as number);
    undoTargets.push(undoTargets[rewind]);
    positions.push(undefined);
    if (rewind === redoTargets.at(-1)) redoTargets.pop();
    else redoTargets.push(seq - 1);
  }

  function keepAncestor(seq: number): void {
    let ancestor = seq;
    for (let i = 0; i < STRIDE && ancestor > 0; i++) ancestor = parentOf(ancestor);
    checkpoints.set(ancestor, at(ancestor));
  }

  return {
    entries,
    now: () => now,
    at,
    undoTarget: () => undoTargets.at(-1),
    redoTarget: () => redoTargets.at(-1),
    append: (entry, state) => (entry.rewind === undefined ? appendPlay(entry, state) : appendRewind(entry)),
  };
}
