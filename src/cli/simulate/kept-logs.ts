import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BAD_LOG, withFileContext } from '../failure';
import { replaceFile } from '../files/files';
import type { Batch } from './batch';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

/**
 * Writes the logs of a batch. A signal that comes during a write ends the program just after it. It is not handled at
 * other times, since a handler could not interrupt an agent that never returns.
 */
export async function keepLogs(folder: string, { games }: Batch): Promise<void> {
  const release = (): void => signals.forEach((signal) => void process.off(signal, resend));
  function resend(signal: NodeJS.Signals): void {
    release();
    process.kill(process.pid, signal);
  }
  for (const signal of signals) process.on(signal, resend);
  try {
    for (const { number, log } of games) {
      if (log === undefined) continue;
      withFileContext(folder, () => keep(folder, number, log), BAD_LOG);
      await setImmediate();
    }
    // Only a whole turn of the event loop is sure to deliver a signal.
    await setImmediate();
  } finally {
    release();
  }
}

/** Saves a log as NUMBER.jsonl. If that file holds a different game, it tries NUMBER-2.jsonl, and so on. */
function keep(folder: string, number: number, log: string): void {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${number}${copy === 1 ? '' : `-${copy}`}.jsonl`);
    if (!existsSync(path)) replaceFile(path, [log]);
    else if (readFileSync(path, 'utf8') !== log) continue;
    return;
  }
}
