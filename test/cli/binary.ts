import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const binary = resolve('dist/cli.js');

/** A scratch folder with these files, in which to run the built binary. */
export function scratch(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'wumpus-cauldron-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);
  const words = (line) => (Array.isArray(line) ? line : line.split(' ').filter(Boolean));

  return {
    cwd,
    write,
    bytes: (name) => readFileSync(join(cwd, name)),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    list: () => readdirSync(cwd).sort(),
    run(line, input = '', nodeFlags = []) {
      const settings = { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28 };
      const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, binary, ...words(line)], settings);
      return { status, stdout, stderr };
    },
    /** Starts it, to be talked to while it runs. */
    start(line) {
      const child = spawn(process.execPath, [binary, ...words(line)], { cwd });
      const output = { stdout: '', stderr: '' };
      for (const name of Object.keys(output)) child[name].on('data', (chunk) => (output[name] += chunk));
      child.stdin.on('error', () => {});
      onTestFinished(() => child.kill('SIGKILL'));
      const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
      const until = async (pattern) => {
        while (!pattern.test(output.stdout)) {
          if (await Promise.race([once(child.stdout, 'data').then(() => false), ended]))
            throw new Error(`it ended: ${output.stderr}`);
        }
      };
      return { child, ended, until };
    },
  };
}
