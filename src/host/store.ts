import type { Game } from '../core/game';
import type { Entry, Log } from '../log/types';

/** One game's log in a store. The host makes one call on it at a time. @inline */
export interface StoredGame {
  /** Returns the entries that follow this one, or `undefined` if the log is gone or has changed in any other way. */
  after(last: Entry): Promise<readonly Entry[] | undefined>;
  /** Adds entries, and resolves once they are on disk. It gives `false`, and stores nothing, if a `seq` is taken. */
  append(entries: readonly Entry[]): Promise<boolean>;
}

/** Where a host keeps its logs: a `folderStore` or a `postgresStore`. Only its one host calls its methods. */
export interface Store {
  /** Stores a new game's header and opening. */
  create(id: string, log: Log): Promise<StoredGame>;
  /** Reads a log of one of these games, if there is one with this id. */
  open(id: string, games: readonly Game[]): Promise<{ log: Log; stored: StoredGame } | undefined>;
  /** Calls `changed` when another process may have added to a game, or with no id, to any game. */
  listen?(changed: (id?: string) => void): void;
  /** Lets go of the folder, or of the connection that listens. */
  close(): void;
}
