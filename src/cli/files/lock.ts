import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lock as lockName } from '../../host/folder-lock';
import { fail, USAGE } from '../failure';

/** Locks a name until the returned function is called or the process exits. */
export function lock(path: string): () => void {
  return lockName(path, (pid, lockFile) =>
    fail(USAGE, `another program (process ${pid}) is writing this file; if none is, delete ${lockFile}`),
  );
}

/** Locks an open file by its inode, since its hard links may have any name and be in any folder. */
export function lockInode(fd: number): () => void {
  const { dev, ino } = fs.fstatSync(fd, { bigint: true });
  try {
    return lock(join(tmpdir(), `wumpus-cauldron-${dev}-${ino}`));
  } catch (error) {
    if (Object(error).failure) throw error;
    // A container may have no temporary folder that can be written. The name is still locked.
    return () => {};
  }
}
