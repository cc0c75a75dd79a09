import { GameError, printable } from '../core/error';
import { placeOf } from './place';

/** The exit status for a log that is damaged, does not verify, or can no longer be written. */
export const BAD_LOG = 1;
/** The exit status for a simulation in which an agent threw, cheated or gave no command. */
export const AGENT_FAILED = 1;
/** The exit status for wrong usage. */
export const USAGE = 2;
/** The exit status for a search that found nothing wrong, but could not try everything. */
export const UNFINISHED = 3;

/** How the terminal reports an error, and the status that it exits with. */
export interface Failure {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  readonly line?: number | undefined;
  readonly cause?: unknown;
}

const logFaults = new Set([
  'invalid-log',
  'wrong-game',
  'newer-format',
  'too-large',
  'unverified-log',
  'invalid-events',
]);

/** Throws an error that ends the program with this status. */
export function fail(status: number, message: string): never {
  throw Object.assign(new Error(message), { failure: { status, code: 'usage', message } });
}

/** Returns an error whose message has the file and line before it: `run.jsonl:14: …`. */
export function withFileName(file: string, error: unknown, status?: number): Error {
  const failure = failureOf(error);
  const message = `${file}${failure.line === undefined ? '' : `:${failure.line}`}: ${failure.message}`;
  return Object.assign(new Error(message), { failure: { ...failure, status: status ?? failure.status, message } });
}

/** Runs `action`, and names the file in any error. */
export function withFileContext<Result>(file: string, action: () => Result, status?: number): Result {
  try {
    return action();
  } catch (error) {
    throw withFileName(file, error, status);
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof GameError) {
    const { code, message, line, cause } = error;
    return { status: logFaults.has(code) ? BAD_LOG : USAGE, code, message: message + placeOf(cause), line, cause };
  }
  const { failure, errno, code, syscall, message = String(error) } = Object(error);
  if (typeof errno !== 'number') return failure ?? { status: USAGE, code: 'usage', message: message + placeOf(error) };
  if (code === 'EEXIST' && syscall === 'mkdir') return { status: USAGE, code: 'file', message: 'it is not a folder' };
  // A system error reads "ENOENT: no such file or directory, open 'a.jsonl'".
  return { status: USAGE, code: 'file', message: /^E\w+: ([^,]+)/.exec(message)?.[1] ?? message };
}

/** Writes one line to standard error. */
export function complain(message: string): void {
  process.stderr.write(`wumpus-cauldron: ${printable(message.trim().replace(/\s*\n\s*/g, ' '))}\n`);
}
