import { defineConfig } from 'vitest/config';
import { part } from './parts.js';

export default defineConfig({
  test: {
    include: part.tests,
    // The sampled tests would make the run hours long.
    exclude: ['**/*.sampled.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    isolate: false,
    testTimeout: 120_000,
  },
});
