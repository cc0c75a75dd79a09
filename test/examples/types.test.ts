import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the examples type-check against the built package', () => {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'test/examples'];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
