// The entry of each thread of the pool.
import type { MessagePort } from 'node:worker_threads';
import { type Batch, playBatch, type Range } from './batch';
import { type Contest, loadContest, type Plan } from './contest';

let contest: Contest | undefined;
let ports: readonly MessagePort[] | undefined;

export default async function work({ plan, range }: { plan: Plan; range: Range }): Promise<Batch> {
  // The pool's ports would keep this thread waiting for ever on a promise that cannot settle. It does not hand them
  // out, but until the user's modules are loaded they are the only handles.
  ports ??= (Object(process)._getActiveHandles?.() ?? []) as MessagePort[];
  contest ??= await loadContest(plan);
  for (const port of ports) port.unref();
  const batch = await playBatch(contest, range);
  for (const port of ports) port.ref();
  return batch;
}
