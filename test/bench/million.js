// Prints the peak memory of a process that holds a session of a million commands.
import { createSession } from 'wumpus-cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { safeWalk } from './workloads.js';

const { seed, commands } = safeWalk(42, 1_000_000);
const session = createSession(wumpus, { seed });
for (const command of commands) {
  session.dispatch(command);
  session.get();
}
console.log(JSON.stringify({ entries: session.get().seq, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
