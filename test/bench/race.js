const ROUNDS = Number(process.env.ROUNDS ?? 31);
const SLICE_MS = 25;

/** Runs the actions in turn, round after round, and gives each one's median CPU time for a call, in milliseconds. */
export function race(actions) {
  const times = Object.keys(actions).map(() => []);
  // The first five rounds warm up the compiler.
  for (let round = -5; round < ROUNDS; round++) {
    for (const [i, action] of Object.values(actions).entries()) {
      const start = performance.now();
      const used = process.cpuUsage();
      let calls = 0;
      do {
        action();
        calls++;
      } while (performance.now() - start < SLICE_MS);
      const { user, system } = process.cpuUsage(used);
      if (round >= 0) times[i].push((user + system) / 1000 / calls);
    }
  }
  return Object.fromEntries(Object.keys(actions).map((name, i) => [name, times[i].sort((a, b) => a - b)[ROUNDS >> 1]]));
}
