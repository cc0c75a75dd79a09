import * as fs from 'node:fs';
import { orUndefined } from '../../core/error';
import type { Game } from '../../core/game';
import { decoderFor, decodeText } from '../../log/decode-text';
import { formatLog } from '../../log/format-log';
import type { ParsedLog } from '../../log/parse-log';
import { ownOf } from '../../session/internals';
import type { Session } from '../../session/types';
import { BAD_LOG, fail, USAGE, withFileContext } from '../failure';
import { readOrdinary, realPath, replaceFile } from './files';
import { lock, lockInode } from './lock';
import { type LogReader, linesOf, readLog } from './logs';

/** The file of `play --log`, which this process alone may write. */
export interface Journal {
  readonly file: string;
  /** The game that the file held, if any. */
  readonly stored: ParsedLog<Game> | undefined;
  /** Writes and flushes the entries of the session that are not yet in the file. */
  sync(session: Session<Game>): void;
}

/** Writes to a log. `begin` is called once, with the whole text of a new game, or with nothing for a resumed one. */
interface Writer extends Pick<Journal, 'stored'> {
  begin(text?: string): void;
  append(text: string): void;
}

/** Opens and locks a log. It adds the steps that close and unlock it to `cleanups`, even if it then fails. */
export function openJournal(reader: LogReader, file: string, cleanups: (() => void)[]): Journal {
  const isStream = withFileContext(file, () => fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false);
  const { stored, begin, append } = isStream ? openStream(file, cleanups) : openFile(reader, file, cleanups);
  let written = stored?.log.entries.length ?? 0;
  let begun = false;

  function sync(session: Session<Game>): void {
    const entries = Array.from({ length: session.get().seq + 1 - written }, (_, i) => session.entry(written + i));
    if (!begun) withFileContext(file, () => begin(stored ? undefined : formatLog(ownOf(session).log)), USAGE);
    if (written > 0 && entries.length > 0) {
      withFileContext(`${file}: the last command was not saved`, () => append(linesOf(entries)), BAD_LOG);
    }
    written += entries.length;
    begun = true;
  }
  return { file, stored, sync };
}

/** Opens a pipe or a device, which cannot be resumed. */
function openStream(file: string, cleanups: (() => void)[]): Writer {
  const fd = withFileContext(file, () => fs.openSync(file, 'a'));
  cleanups.push(() => fs.closeSync(fd));
  const write = (text = ''): void => fs.writeFileSync(fd, text);
  return { stored: undefined, begin: write, append: write };
}

function openFile(reader: LogReader, file: string, cleanups: (() => void)[]): Writer {
  const path = withFileContext(file, () => realPath(file));
  let fd = -1;
  let unlock: (() => void) | undefined;
  function open(): void {
    fd = fs.openSync(path, 'r+');
    unlock = lockInode(fd);
  }
  function close(): void {
    unlock?.();
    if (fd >= 0) fs.closeSync(fd);
    [fd, unlock] = [-1, undefined];
  }
  // The locks keep out programs like this one. The stamp shows the work of any other, such as an editor or `rm`.
  function stampNow(): string {
    const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeNs}`;
  }
  function changeFile(change: () => void): void {
    if (stampNow() !== stamp) fail(BAD_LOG, 'another program has changed or removed the file');
    change();
    stamp = stampNow();
  }

  let stamp = '';
  const bytes = withFileContext(file, () => {
    cleanups.push(lock(path), close);
    if (fs.existsSync(path)) open();
    stamp = stampNow();
    return fd < 0 ? Buffer.alloc(0) : readOrdinary(path);
  });
  // It is decoded only once, as a second copy might not fit in memory. If that fails, `readLog` says why.
  const content = orUndefined(() => decodeText(bytes));
  // `touch`, or an editor that saves nothing, leaves a blank file.
  const isBlank = bytes.length <= 8 && bytes.toString().trim() === '';
  const stored = isBlank ? undefined : readLog(reader, file, content ?? bytes);
  let { converted, end, newline, separator } = layoutOf(bytes, stored && content?.slice(0, stored.warnings[0]?.offset));

  return {
    stored,
    begin(text = converted) {
      if (text === undefined) return;
      // Windows cannot rename over a file that is open.
      close();
      changeFile(() => replaceFile(path, [text]));
      open();
      [end, converted] = [Buffer.byteLength(text), undefined];
    },
    append: (lines) =>
      changeFile(() => {
        const added = Buffer.from(`${separator}${lines}`.replaceAll('\n', newline));
        if (end < fs.fstatSync(fd).size) fs.ftruncateSync(fd, end);
        try {
          for (let done = 0; done < added.length; ) {
            done += fs.writeSync(fd, added, done, added.length - done, end + done);
          }
          fs.fdatasyncSync(fd);
        } catch (error) {
          fs.ftruncateSync(fd, end);
          throw error;
        }
        [end, separator] = [end + added.length, ''];
      }),
  };
}

/**
 * Says how to add lines after `text`, the whole entries of a file. They go at the byte `end`, after a `separator` if the
 * last line was not ended. If the file is not UTF-8, it must first be replaced with `converted`.
 */
function layoutOf(bytes: Buffer, text = '') {
  return {
    converted: decoderFor(bytes).encoding === 'utf-8' ? undefined : text,
    end: (bytes.toString('utf8', 0, 3) === '\ufeff' ? 3 : 0) + Buffer.byteLength(text),
    newline: /\r?\n|\r/.exec(text)?.[0] ?? '\n',
    separator: /[^\r\n]/.test(text.slice(-1)) ? '\n' : '',
  };
}
