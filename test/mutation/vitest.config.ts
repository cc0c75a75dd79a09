import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { part } from './parts.js';

class AsListed extends BaseSequencer {
  async sort(files) {
    const place = ({ moduleId }) => part.tests.findIndex((start) => moduleId.includes(`/test/${start}`));
    return [...files].sort((a, b) => place(a) - place(b));
  }
}

export default defineConfig({
  test: {
    include: part.tests.map((start) => `test/${start}*test.ts`),
    // The sampled tests would make the run hours long.
    exclude: ['**/*.sampled.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    sequence: { sequencer: AsListed },
    isolate: false,
    testTimeout: 120_000,
  },
});
