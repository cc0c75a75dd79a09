import { getSystemErrorMap } from 'node:util';
import { GameError, printable } from '../core/error';

/** The exit status for a log that is damaged, does not verify, or can no longer be written. */
export const BAD_LOG = 1;
/** The exit status for wrong usage. */
export const USAGE = 2;

/** What the terminal says of an error, and how it exits. */
export interface Failure {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  readonly line?: number | undefined;
}

const logFaults = new Set([
  'invalid-log',
  'wrong-game',
  'newer-format',
  'too-large',
  'unverified-log',
  'invalid-events',
]);

export function fail(status: number, message: string): never {
  throw Object.assign(new Error(message), { failure: { status, code: 'usage', message } });
}

/** Runs `action`, and blames any error on this file: `run.jsonl:14: …`. */
export function withFileContext<Result>(file: string, action: () => Result, status?: number): Result {
  try {
    return action();
  } catch (error) {
    const failure = failureOf(error);
    const message = `${file}${failure.line === undefined ? '' : `:${failure.line}`}: ${failure.message}`;
    throw Object.assign(new Error(message), { failure: { ...failure, status: status ?? failure.status, message } });
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof GameError) {
    const { code, message, line } = error;
    return { status: logFaults.has(code) ? BAD_LOG : USAGE, code, message, line };
  }
  const { failure, errno, message = String(error) } = Object(error);
  const [, cause] = (typeof errno === 'number' && errno < 0 && getSystemErrorMap().get(errno)) || [];
  return failure ?? { status: USAGE, code: cause ? 'file' : 'usage', message: cause ?? message };
}

/** One line on standard error. */
export function complain(message: string): void {
  process.stderr.write(`wumpus-cauldron: ${printable(message.trim().replace(/\s*\n\s*/g, ' '))}\n`);
}
