import { GameError } from '../core/error';
import type { Game } from '../core/game';
import { entryFault } from './schemas';
import type { Entry, Header, Unverified } from './types';
import { storedForm } from './upcast';
import { checkVersion, missingVersion, versionsOf } from './versions';

/** The lines of a log as they were stored, and the version of the rules that played each. */
export interface StoredLog {
  readonly header: Header;
  /** The versions of the log's game that were given, oldest first. */
  readonly versions: readonly Game[];
  readonly newest: Game;
  readonly stored: readonly Entry[];
  /** Checks the shape of the next entry, and keeps it. */
  add(value: unknown): void;
  /** Returns the `rulesVersion` that played an entry. */
  versionAt(seq: number): number;
  /** Returns the rules that played an entry, if they were given. */
  playedBy(seq: number): Game | undefined;
  /** Returns the verdict on the first entry whose rules were not given. */
  missing(): Unverified | undefined;
}

/** Begins a log, with no entries, of the game that its header names. */
export function createStoredLog(games: Game | readonly Game[], header: Header): StoredLog {
  const versions = versionsOf(games, header);
  const byVersion = new Map(versions.map((game) => [game.rulesVersion, game]));
  const stored: Entry[] = [];
  const playedIn: number[] = [];
  const versionAt = (seq: number): number => playedIn[seq] ?? header.rulesVersion;
  const playedBy = (seq: number): Game | undefined => byVersion.get(versionAt(seq));

  function add(value: unknown): void {
    const before = playedIn.at(-1) ?? header.rulesVersion;
    const fault = entryFault(value, stored.length, before);
    if (fault !== undefined) throw new GameError('invalid-log', fault);
    const { seq, rulesVersion = before } = value as Entry;
    checkVersion(versions, rulesVersion, seq);
    stored.push(storedForm(value as Entry));
    playedIn.push(rulesVersion);
  }

  function missing(): Unverified | undefined {
    const seq = playedBy(0) ? playedIn.findIndex((version) => !byVersion.has(version)) : 0;
    return seq < 0 ? undefined : missingVersion(versions, versionAt(seq), seq);
  }

  return { header, versions, newest: versions.at(-1) as Game, stored, add, versionAt, playedBy, missing };
}
