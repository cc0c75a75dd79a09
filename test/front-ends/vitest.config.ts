import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/front-ends/*.test.ts'], testTimeout: 120_000 },
});
