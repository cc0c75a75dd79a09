import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import writeFileAtomic from 'write-file-atomic';
import { GameError } from '../../core/error';
import { MAX_LOG_SIZE } from '../../log/parse-log';
import { fail, USAGE, withFileName } from '../failure';

/** Reads a file, a pipe or a device that a command line names, or standard input for `-`. Any error names it. */
export async function readInput(file: string, limit: number = MAX_LOG_SIZE): Promise<Buffer> {
  try {
    if (file !== '-' && fs.statSync(file).isFile()) return readOrdinary(file, limit);
    return await getStreamAsBuffer(file === '-' ? process.stdin : fs.createReadStream(file), { maxBuffer: limit });
  } catch (error) {
    throw withFileName(file, error instanceof MaxBufferError ? tooLarge(limit) : error);
  }
}

/** Refuses a folder, and a named pipe or a device, which could block for ever. */
export function checkOrdinary(file: string): void {
  if (fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false) fail(USAGE, 'it is not an ordinary file');
}

/** Reads an ordinary file, unless it is past `limit` bytes. */
export function readOrdinary(file: string, limit: number = MAX_LOG_SIZE): Buffer {
  checkOrdinary(file);
  if (fs.statSync(file).size > limit) throw tooLarge(limit);
  return fs.readFileSync(file);
}

function tooLarge(limit: number): GameError {
  return new GameError('too-large', `the file is past the limit of ${Math.floor(limit / 1e6)} MB`);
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
export function replaceFile(path: string, pieces: Iterable<string>): void {
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
  // The library would take a short write on a full disk for success. `appendFileSync` throws.
  writeFileAtomic.sync(path, '', {
    tmpfileCreated(draft) {
      for (const piece of pieces) fs.appendFileSync(draft, piece);
    },
  });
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
