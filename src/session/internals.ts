import { GameError, show } from '../core/error';
import type { AnyGameState } from '../core/game';
import type { Log } from '../log/types';

/** What the library keeps in a session, or in a player's part of one, for its own use. */
export interface Internals {
  readonly cheats: boolean;
  /** Whose part it is. An onlooker's part and a session itself have none. */
  readonly player?: number | undefined;
  isOver(): boolean;
  /** Whether a command from here would be played now. */
  mayMove(): boolean;
  /** In a session itself, its own state and log. They are not copies, so they must not be changed or handed out. */
  readonly own?: { state(): AnyGameState; readonly log: Log };
  /** What `respond` remembers from one line to the next. */
  conversation?: unknown;
}

// The key is registered, so that the ESM and CommonJS builds share it, and a spread copy of a session keeps it. Its
// value is a function, because Vue and Svelte would put an object behind a proxy.
const internalsKey = /* @__PURE__ */ Symbol.for('wumpus-cauldron.internals');

export function withInternals<Holder extends object>(session: Holder, internals: Internals): Holder {
  return Object.assign(session, { [internalsKey]: () => internals });
}

export function internalsOf(session: object): Internals {
  const internals = Object(session)[internalsKey];
  if (internals) return internals();
  throw new GameError(
    'invalid-argument',
    `expected a session from createSession or resumeSession, not ${show(session)}`,
  );
}

/** Returns a session's own state and log, for code that only reads them and cannot afford a copy. */
export function ownOf(session: { state(): unknown }): NonNullable<Internals['own']> {
  return internalsOf(session).own as NonNullable<Internals['own']>;
}
