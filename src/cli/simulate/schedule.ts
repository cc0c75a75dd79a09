import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { fail, USAGE } from '../failure';
import { type Batch, playBatch, type Range } from './batch';
import type { Contest } from './contest';

/** A batch is meant to take this long, so that sending it costs little, and progress is still smooth. */
const BATCH_MS = 50;
const MAX_BATCH = 500;
/** Threads take a while to start and to warm up, so they are not worth it for a run that is shorter than this. */
const SHORT_RUN_MS = 1500;

/**
 * Plays a range of games, and yields them in their order, however many `workers` play them. With no number, it uses
 * all cores once the run has proved to be long.
 */
export async function* playInBatches(contest: Contest, { from, to }: Range, workers?: number): AsyncGenerator<Batch> {
  const threads = workers ?? availableParallelism();
  let next = from;
  let [played, spent] = [0, 0];
  const timeLeft = (): number => ((to - next) * spent) / played;
  function take(): Range {
    const size = played > 0 ? Math.min(Math.ceil((BATCH_MS * played) / spent), played, MAX_BATCH) : 1;
    const range = { from: next, to: Math.min(next + size, to) };
    next = range.to;
    return range;
  }
  function timed(batch: Batch): Batch {
    played += batch.games.length;
    spent += batch.milliseconds;
    return batch;
  }

  // The first games are slow while the code is compiled, so they are no guide by themselves.
  const isLong = (): boolean => workers !== undefined || (spent > 2 * BATCH_MS && timeLeft() > SHORT_RUN_MS);
  while (next < to && (threads === 1 || !isLong())) yield timed(await playBatch(contest, take()));
  if (next === to) return;

  const { Tinypool } = await import('tinypool');
  const home = pathToFileURL(createRequire(import.meta.url).resolve('wumpus-cauldron/package.json'));
  const filename = new URL('dist/simulate-worker.js', home).href;
  const size = Math.min(threads, to - next);
  // With atomics, a thread that waits for work would stop the timers and sockets of its agents.
  const pool = new Tinypool({ filename, minThreads: size, maxThreads: size, useAtomics: false });
  // The pool does not notice a thread that ends itself.
  const exited = new Promise<undefined>((resolve) => {
    for (const thread of pool.threads) thread.on('exit', () => resolve(undefined));
  });
  const pending: Promise<Batch>[] = [];
  try {
    while (next < to || pending.length > 0) {
      // Enough is sent ahead that one long batch leaves no thread idle, but not so much that memory grows.
      while (next < to && pending.length < 8 * size) {
        const batch: Promise<Batch> = pool.run({ plan: contest.plan, range: take() }).then(timed);
        // A failure is reported when its turn comes.
        batch.catch(() => {});
        pending.push(batch);
      }
      yield (await Promise.race([pending.shift(), exited])) ??
        fail(USAGE, 'a module has called process.exit in a worker');
    }
  } finally {
    pool.cancelPendingTasks();
    await Promise.race([pool.destroy(), exited]);
  }
}
