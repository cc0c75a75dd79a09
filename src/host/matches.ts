// Keeps matches in memory, each equal to its stored log, and tells those who watch them of each stored move.
import { GameError, orUndefined } from '../core/error';
import type { Game, Tagged } from '../core/game';
import { sameJson } from '../core/json';
import type { Entry } from '../log/types';
import { resumeSession } from '../session/resume';
import type { Session } from '../session/types';
import { createCache } from './cache';
import { answerError, createLogRefuser, fail, storeFailed } from './errors';
import { createMatch, type Match } from './match';
import type { Store, StoredGame } from './store';

/** The matches that nobody is using or watching hold this many entries at most. Each counts `OVERHEAD` more than it has. */
const MAX_IDLE_ENTRIES = 100_000;
const OVERHEAD = 100;
const MAX_WATCHERS = 10_000;
const MAX_WATCHERS_OF_ADDRESS = 100;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** A stream, or a request that waits for a move. */
export interface Watcher {
  readonly secret: string | undefined;
  /** It is called when the match may have changed. All of the match is then in the store. */
  tell(match: Match): void;
  /** It is called if there will be no more news, and must stop watching. */
  end(): void;
}

export interface Matches {
  create(id: string, session: Session): Promise<Match>;
  /** Runs a task on a match, after all earlier ones. What it plays is stored before its result is given. */
  use<Result>(id: string, task: (match: Match) => Result): Promise<Result>;
  /** Adds a watcher. Call it inside a task, so that no move is missed. It returns a function that removes the watcher. */
  watch(id: string, watcher: Watcher): () => void;
  close(): Promise<void>;
}

interface Open {
  readonly match: Match;
  readonly stored: StoredGame;
}

/** A game that has tasks or watchers. */
interface Slot {
  open: Open | undefined;
  queue: Promise<unknown>;
  tasks: number;
  readonly watchers: Set<Watcher>;
}

export function createMatches(games: readonly Game[], store: Store, maxCommands: number): Matches {
  const slots = new Map<string, Slot>();
  const idle = createCache<Open>(MAX_IDLE_ENTRIES, ({ match }) => match.length() + OVERHEAD);
  const refuseLog = createLogRefuser();
  let watchers = 0;
  let isListening = false;
  let closing: Promise<void> | undefined;

  async function enqueue<Result>(id: string, job: (slot: Slot) => Promise<Result>): Promise<Result> {
    checkOpen();
    const slot = slots.get(id) ?? { open: idle.take(id), queue: Promise.resolve(), tasks: 0, watchers: new Set() };
    slots.set(id, slot);
    slot.tasks++;
    const result = slot.queue.then(() => job(slot));
    const done = (): void => {
      slot.tasks--;
      release(id, slot);
    };
    slot.queue = result.then(done, done);
    return result;
  }

  function checkOpen(): void {
    if (closing) fail('database-error', 'the host is stopping: send the same request again');
  }

  function release(id: string, slot: Slot): void {
    if (slot.tasks > 0 || slot.watchers.size > 0) return;
    slots.delete(id);
    if (slot.open) idle.put(id, slot.open);
  }

  /** Brings a slot up to date with the store. */
  async function load(id: string, slot: Slot): Promise<Open> {
    const { open } = slot;
    const newer = await open?.stored.after(open.match.session.entry(open.match.length() - 1)).catch(storeFailed);
    if (open && newer?.every((entry) => playsAgain(open.match.session, entry))) {
      if (newer.length > 0) tell(slot, open.match);
      return open;
    }
    slot.open = undefined;
    slot.open = await read(id).catch((error) => {
      if (!(error instanceof GameError)) throw error;
      hangUp(slot);
      return refuseLog(id, error);
    });
    if (!slot.open) {
      hangUp(slot);
      fail('not-found', 'no game has this id');
    }
    tell(slot, slot.open.match);
    return slot.open;
  }

  async function read(id: string): Promise<Open | undefined> {
    const found = UUID.test(id) ? await store.open(id, games).catch(storeFailed) : undefined;
    if (!found) return undefined;
    const session = resumeSession(games, found.log, { undo: false, cheats: false, trustOlder: true });
    return { match: createMatch(id, session, maxCommands), stored: found.stored };
  }

  /** Stores the entries from `seq` on. If that fails, the match is dropped, since it is ahead of its log. */
  async function save(slot: Slot, open: Open, seq: number): Promise<void> {
    const { match, stored } = open;
    slot.open = undefined;
    const entries = Array.from({ length: match.length() - seq }, (_, i) => match.session.entry(seq + i));
    // Several processes can get this far with one `seq`. The store lets one of them through.
    const isStored = await stored.append(entries).catch(storeFailed);
    if (!isStored) fail('wrong-seq', 'another move came first: get the snapshot again');
    slot.open = open;
    tell(slot, match);
  }

  function use<Result>(id: string, task: (match: Match) => Result): Promise<Result> {
    return enqueue(id, async (slot) => {
      const open = await load(id, slot);
      const length = open.match.length();
      try {
        return task(open.match);
      } finally {
        // What was played stands even if the task then fails. Otherwise a player could try a move, and have it back.
        if (open.match.length() > length) await save(slot, open, length);
      }
    });
  }

  /** Tells the watchers of a match, or of all matches, what the store now holds. */
  async function refresh(id?: string): Promise<void> {
    for (const each of id === undefined ? [...slots.keys()] : [id]) {
      if (slots.get(each)?.watchers.size) await use(each, () => {}).catch(answerError);
    }
  }

  return {
    create: (id, session) =>
      enqueue(id, async (slot) => {
        const stored = await store.create(id, session.log()).catch(storeFailed);
        slot.open = { match: createMatch(id, session, maxCommands), stored };
        return slot.open.match;
      }),
    use,
    watch(id, watcher) {
      checkOpen();
      const slot = slots.get(id) as Slot;
      // Each address has its own limit, so that onlookers cannot keep a player out.
      const others = [...slot.watchers].filter(({ secret }) => secret === watcher.secret);
      if (others.length >= MAX_WATCHERS_OF_ADDRESS || watchers >= MAX_WATCHERS) {
        const limits = `${MAX_WATCHERS_OF_ADDRESS} for an address, and ${MAX_WATCHERS} for a host`;
        fail('too-many-streams', `open streams and waits are limited to ${limits}`);
      }
      if (!isListening) store.listen?.(refresh);
      isListening = true;
      slot.watchers.add(watcher);
      watchers++;
      return () => {
        if (!slot.watchers.delete(watcher)) return;
        watchers--;
        release(id, slot);
      };
    },
    close() {
      closing ??= Promise.all([...slots.values()].map(({ queue }) => queue)).then(() => {
        for (const slot of slots.values()) hangUp(slot);
        store.close();
      });
      return closing;
    },
  };
}

/** Plays another process's entry in this one's session. It returns whether that gave the very same entry. */
function playsAgain(session: Session, entry: Entry): boolean {
  return !!orUndefined(() => session.dispatch(entry.command as Tagged) && sameJson(session.entry(entry.seq), entry));
}

function hangUp({ watchers }: Slot): void {
  for (const watcher of watchers) watcher.end();
}

function tell({ watchers }: Slot, match: Match): void {
  for (const watcher of watchers) {
    try {
      watcher.tell(match);
    } catch (error) {
      // The game's words or view failed for this watcher, but the move is stored, and the others must hear of it.
      answerError(error);
      watcher.end();
    }
  }
}
