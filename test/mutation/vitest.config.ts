import { defineConfig } from 'vitest/config';

// The tests that run the source. Those that run the build would never see a mutant, and the sampled ones would
// make the run hours long.
export default defineConfig({
  test: {
    include: ['test/{core,define,text,search,log,session,wumpus,cauldron}/*.test.ts'],
    exclude: ['**/*.sampled.test.ts'],
    isolate: false,
    testTimeout: 120_000,
  },
});
