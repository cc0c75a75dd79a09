import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/{examples,front-ends}/*.test.ts'], testTimeout: 120_000 },
});
