import * as fs from 'node:fs';
import { readFile, rename, rm, truncate, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { GameError, show } from '../core/error';
import { formatLog } from '../log/format-log';
import { parseLog } from '../log/parse-log';
import { lock } from './folder-lock';
import type { Store, StoredGame } from './store';

/** The folders that this process holds. The lock keeps out only other processes. */
const held = new Set<string>();

/**
 * Keeps each game as an ordinary log, `ID.jsonl`, and flushes each move to disk. It holds the folder until its host is
 * closed or the process ends.
 * @param folder - The folder, which is made if it is missing.
 * @returns A store for one `createHost`.
 * @throws `GameError` with the code `invalid-argument` if another host has the folder, or Node's error if it cannot be written.
 */
export function folderStore(folder: string): Store {
  if (typeof folder !== 'string' || folder === '') {
    throw new GameError('invalid-argument', `folderStore needs the path of a folder, not ${show(folder)}`);
  }
  const path = makeFolder(resolve(folder));
  const fileOf = (id: string): string => join(path, `${id}.jsonl`);
  function refuse(detail: string): never {
    throw new GameError('invalid-argument', `another host is using ${folder} ${detail}`);
  }
  if (held.has(path)) refuse('in this process; close that one first');
  const unlock = lock(join(path, '.host'), (pid, file) =>
    refuse(`(process ${pid}), so choose another folder; if none is, delete ${file}`),
  );
  held.add(path);

  return {
    async create(id, log) {
      const bytes = Buffer.from(formatLog(log));
      await replace(fileOf(id), bytes);
      return storedIn(fileOf(id), bytes.length);
    },
    async open(id, games) {
      const file = fileOf(id);
      if (!fs.statSync(file, { throwIfNoEntry: false })) return undefined;
      const found = await readFile(file);
      const { log } = parseLog(games, found);
      const bytes = Buffer.from(formatLog(log));
      // A crash can leave half a line, which nobody was told of. An editor can leave another encoding, or no last newline.
      if (!bytes.equals(found.subarray(0, bytes.length))) await replace(file, bytes);
      else if (found.length > bytes.length) await truncate(file, bytes.length);
      // A process that was killed may have written its last line, and not flushed it.
      await flush(file, 'r+');
      return { log, stored: storedIn(file, bytes.length) };
    },
    close() {
      held.delete(path);
      unlock();
    },
  };
}

/** Only the flush waits for the disk, so only it is worth a trip to another thread. */
function storedIn(file: string, size: number): StoredGame {
  return {
    after: async () => (fs.statSync(file, { throwIfNoEntry: false })?.size === size ? [] : undefined),
    async append(entries) {
      const bytes = Buffer.from(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
      const fd = fs.openSync(file, 'r+');
      try {
        // The lock does not keep out an editor, or a process on another machine.
        if (fs.fstatSync(fd).size !== size) return false;
        for (let done = 0; done < bytes.length; ) done += fs.writeSync(fd, bytes, done, undefined, size + done);
        await new Promise((resolve, reject) => fs.fdatasync(fd, (error) => (error ? reject(error) : resolve(fd))));
      } catch (error) {
        fs.ftruncateSync(fd, size);
        throw error;
      } finally {
        fs.closeSync(fd);
      }
      size += bytes.length;
      return true;
    },
  };
}

/** Writes a file whole or not at all. Only its owner may read it, since it holds a game's secrets. */
async function replace(file: string, bytes: Buffer): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await writeFile(partial, bytes, { mode: 0o600 });
    await flush(partial, 'r+');
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
  if (canFlushFolders()) await flush(dirname(file), 'r');
}

async function flush(path: string, flags: string): Promise<void> {
  const fd = fs.openSync(path, flags);
  await promisify(fs.fsync)(fd).finally(() => fs.closeSync(fd));
}

/** A new name is on disk only once the folder that holds it is flushed. Windows has no such call. */
const canFlushFolders = (): boolean => process.platform !== 'win32';

/** Makes a folder if it is missing, and returns its real path. */
function makeFolder(path: string): string {
  const first = fs.mkdirSync(path, { recursive: true });
  for (let made = path; first && canFlushFolders() && made.startsWith(first); made = dirname(made)) {
    const fd = fs.openSync(dirname(made), 'r');
    fs.fsyncSync(fd);
    fs.closeSync(fd);
  }
  return fs.realpathSync.native(path);
}
