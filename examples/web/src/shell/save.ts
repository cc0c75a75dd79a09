import {
  createSession,
  eventsOf,
  formatLog,
  type Game,
  GameError,
  type Log,
  parseLog,
  project,
  randomSeed,
  resumeSession,
  type Session,
} from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { attempt } from './attempt';
import { createStore, type Store } from './store';

/** The game in play, and how its saving goes. */
export interface Slot<G extends Game> {
  readonly session: Session<G>;
  /** Another game, which waits for the player's leave to take its place. */
  readonly offered?: Session<G> | undefined;
  /** Why the game is not being saved. */
  readonly fault?: string | undefined;
  /** A save that cannot be read. Nothing is written over it until the player discards it. */
  readonly damaged?: string | undefined;
}

/** One game's place in localStorage, which every tab shares. What is stored is the log, as the terminal writes it. */
export interface Save<G extends Game> extends Store<Slot<G>> {
  readonly game: G;
  /** Plays this session from now on, but asks first if that would lose a game in progress. */
  offer(session: Session<G>): void;
  answer(accepted: boolean): void;
  discardDamaged(): void;
}

/** A save for each game. */
export const saves = { wumpus: createSave(wumpus), cauldron: createSave(cauldron) };

/** Goes on with a log from anywhere. */
export function resume<G extends Game>(game: G, log: Log<G>): Session<G> {
  // A log of other rules is resumed unverified. If it cannot be shown, it is better to fail here than on the screen.
  project(game, eventsOf(log));
  for (const entry of log.entries) for (const event of entry.events ?? []) game.narrate(event);
  return resumeSession(game, log, { seed: log.header.seed ?? randomSeed() });
}

function createSave<G extends Game>(game: G): Save<G> {
  const key = `wumpus-cauldron:${game.name}`;
  const [store, set] = createStore<Slot<G>>({ session: createSession(game, { seed: randomSeed() }) });
  let lastSeen: string | null = null;
  let unsubscribe: (() => void) | undefined;

  function read(): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      // Storage is blocked, which the first write will report.
      return null;
    }
  }

  function write(): void {
    const slot = store.get();
    const text = formatLog(slot.session.log());
    if (slot.damaged !== undefined || text === lastSeen) return;
    // A tab that slept through another's moves must not write over them.
    if (read() !== lastSeen) {
      follow();
      return;
    }
    try {
      localStorage.setItem(key, text);
      lastSeen = text;
      set({ ...slot, fault: undefined });
    } catch {
      set({ ...slot, fault: 'This browser’s storage is full or blocked. To keep this game, download its log.' });
    }
  }

  function play(session: Session<G>, changes?: Partial<Slot<G>>): void {
    unsubscribe?.();
    set({ ...store.get(), session, ...changes });
    unsubscribe = session.subscribe(write);
  }

  function restore(text: string): Session<G> {
    const { log, warnings } = parseLog(game, text);
    if (warnings.length > 0) throw new GameError('invalid-log', 'its last line is cut short');
    return resume(game, log);
  }

  function load(): void {
    const text = read();
    lastSeen = text;
    const { session } = store.get();
    const { value, fault } = attempt(() => (text === null ? session : restore(text)));
    if (value) play(value, { fault: undefined, damaged: undefined });
    else {
      const message = `The saved game is damaged (${fault}). Until you discard it, it is kept and this game is not saved.`;
      play(session, { fault: message, damaged: text ?? '' });
    }
  }

  /** Takes up another tab's game, unless this tab's own is stored nowhere. */
  function follow(): void {
    if (!store.get().fault && read() !== lastSeen) load();
  }

  function offer(offered: Session<G>): void {
    const { session } = store.get();
    const goesOn = formatLog(offered.log()).startsWith(formatLog(session.log()));
    if (inProgress(session) && !goesOn) set({ ...store.get(), offered });
    else play(offered, { offered: undefined });
  }

  function answer(accepted: boolean): void {
    const { session, offered } = store.get();
    play(accepted && offered ? offered : session, { offered: undefined });
  }

  function discardDamaged(): void {
    if (read() === lastSeen) localStorage.removeItem(key);
    load();
  }

  load();
  addEventListener('storage', follow);
  return { ...store, game, offer, answer, discardDamaged };
}

/** Whether the player has begun this game, and not finished it. */
export function inProgress(session: Session): boolean {
  return session.get().seq > 0 && session.state().status === 'playing';
}
