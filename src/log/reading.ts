import { engineOf } from '../core/engine';
import { orUndefined } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { checkPlay } from './check-play';
import { createHistory, type History } from './history';
import type { StoredLog } from './stored-log';
import type { Entry, PlayEntry } from './types';
import { faultsOf, upcastEntry } from './upcast';

/** A log as one version of the rules sees it. Nothing is upcast or applied until it is asked for, and then only once. */
export interface Reading {
  /** Returns an entry, upcast if an older version played it. */
  entry(seq: number): Entry;
  /** Returns the complaints of this version's schema about the events of an entry. */
  faults(seq: number): readonly string[];
  /** Returns `undefined` for the opening. */
  stateBefore(seq: number): AnyGameState | undefined;
  /** Returns whether this version gives one of its own entries again, exactly. */
  verifies(seq: number): boolean;
  /** The entries that have been applied so far. */
  readonly history: History;
}

interface Settings {
  /** Whether its history has views too. */
  readonly hasViews?: boolean;
  /** Whether `upcast` is told where an entry stands, as it is by default. */
  readonly hasContext?: boolean;
}

export function createReading(
  log: StoredLog,
  game: Game,
  { hasViews = false, hasContext = true }: Settings = {},
): Reading {
  const { header, stored, versionAt } = log;
  const history = createHistory(game, hasViews && engineOf(game).view);
  const upcasts: Entry[] = [];
  const upcastFaults = new Map<number, readonly string[]>();
  const isOlder = (seq: number): boolean => versionAt(seq) < game.rulesVersion;

  function upcast(old: Entry): Entry {
    if (!old.events) return old;
    const { entry, faults } = upcastEntry(game, old, versionAt(old.seq), hasContext ? stateBefore : undefined);
    if (faults.length > 0) upcastFaults.set(old.seq, faults);
    return entry;
  }

  function entry(seq: number): Entry {
    if (!isOlder(seq)) return stored[seq] as Entry;
    while (upcasts.length <= seq) upcasts.push(upcast(stored[upcasts.length] as Entry));
    return upcasts[seq] as Entry;
  }

  function faults(seq: number): readonly string[] {
    const { events = [] } = entry(seq);
    // An upcast entry holds the schema's output, which the schema need not accept.
    return isOlder(seq) ? (upcastFaults.get(seq) ?? []) : faultsOf(game, events);
  }

  function stateBefore(seq: number): AnyGameState | undefined {
    while (history.entries.length < seq) history.append(entry(history.entries.length));
    return seq === 0 ? undefined : history.at(seq - 1).state;
  }

  function verifies(seq: number): boolean {
    return orUndefined(() => !checkPlay(game, header, stateBefore(seq), stored[seq] as PlayEntry)) ?? false;
  }

  return { entry, faults, stateBefore, verifies, history };
}
