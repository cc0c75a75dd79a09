/**
 * What was wrong, for programs to branch on. Later releases may add codes.
 *
 * - `invalid-command`: the value is not one of the game's commands.
 * - `invalid-options`, `invalid-seed`, `invalid-state`, `invalid-events`: that argument is wrong.
 * - `invalid-rng`: it is not an `Rng`, or a roll is missing or does not fit its die.
 * - `invalid-argument`: any other argument is wrong, such as an unknown setting, or a `seq` that the log does not have.
 * - `invalid-game`: the rules are misshapen, or break a law, such as rolling without advancing `turn`.
 * - `invalid-world`, `invalid-log`: the world or the log is damaged.
 * - `wrong-game`: the log belongs to another game.
 * - `newer-format`: the file needs a later release, or a later version of the game's rules.
 * - `too-large`: the input is past a limit.
 * - `unverified-log`: `resumeSession` was given a log that does not verify.
 * - `undo-forbidden`: `rewind` was called in a session opened with `undo: false`.
 * - `check-failed`: `checkGame` found a fault. This is the only message that has several lines.
 * - `disconnected`: `connect` could not reach its host. The codes after it are a host's answers, which the page on hosting lists.
 */
export type GameErrorCode =
  | 'invalid-command'
  | 'invalid-options'
  | 'invalid-seed'
  | 'invalid-rng'
  | 'invalid-state'
  | 'invalid-events'
  | 'invalid-game'
  | 'invalid-world'
  | 'invalid-argument'
  | 'invalid-log'
  | 'wrong-game'
  | 'newer-format'
  | 'too-large'
  | 'unverified-log'
  | 'undo-forbidden'
  | 'check-failed'
  | 'disconnected'
  | 'invalid-body'
  | 'invalid-query'
  | 'out-of-turn'
  | 'player-needed'
  | 'map-forbidden'
  | 'game-over'
  | 'game-too-long'
  | 'log-secret'
  | 'not-found'
  | 'wrong-seq'
  | 'too-many-streams'
  | 'server-error'
  | 'database-error';

const brand = Symbol.for('wumpus-cauldron.GameError');

/**
 * The one error that this library throws. Its message names the cause, and holds no control characters, so it is safe
 * to print. A move that the rules forbid is not an error: it gives a `refused` event.
 */
export class GameError extends Error {
  /** Always `'GameError'`. */
  override readonly name = 'GameError';
  /** The kind of fault. Branch on this, since the wording of a message may change. */
  readonly code: GameErrorCode;
  /** For a fault in a file, the number of its line, from 1. */
  declare readonly line?: number;

  constructor(
    code: GameErrorCode,
    message: string,
    details: { readonly line?: number; readonly cause?: unknown } = {},
  ) {
    super(printable(message), 'cause' in details ? { cause: details.cause } : undefined);
    this.code = code;
    // Safari and Bun give every error a `line` of its own, which is one of the program's source.
    if (details.line === undefined) Reflect.deleteProperty(this, 'line');
    else this.line = details.line;
    Object.defineProperty(this, brand, { value: true });
  }
}

// One program may load both the ESM and the CommonJS build; `instanceof` holds across them.
Object.defineProperty(GameError, Symbol.hasInstance, {
  value(this: typeof GameError, value: unknown) {
    if (this !== GameError) return Object.prototype.isPrototypeOf.call(this.prototype, value as object);
    return value instanceof Object && brand in value;
  },
});

/** Escapes the characters that a terminal would obey: control characters, and changes of writing direction. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Shortens text of any length so that it fits in a message. */
export function shorten(text: string, limit = 200): string {
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}

/** Quotes any value for a message. It never throws. */
export function show(value: unknown, limit = 80): string {
  try {
    const text = typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
    return printable(shorten(text, limit));
  } catch {
    return `a value that is not JSON (${typeof value})`;
  }
}

/** Returns what a function returns, or `undefined` if it throws. */
export function orUndefined<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}
