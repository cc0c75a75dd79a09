import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** With no earlier run to go by, vitest starts the largest files first. These are small but slow, and must not start last. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) =>
      /(\/docs|-manual|\/fuzz|\.sampled|examples\/[\w-]+)\.test\.ts$/.test(moduleId);
    return (await super.sort(files)).sort((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Those two folders have installs of their own.
    exclude: ['test/{front-ends,bench}/**'],
    setupFiles: ['test/seed-properties.ts'],
    // That tsconfig also takes in the examples, so a type error in one of them fails the run.
    typecheck: { enabled: true, include: ['test/**/*.test-d.ts'], tsconfig: 'test/tsconfig.types.json' },
    // Files share a process and its modules, which saves loading and warming them up again. So a test must undo its mocks.
    isolate: false,
    // By default vitest leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Games make many short-lived objects, and a larger young generation collects them less often.
    execArgv: ['--max-semi-space-size=64'],
    sequence: { sequencer: SlowFirst },
    // Node loads the build as it is, with no transform.
    server: { deps: { external: [/\/dist\//] } },
    // No test measures time; this only stops one that hangs.
    testTimeout: 120_000,
  },
});
