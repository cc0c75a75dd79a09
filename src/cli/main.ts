#!/usr/bin/env node
import { CommanderError } from 'commander';
import { complain, failureOf, USAGE } from './failure';
import { createProgram } from './program';

// A failed write is dealt with where it was made.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const words = process.argv.slice(2);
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

// A user's module may hold a timer or a socket. This timer fires only if something keeps the process alive.
setTimeout(() => process.stdout.write('', () => process.stderr.write('', () => process.exit()))).unref();
