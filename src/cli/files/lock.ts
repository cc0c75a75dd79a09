import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fail, USAGE } from '../failure';

/**
 * Claims a file until the function returned is called, or the process exits.
 *
 * Each program makes a claim of its own, `FILE.PID.lock`, and only then looks for others. So two can never both get
 * the file, and the claim of a program that was killed can be removed without a race.
 */
export function lock(path: string): () => void {
  const claim = `${path}.${process.pid}.lock`;
  const release = (): void => {
    process.off('exit', release);
    fs.rmSync(claim, { force: true });
  };
  fs.closeSync(fs.openSync(claim, 'a'));
  process.on('exit', release);

  const prefix = `${basename(path)}.`;
  for (const name of fs.readdirSync(dirname(path))) {
    const pid = name.startsWith(prefix) && Number(/^(\d{1,9})\.lock$/.exec(name.slice(prefix.length))?.[1]);
    if (!pid || pid === process.pid) continue;
    if (isRunning(pid)) {
      release();
      fail(USAGE, `another program (process ${pid}) is writing this file; if none is, delete ${name}`);
    }
    for (const left of [name, `${prefix}${pid}.tmp`]) fs.rmSync(join(dirname(path), left), { force: true });
  }
  return release;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === 'EPERM';
  }
  try {
    // On Linux a killed process lingers as a zombie until its parent collects it.
    return !/\) Z [^)]*$/.test(fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return true;
  }
}
