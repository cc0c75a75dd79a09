import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { GameError } from '../../core/error';
import type { AnyGame } from '../../core/game';
import { MAX_LOG_SIZE, type ParsedLog, parseLog } from '../../log/parse-log';
import { complain, withFileContext } from '../failure';

// A log takes up to five times its size in memory. V8 keeps 48 MB of the heap for short-lived objects.
const logLimit = Math.min((getHeapStatistics().heap_size_limit - 48 * 2 ** 20) / 5, MAX_LOG_SIZE);

/** Reads a file, a pipe or a device, and fails as soon as it has more than `limit` bytes. */
export function readBytes(file: string, limit: number = logLimit): Buffer {
  const fd = fs.openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    const { size } = fs.fstatSync(fd);
    for (let total = 0; ; ) {
      checkSize(Math.max(size, total), limit);
      const chunk = Buffer.allocUnsafe(Math.max(size - total, 65_536));
      const length = fs.readSync(fd, chunk);
      if (length === 0) return chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } finally {
    fs.closeSync(fd);
  }
}

function checkSize(size: number, limit: number): void {
  if (size <= limit) return;
  const advice =
    limit === logLimit && limit < MAX_LOG_SIZE ? " for this much memory: raise Node's --max-old-space-size" : '';
  throw new GameError('too-large', `the file is past the limit of ${Math.floor(limit / 1e6)} MB${advice}`);
}

/** Reads a log from a file, or from standard input if the name is `-`. */
export async function readLogOrInput(games: readonly AnyGame[], file: string): Promise<ParsedLog<AnyGame>> {
  if (file !== '-') return readLog(games, file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    withFileContext(file, () => checkSize(size, logLimit));
  }
  return readLog(games, file, Buffer.concat(chunks));
}

/** Reads a log, and warns of a half-written last line. */
export function readLog(games: readonly AnyGame[], file: string, bytes?: Buffer): ParsedLog<AnyGame> {
  const parsed = withFileContext(file, () => {
    try {
      return parseLog(games, bytes ?? readBytes(file));
    } catch (error) {
      if (!(error instanceof GameError) || error.code !== 'wrong-game') throw error;
      const advice = 'name that game, or give its --world or --game';
      throw new GameError(error.code, `${error.message} (${advice})`, { line: error.line ?? 1 });
    }
  });
  for (const { line, message } of parsed.warnings) complain(`${file}:${line}: warning: ${message}`);
  return parsed;
}

/** Resolves symbolic links and letter case, whether or not the file exists yet. */
export function realPath(file: string): string {
  // `stat` throws on a loop of links.
  if (fs.statSync(file, { throwIfNoEntry: false })) return fs.realpathSync.native(file);
  const path = join(fs.realpathSync.native(dirname(resolve(file))), basename(file));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(resolve(dirname(path), fs.readlinkSync(path))) : path;
}

/** Replaces a file in one step, so that a crash leaves the old content or the new. It keeps the mode and owner. */
export function replaceFile(path: string, content: string): void {
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
  // The library would take a short write on a full disk for success. `writeFileSync` throws.
  writeFileAtomic.sync(path, '', { tmpfileCreated: (draft) => fs.writeFileSync(draft, content) });
  if (process.platform === 'win32') return;
  const folder = fs.openSync(dirname(path), 'r');
  try {
    fs.fsyncSync(folder);
  } catch {
    // Some file systems cannot flush a folder. The file is in place all the same.
  } finally {
    fs.closeSync(folder);
  }
}
