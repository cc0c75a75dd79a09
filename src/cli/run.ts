import { CommanderError } from 'commander';
import { complain, failureOf, USAGE } from './failure';
import { createProgram } from './program';

/** Runs a command line. It reports any error on standard error, and sets `process.exitCode`. */
export async function run(words: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words.length > 0 ? words : ['play'], { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE;
    else {
      const { status, message } = failureOf(error);
      complain(message);
      process.exitCode = status;
    }
  }
}
