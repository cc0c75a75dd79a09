import { spawnSync } from 'node:child_process';

/** Runs an example as its documented command does: from the root, against the built package. */
export function runExample(name, words = [], input = '') {
  const settings = { input, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [`examples/${name}.js`, ...words], settings);
  return { status, stdout, stderr };
}
