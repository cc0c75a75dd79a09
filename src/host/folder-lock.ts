import * as fs from 'node:fs';
import { dirname } from 'node:path';

/**
 * Locks a name until the returned function is called or the process exits. If another process has it, `refuse` is called.
 *
 * Each program creates its own `NAME.PID.lock`, and only then looks for others. So two can never both get the lock, and
 * the file of a program that was killed can be removed without a race.
 */
export function lock(path: string, refuse: (pid: number, lockFile: string) => never): () => void {
  const own = `${path}.${process.pid}.lock`;
  const release = (): void => {
    process.off('exit', release);
    fs.rmSync(own, { force: true });
  };
  fs.closeSync(fs.openSync(own, 'a'));
  process.on('exit', release);

  for (const name of fs.readdirSync(dirname(path))) {
    const pid = Number(/\.(\d{1,9})\.lock$/.exec(name)?.[1]);
    // Only the file system knows whether names that differ in letter case are the same.
    const other = `${path}.${pid}.lock`;
    if (!pid || pid === process.pid || !fs.existsSync(other)) continue;
    if (isRunning(pid)) {
      release();
      refuse(pid, other);
    }
    fs.rmSync(other, { force: true });
  }
  return release;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // On Linux a killed process lingers as a zombie until its parent collects it.
    return !/\) Z [^)]*$/.test(fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch (error) {
    return Object(error).code !== 'ESRCH';
  }
}
