/** What was wrong with the input, for programs to branch on. */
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
  | 'check-failed';

const brand = Symbol.for('wumpus-cauldron.GameError');

/** The one error that this library throws. Its message names the cause, and holds nothing that a terminal would obey. */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly code: GameErrorCode;
  /** For a fault in a file: its line, from 1. */
  declare readonly line?: number;

  constructor(
    code: GameErrorCode,
    message: string,
    details: { readonly line?: number; readonly cause?: unknown } = {},
  ) {
    super(printable(message), 'cause' in details ? { cause: details.cause } : undefined);
    this.code = code;
    if (details.line !== undefined) this.line = details.line;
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

/** Spells out what a terminal would obey instead of showing: control characters and changes of direction. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Cuts text that may be of any length down to what suits a message. */
export function shorten(text: string, most = 200): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** Any value at all, as a message quotes it. */
export function show(value: unknown, most = 80): string {
  try {
    const text = typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
    return printable(shorten(text, most));
  } catch {
    return `a value that is not JSON (${typeof value})`;
  }
}
