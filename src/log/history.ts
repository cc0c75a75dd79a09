import { engineOf } from '../core/engine';
import type { AnyGame, AnyGameState } from '../core/game';
import type { Entry } from './types';

/** A game just after an entry. */
export interface Moment {
  readonly state: AnyGameState;
  readonly view: unknown;
}

/** The entries of a game so far, and the moment after the last. Each one costs the same, however many there are. */
export interface History {
  readonly entries: readonly Entry[];
  now(): Moment;
  /** The entry just before the last command that changed the world, on the present line of play. */
  undoTarget(): number | undefined;
  /** Adds the next entry. `state` is its result, if the caller has that already. */
  append(entry: Entry, state?: AnyGameState): void;
}

// Keeping every moment would triple a session's memory. One in STRIDE is kept for good, so that no other is more than
// STRIDE entries' work away; and so are the last RECENT to be reached, so that a run of undos does that work once.
const STRIDE = 128;
const RECENT = 2 * STRIDE;

export function createHistory(game: AnyGame, opening: Entry): History {
  const engine = engineOf(game);
  const entries: Entry[] = [];
  // Rewinds make play a tree, held here as a column for each fact, by seq. An object for each would cost twice as much.
  /** The entry itself, or for a rewind the opening or command that it goes back to. */
  const standsAt: number[] = [];
  const depths: number[] = [];
  const undoTargets: (number | undefined)[] = [];
  const moments: (Moment | undefined)[] = [];
  const recent: number[] = [];
  let reached = 0;
  let now: Moment;

  function advance(before: Moment | undefined, { events = [] }: Entry, known?: AnyGameState): Moment {
    return { state: known ?? engine.state.next(before?.state, events), view: engine.view.next(before?.view, events) };
  }

  function keep(seq: number, moment: Moment): Moment {
    moments[seq] = moment;
    if ((depths[seq] as number) % STRIDE !== 0) {
      const slot = reached++ % RECENT;
      const oldest = recent[slot];
      if (oldest !== undefined) moments[oldest] = undefined;
      recent[slot] = seq;
    }
    return moment;
  }

  function momentAt(seq: number): Moment {
    return moments[seq] ?? keep(seq, advance(momentAt(standsAt[seq - 1] as number), entries[seq] as Entry));
  }

  function append(entry: Entry, state?: AnyGameState): void {
    const { seq, rewind } = entry;
    if (rewind === undefined) {
      const after = advance(now, entry, state);
      undoTargets.push(after.state === now?.state ? undoTargets.at(-1) : standsAt.at(-1));
      depths.push((depths.at(-1) ?? -1) + 1);
      standsAt.push(seq);
      now = keep(seq, after);
    } else {
      now = momentAt(standsAt[rewind] as number);
      undoTargets.push(undoTargets[rewind]);
      depths.push(depths[rewind] as number);
      standsAt.push(standsAt[rewind] as number);
      moments.push(undefined);
    }
    entries.push(entry);
  }

  append(opening);
  return { entries, now: () => now, undoTarget: () => undoTargets.at(-1), append };
}
