import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { GameError } from '../../core/error';
import type { Game } from '../../core/game';
import { MAX_LOG_SIZE, type ParsedLog, parseLog } from '../../log/parse-log';
import { complain, withFileContext } from '../failure';

/** A file's bytes, unless there are more than `most`. It reads pipes and devices too. */
export function readBytes(file: string, most: number, advice = ''): Buffer {
  const fd = fs.openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    const { size } = fs.fstatSync(fd);
    for (let total = 0; Math.max(size, total) <= most; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, 65_536));
      const length = fs.readSync(fd, chunk);
      if (length === 0) return chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new GameError('too-large', `the file is past the limit of ${Math.floor(most / 1e6)} MB${advice}`);
  } finally {
    fs.closeSync(fd);
  }
}

/** A log in memory takes up to five times its size, and the young generation's 48 MB cannot hold it. */
export function readLogBytes(file: string): Buffer {
  const fits = (getHeapStatistics().heap_size_limit - 48 * 2 ** 20) / 5;
  if (fits >= MAX_LOG_SIZE) return readBytes(file, MAX_LOG_SIZE);
  return readBytes(file, fits, " for this much memory: raise Node's --max-old-space-size");
}

/** Reads a log, and warns of what was passed over. */
export function readLog(games: readonly Game[], file: string, bytes?: Buffer): ParsedLog {
  const parsed = withFileContext(file, () => {
    try {
      return parseLog(games, bytes ?? readLogBytes(file));
    } catch (error) {
      if (!(error instanceof GameError) || error.code !== 'wrong-game') throw error;
      const advice = 'name that game, or give its --world or --game';
      throw new GameError(error.code, `${error.message} (${advice})`, { line: error.line ?? 1 });
    }
  });
  for (const { line, message } of parsed.warnings) complain(`${file}:${line}: warning: ${message}`);
  return parsed;
}

/** The one name of a file, through any links, whether or not it exists yet. */
export function realPath(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  const path = join(fs.realpathSync(dirname(resolve(file))), basename(file));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  // `stat` throws on a loop of links.
  return isLink && !fs.statSync(path, { throwIfNoEntry: false })
    ? realPath(resolve(dirname(path), fs.readlinkSync(path)))
    : path;
}

/** Gives a file its whole content in one step, so that a crash leaves the old content or the new. */
export function replaceFile(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const draft = `${path}.${process.pid}.tmp`;
  const fd = fs.openSync(draft, 'wx', old?.mode);
  try {
    try {
      fs.writeFileSync(fd, text);
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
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
