import {
  createSession,
  eventsOf,
  formatLog,
  type Game,
  type Log,
  type OptionsOf,
  parseLog,
  project,
  randomSeed,
  resumeSession,
  type Session,
} from 'wumpus-cauldron';
import { attempt } from './attempt';
import { notice } from './notice';
import { createSetting, readText, writeText } from './storage';
import { createStore, type Store, type WritableStore } from './store';

/** The game in play, and whether it is being saved. */
export interface SaveState<G extends Game> {
  readonly session: Session<G>;
  /** A game that will replace it if the player agrees. */
  readonly offered?: Session<G> | undefined;
  /** Whether the latest moves are in this tab only. */
  readonly unsaved?: boolean;
  /** A save that cannot be read. Nothing is written over it until the player discards it. */
  readonly damaged?: string | undefined;
}

/** One game's place in localStorage, which every tab shares. What is stored is the log, as the terminal writes it. */
export interface Save<G extends Game = Game> extends Store<SaveState<G>> {
  readonly game: G;
  /** The log of the last game that was replaced, or `''`. */
  readonly previous: WritableStore<string>;
  /** Plays this session from now on, and keeps the present game as the previous one. */
  replace(session: Session<G>): void;
  /** Like `replace`, but asks first if the player has made a move. */
  offer(session: Session<G>): void;
  answer(accepted: boolean): void;
  /** Swaps the present game with the previous one. */
  restorePrevious(): void;
  discardDamaged(): void;
  /** Takes up the game that another tab has stored, if there is one. */
  sync(): void;
}

/** Returns a session's log as the text of a file. */
export function logText(session: Session): string {
  return formatLog(session.log());
}

/** Resumes a log from a file or from storage. */
export function resume<G extends Game>(game: G, log: Log<G>): Session<G> {
  // A log of older rules is resumed unverified. If it cannot be shown, it is better to fail here than on the screen.
  project(game, eventsOf(log));
  for (const entry of log.entries) for (const event of entry.events ?? []) game.narrate(event);
  return resumeSession(game, log, { seed: log.header.seed ?? randomSeed() });
}

/** Opens the game stored under `key`, or else starts one with `options`, and saves it after every move. */
export function createSave<G extends Game>(game: G, key: string, options?: OptionsOf<G>): Save<G> {
  const store = createStore<SaveState<G>>({ session: createSession(game, { seed: randomSeed(), options }) });
  const previous = createSetting(`previous:${key}`, '', (text) => typeof text === 'string');
  const update = (changes: Partial<SaveState<G>>): void => store.set({ ...store.get(), ...changes });
  let lastSeen: string | null = null;
  let unsubscribe: (() => void) | undefined;

  function write(): void {
    const { session, damaged } = store.get();
    const text = logText(session);
    notice.set(undefined);
    if (damaged === undefined && text === lastSeen) update({ unsaved: false });
    else if (damaged === undefined && readText(key) === lastSeen && writeText(key, text)) {
      lastSeen = text;
      update({ unsaved: false });
    } else {
      update({ unsaved: true });
      // A tab that slept through another's moves must not write over them.
      sync();
    }
  }

  function play(session: Session<G>): void {
    unsubscribe?.();
    update({ session });
    const stop = session.subscribe(write);
    // Subscribing calls `write` at once, which may already have switched to another tab's game.
    if (store.get().session === session) unsubscribe = stop;
    else stop();
  }

  function replace(next: Session<G>): void {
    sync();
    const { session } = store.get();
    play(next);
    if (session.get().seq > 0) previous.set(logText(session));
  }

  function restore(text: string): Session<G> | undefined {
    return attempt(() => {
      const { log, warnings } = parseLog(game, text);
      return warnings.length === 0 ? resume(game, log) : undefined;
    }).value;
  }

  function load(): void {
    const { session, unsaved } = store.get();
    lastSeen = readText(key);
    const stored = lastSeen === null ? undefined : restore(lastSeen);
    update({ damaged: stored ? undefined : (lastSeen ?? undefined) });
    if (stored && unsaved && session.get().seq > 0) {
      replace(stored);
      notice.set('You played on in another tab, and this is that game. “Last game” has the moves that you made here.');
    } else play(stored ?? session);
  }

  function sync(): void {
    if (readText(key) !== lastSeen) load();
  }

  load();
  return {
    ...store,
    game,
    previous,
    replace,
    sync,
    offer(offered) {
      const { session } = store.get();
      if (session.get().seq === 0) replace(offered);
      else if (logText(offered) !== logText(session)) update({ offered });
    },
    answer(accepted) {
      const { offered } = store.get();
      update({ offered: undefined });
      if (accepted && offered) replace(offered);
    },
    restorePrevious() {
      const session = restore(previous.get());
      if (session) replace(session);
      else notice.set('The last game is damaged, and cannot be opened.');
    },
    discardDamaged() {
      update({ damaged: undefined });
      write();
    },
  };
}
