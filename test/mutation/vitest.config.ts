import { defineConfig } from 'vitest/config';

// The tests that run the source. Those that run the build would never see a mutant.
export default defineConfig({
  test: {
    include: ['test/{core,log,session,wumpus,cauldron}/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 120_000,
  },
});
