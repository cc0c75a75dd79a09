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
import { createStore, type Store } from './store';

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
  readonly previous: Store<string>;
  /** Whether that is an unfinished game, or a damaged one. Only an answer to a question may erase it. */
  isPreviousWanted(): boolean;
  /** Keeps a log as the previous game, unless that one is wanted. Returns whether it did. */
  keep(text: string): boolean;
  /** Plays this session from now on. If the present game is unfinished, it asks first. */
  replace(session: Session<G>): void;
  /** Like `replace`, but asks about a finished game too. */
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

const hasBegun = (session: Session): boolean => session.get().seq > 0;
const isUnfinished = (session: Session): boolean => hasBegun(session) && session.state().status === 'playing';

/** Starts a game, with a random seed if none is given. */
export function start<G extends Game>(game: G, options?: OptionsOf<G>, seed?: string | null): Session<G> {
  return createSession(game, { seed: seed || randomSeed(), options, cheats: false });
}

/** Resumes a log from a file or from storage. */
export function resume<G extends Game>(game: G, log: Log<G>): Session<G> {
  // A log of older rules is resumed unverified. If it cannot be shown, it is better to fail here than on the screen.
  project(game, eventsOf(log));
  for (const entry of log.entries) for (const event of entry.events ?? []) game.narrate(event);
  return resumeSession(game, log, { seed: log.header.seed ?? randomSeed(), cheats: false, trustOlder: true });
}

/** Opens the game stored under `key`, or else starts one with `options`, and saves it after every move. */
export function createSave<G extends Game>(game: G, key: string, options?: OptionsOf<G>): Save<G> {
  const store = createStore<SaveState<G>>({ session: start(game, options) });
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

  function isPreviousWanted(): boolean {
    const session = restore(previous.get());
    return session ? isUnfinished(session) : previous.get() !== '';
  }

  function setPrevious(text: string): void {
    if (!previous.set(text)) notice.set('Storage is full or blocked, so “Last game” is lost when this page closes.');
  }

  function keep(text: string): boolean {
    previous.sync();
    const hasRoom = !isPreviousWanted();
    if (hasRoom) setPrevious(text);
    return hasRoom;
  }

  /** Every new game comes through here. `mustAsk` says whether the player has yet to agree to leave the present one. */
  function change(next: Session<G>, mustAsk: (present: Session<G>) => boolean): void {
    sync();
    const { session } = store.get();
    if (logText(next) === logText(session)) return;
    if (mustAsk(session)) update({ offered: next });
    else {
      play(next);
      if (isUnfinished(session)) setPrevious(logText(session));
      else if (hasBegun(session)) keep(logText(session));
    }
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
    play(stored ?? session);
    if (!stored || !unsaved || !hasBegun(session)) return;
    const isKept = keep(logText(session));
    if (!isKept) update({ offered: session });
    const where = isKept ? ' “Last game” has the moves that you made here.' : '';
    notice.set(`You played on in another tab, and this is that game.${where}`);
  }

  function sync(): void {
    previous.sync();
    if (readText(key) !== lastSeen) load();
  }

  load();
  return {
    ...store,
    game,
    previous,
    isPreviousWanted,
    keep,
    sync,
    replace: (next) => change(next, isUnfinished),
    offer: (next) => change(next, hasBegun),
    answer(accepted) {
      const { offered } = store.get();
      update({ offered: undefined });
      if (accepted && offered) change(offered, () => false);
    },
    restorePrevious() {
      sync();
      const [present, last] = [store.get().session, restore(previous.get())];
      if (!last) return notice.set('The last game is damaged, and cannot be opened.');
      play(last);
      setPrevious(logText(present));
    },
    discardDamaged() {
      update({ damaged: undefined });
      write();
    },
  };
}
