// No text in storage is written over until its copy is stored, or the player has been told and has agreed.
import type { Game, OptionsOf, Session } from 'wumpus-cauldron';
import { notice } from './notice';
import { hasBegun, isUnfinished, logText, restore, start } from './sessions';
import { createSetting, hasRoomFor, readText, writeText } from './storage';
import { createStore, type Store } from './store';

/** What leaving the present game would erase: nothing, the last game, or the present one, and if so why. */
export type Cost = 'nothing' | 'last-game' | 'finished' | 'no-room';

/** The game in play, and whether it is being saved. */
export interface SaveState<G extends Game> {
  readonly session: Session<G>;
  /** A game that will replace it if the player agrees. */
  readonly offered?: { readonly session: Session<G>; readonly cost: Cost } | undefined;
  /** Whether the latest moves are in this tab only. */
  readonly unsaved?: boolean;
  /** The stored text, if it cannot be read. The first move sets it aside. */
  readonly damaged?: string | undefined;
}

/** One game's place in localStorage, which every tab shares. What is stored is the log, as the terminal writes it. */
export interface Save<G extends Game = Game> extends Store<SaveState<G>> {
  readonly game: G;
  /** The log of the last game that was replaced, or `''`. */
  readonly previous: Store<string>;
  /** The saves that could not be opened. Each is kept until the player discards it. */
  readonly aside: Store<readonly string[]>;
  /** Returns the text of the player's game: a damaged save, until they begin another. */
  text(): string;
  /** Keeps a log as the previous game, unless that one is unfinished. Returns whether it did. */
  keep(text: string): boolean;
  /** Plays this session from now on. If the present game is unfinished, it asks first. */
  replace(session: Session<G>): void;
  /** Like `replace`, but asks about a finished game too. */
  offer(session: Session<G>): void;
  answer(accepted: boolean): void;
  /** Swaps the present game with the previous one. */
  restorePrevious(): void;
  discard(text: string): void;
  /** Takes up the game that another tab has stored, if there is one. */
  sync(): void;
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** Opens the game stored under `key`, or else starts one with `options`, and saves it after every move. */
export function createSave<G extends Game>(game: G, key: string, options?: OptionsOf<G>): Save<G> {
  const store = createStore<SaveState<G>>({ session: start(game, options) });
  const previous = createSetting<string>(`previous:${key}`, '', isText);
  const aside = createSetting<readonly string[]>(`aside:${key}`, [], (texts) => texts.every(isText));
  const update = (changes: Partial<SaveState<G>>): void => store.set({ ...store.get(), ...changes });
  let lastSeen: string | null = null;
  let unsubscribe: (() => void) | undefined;

  function text(): string {
    const { session, damaged } = store.get();
    return damaged === undefined || hasBegun(session) ? logText(session) : damaged;
  }

  function setAside(old: string): boolean {
    aside.sync();
    return aside.get().includes(old) || aside.trySet([...aside.get(), old]);
  }

  function removeAside(isGone: (old: string) => boolean): void {
    aside.sync();
    if (aside.get().some(isGone)) aside.trySet(aside.get().filter((old) => !isGone(old)));
  }

  function write(): void {
    const [{ damaged }, now] = [store.get(), text()];
    notice.set(undefined);
    // A tab that slept through another's moves must not write over them.
    const mayWrite = (): boolean => readText(key) === lastSeen && (damaged === undefined || setAside(damaged));
    if (now !== lastSeen && mayWrite() && writeText(key, now)) {
      lastSeen = now;
      update({ damaged: undefined });
      removeAside((old) => now.startsWith(old));
    }
    update({ unsaved: now !== lastSeen });
    if (now !== lastSeen) sync();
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
    previous.sync();
    const session = restore(game, previous.get());
    return session ? isUnfinished(session) : previous.get() !== '';
  }

  const keep = (old: string): boolean => !isPreviousWanted() && previous.trySet(old);

  function costOfLeaving(present: Session<G>): Cost {
    const isWanted = isPreviousWanted();
    if (isWanted && !isUnfinished(present)) return 'finished';
    if (!hasRoomFor(JSON.stringify(logText(present)))) return 'no-room';
    return isWanted ? 'last-game' : 'nothing';
  }

  /** Every new game comes through here. `mustAsk` says whether the player must agree to leave the present one. */
  function change(next: Session<G>, mustAsk: (present: Session<G>) => boolean): void {
    sync();
    const { session } = store.get();
    if (logText(next) === logText(session)) return;
    if (mustAsk(session)) update({ offered: { session: next, cost: costOfLeaving(session) } });
    else {
      if (hasBegun(session)) keep(logText(session));
      play(next);
    }
  }

  function answer(accepted: boolean): void {
    const { offered } = store.get();
    update({ offered: undefined });
    if (!accepted || !offered) return;
    sync();
    const present = logText(store.get().session);
    const isKept = offered.cost === 'last-game' ? previous.trySet(present) : keep(present);
    if (isKept || offered.cost === 'finished' || offered.cost === 'no-room') play(offered.session);
    else {
      // It costs more than the player was told, so they are asked again.
      const cost = offered.cost === 'nothing' && isPreviousWanted() ? costOfLeaving(store.get().session) : 'no-room';
      update({ offered: { ...offered, cost } });
    }
  }

  function restorePrevious(): void {
    sync();
    const old = previous.get();
    const last = restore(game, old);
    if (!last) notice.set('The last game is damaged, and cannot be opened.');
    // Between its two places, the last game is held aside.
    else if (setAside(old) && previous.trySet(logText(store.get().session))) play(last);
    else notice.set('Storage is full or blocked, so the two games cannot change places.');
    if (old === lastSeen || old === previous.get()) removeAside((held) => held === old);
  }

  function discard(old: string): void {
    removeAside((held) => held === old);
    if (old === store.get().damaged) update({ damaged: undefined });
    write();
  }

  function load(): void {
    const { session, unsaved } = store.get();
    lastSeen = readText(key);
    const stored = lastSeen === null ? undefined : restore(game, lastSeen);
    update({ damaged: stored ? undefined : (lastSeen ?? undefined) });
    play(stored ?? session);
    if (!stored || !unsaved || !hasBegun(session)) return;
    const isKept = keep(logText(session));
    if (!isKept) update({ offered: { session, cost: costOfLeaving(stored) } });
    const where = isKept ? ' “Last game” has the moves that you made here.' : '';
    notice.set(`You played on in another tab, and this is that game.${where}`);
  }

  function sync(): void {
    previous.sync();
    if (readText(key) !== lastSeen) load();
  }

  load();
  const replace = (next: Session<G>): void => change(next, isUnfinished);
  const offer = (next: Session<G>): void => change(next, hasBegun);
  return { ...store, game, previous, aside, text, keep, replace, offer, answer, restorePrevious, discard, sync };
}
