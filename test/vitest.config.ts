import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Those two folders have installs of their own.
    exclude: ['test/{front-ends,bench}/**'],
    setupFiles: ['test/seed-properties.ts'],
    typecheck: { enabled: true, include: ['test/**/*.test-d.ts'], tsconfig: 'test/tsconfig.types.json' },
    // No test measures time; this only stops one that hangs.
    testTimeout: 120_000,
  },
});
