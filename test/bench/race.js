const ROUNDS = Number(process.env.ROUNDS ?? 31);
const SLICE_MS = 25;

/** The CPU time that this process has used, in milliseconds. */
export function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs the actions in turn, round after round, and gives each one's median CPU time for a call, in milliseconds. */
export function race(actions) {
  const times = Object.keys(actions).map(() => []);
  // The first five rounds warm up the compiler.
  for (let round = -5; round < ROUNDS; round++) {
    for (const [i, action] of Object.values(actions).entries()) {
      const [start, before] = [performance.now(), cpuTime()];
      let calls = 0;
      do {
        action();
        calls++;
        // The clock is cheaper to read, and is never behind on one thread.
      } while (performance.now() - start < SLICE_MS || cpuTime() - before < SLICE_MS);
      if (round >= 0) times[i].push((cpuTime() - before) / calls);
    }
  }
  return Object.fromEntries(Object.keys(actions).map((name, i) => [name, times[i].sort((a, b) => a - b)[ROUNDS >> 1]]));
}
