import { GameError } from '../core/error';
import type { CommandOf, EventOf, Game } from '../core/game';
import { copyJson, freezeJson } from '../core/json';
import { createListeners } from '../session/listeners';
import { addressOf, readStream, sendMove } from './client';
import type { Answer, HostedSnapshot, Told, Update } from './types';

/** All that a screen needs of a hosted game, deeply frozen. `events` and `text` are what is new since the snapshot before. */
export interface SeatSnapshot<G extends Game = Game> extends HostedSnapshot<G> {
  /** It is `false` while the host cannot be reached, and after `close`. */
  readonly connected: boolean;
}

/** A place at a hosted game: a player's, or an onlooker's. Its methods work unbound. */
export interface Seat<G extends Game = Game> {
  /** Returns the latest snapshot, which is the same object until something changes. */
  get(): SeatSnapshot<G>;
  /** Calls a listener with the snapshot at once, and then with each new one. It returns a function that unsubscribes. */
  subscribe(listener: (snapshot: SeatSnapshot<G>) => void): () => void;
  /** Returns every event that this seat has seen, from the opening on. */
  events(): EventOf<G>[];
  /** Returns those events in words, by `seq`. An entry of this seat's own has its command too, as `label`. */
  story(): { readonly text: string; readonly label?: string | undefined }[];
  /**
   * Plays a command in the position that `get` shows.
   * @returns Its events or its refusal, once the move is stored and `get` shows it.
   * @throws `GameError` with the host's code, such as `wrong-seq`. After `disconnected` or `database-error` the move may
   * have been stored, and the next snapshots will show if it was.
   */
  dispatch(command: CommandOf<G>): Promise<readonly EventOf<G>[]>;
  /**
   * Answers a typed line as `respond` does, but without the board. It throws as `dispatch` does.
   * @returns The answer, whether the whole line was understood, and the `seq` that it led to.
   */
  respond(line: string): Promise<{ readonly text: string; readonly understood: boolean; readonly seq: number }>;
  /** Hangs up. A seat whose game has ended holds no connection, and need not be closed. */
  close(): void;
}

const [FIRST_RETRY_MS, LAST_RETRY_MS] = [100, 5000];

/**
 * Takes a seat at a hosted game. It reconnects by itself, and misses and repeats no event.
 * @param url - A player's address, or the game's own, which in a game of several players is for onlookers.
 * @returns The seat, once it has its first snapshot. Name the game, as in `connect<typeof game>(url)`, to type it.
 * @throws `GameError` with the code `disconnected` if the host cannot be reached, or the host's, such as `not-found`.
 */
export async function connect<G extends Game = Game>(url: string | URL): Promise<Seat<G>> {
  const address = addressOf(url);
  const closing = new AbortController();
  const listeners = createListeners<SeatSnapshot>();
  /** Each entry so far, by its `seq`. */
  const told: Told[] = [];
  let snapshot: SeatSnapshot;

  function publish(next: SeatSnapshot): void {
    snapshot = freezeJson(next);
    try {
      listeners.notify();
    } catch (error) {
      // As with a listener of an `EventTarget`, the error is reported as uncaught, and the seat goes on.
      queueMicrotask(() => {
        throw error;
      });
    }
  }

  function setConnected(connected: boolean): void {
    if (snapshot && snapshot.connected !== connected) publish({ ...snapshot, events: [], text: '', connected });
  }

  /** Takes what is new in an update. The stream and the answer to a move both bring it, in either order. */
  function accept({ missed = [], label, ...latest }: Update, connected: boolean): void {
    const entries = [...missed, { events: latest.events, text: latest.text, label }];
    const count = latest.seq + 1 - told.length;
    if (count <= 0 || count > entries.length || closing.signal.aborted) return;
    const isFirst = told.length === 0;
    const added = entries.slice(-count);
    for (const entry of added) told.push(entry);
    const texts = added.flatMap(({ text }) => text || []);
    const news = isFirst ? {} : { events: added.flatMap(({ events }) => events), text: texts.join('\n') };
    publish({ ...latest, ...news, connected: connected || latest.status !== 'playing' });
  }

  /** Reads one stream after another, until the game ends or the seat is closed. It throws only before the first snapshot. */
  async function follow(onReady: () => void): Promise<void> {
    let delay = 0;
    let hasHeard = false;
    function receive(update?: Update): void {
      if (closing.signal.aborted) return;
      if (update) accept(update, true);
      if (told.length === 0) return;
      hasHeard = true;
      setConnected(true);
      onReady();
    }
    const isDone = (): boolean => closing.signal.aborted || (!!snapshot && snapshot.status !== 'playing');

    while (!isDone()) {
      hasHeard = false;
      const after = told.length > 0 ? told.length - 1 : undefined;
      const fault: GameError | undefined = await readStream(address, after, closing.signal, receive).catch((e) => e);
      if (!snapshot) throw fault ?? new GameError('disconnected', 'the host sent no snapshot');
      if (isDone()) return;
      // A stream that ends in good order has only reached its time limit.
      if (fault || !hasHeard) setConnected(false);
      if (fault?.code === 'not-found') return;
      // The host has less than this seat, as after going back to a backup.
      if (fault?.code === 'wrong-seq') told.length = 0;
      delay = hasHeard ? FIRST_RETRY_MS : Math.min(2 * delay, LAST_RETRY_MS);
      await pause(delay * (0.5 + Math.random() / 2), closing.signal);
    }
  }

  async function move(body: object): Promise<Answer & { seq: number }> {
    if (closing.signal.aborted) throw new GameError('disconnected', 'this seat has been closed');
    const { answer, update } = await sendMove(address, { seq: snapshot.seq, ...body });
    accept(update, snapshot.connected);
    return { ...answer, seq: update.seq };
  }

  await new Promise<void>((resolve, reject) => follow(resolve).catch(reject));
  const get = (): SeatSnapshot => snapshot;
  const seat: Seat = {
    get,
    subscribe: (listener) => listeners.subscribe(get, listener),
    events: () => told.flatMap(({ events }) => copyJson(events)),
    story: () => told.map(({ text, label }) => ({ text, label })),
    dispatch: async (command) => (await move({ command })).events,
    async respond(line) {
      const { text, understood = false, seq } = await move({ text: line });
      return { text, understood, seq };
    },
    close() {
      closing.abort();
      setConnected(false);
    },
  };
  return seat as Seat<G>;
}

function pause(ms: number, stopped: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, stopped.aborted ? 0 : ms);
    stopped.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      stopped.removeEventListener('abort', end);
      resolve();
    }
  });
}
