import { name, part } from './parts.js';

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation/vitest.config.ts', related: false },
  mutate: part.mutate,
  ignorePatterns: ['examples/*/', 'test/bench', 'docs', 'reports'],
  reporters: ['progress-append-only', 'clear-text', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: `reports/${name}.json` },
  incremental: true,
  incrementalFile: `reports/${name}-incremental.json`,
  thresholds: { high: 95, low: 95 },
  ignoreStatic: true,
  // The default allows five seconds more than the tests take, which each mutant that loops for ever would use up.
  timeoutMS: 2000,
};
