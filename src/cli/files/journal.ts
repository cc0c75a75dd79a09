import * as fs from 'node:fs';
import type { Game } from '../../core/game';
import { decodeFile, type Encoding, encodingOf } from '../../log/encoding';
import { formatLog } from '../../log/format-log';
import { checkEntry, type ParsedLog } from '../../log/parse-log';
import type { Session } from '../../session/types';
import { BAD_LOG, fail, USAGE, withFileContext } from '../failure';
import { readLog, readLogBytes, realPath, replaceFile } from './files';
import { lock } from './lock';

/** The file of `play --log`, which this process alone may write. */
export interface Journal {
  readonly file: string;
  /** The game that the file held, if any. */
  readonly stored: ParsedLog | undefined;
  /** Puts on disk each entry of the session that is not yet there. */
  sync(session: Session): void;
}

interface Writer {
  begin(text: string): void;
  append(text: string): void;
}

export function openJournal(games: readonly Game[], file: string): Journal {
  const stats = withFileContext(file, () => fs.statSync(file, { throwIfNoEntry: false }));
  if (stats && !stats.isFile())
    return createJournal(
      file,
      undefined,
      withFileContext(file, () => streamWriter(file)),
    );

  const path = withFileContext(file, () => realPath(file));
  withFileContext(file, () => lock(path));
  const bytes = withFileContext(file, () => (fs.existsSync(path) ? readLogBytes(path) : Buffer.alloc(0)));
  const stored = isBlank(bytes) ? undefined : readLog(games, file, bytes);
  return createJournal(
    file,
    stored,
    withFileContext(file, () => fileWriter(path, stored && formOf(bytes, stored))),
  );
}

/** What `touch`, or an editor saving nothing, leaves. */
function isBlank(bytes: Buffer): boolean {
  return bytes.length <= 8 && bytes.toString().trim() === '';
}

function createJournal(file: string, stored: ParsedLog | undefined, writer: Writer): Journal {
  let written = stored?.log.entries.length ?? 0;
  function sync(session: Session): void {
    const count = session.get().seq + 1;
    // A user's game may give an event that its own schema refuses, and a log that held one could never be opened.
    for (let seq = written; seq < count; seq++)
      withFileContext(`${file} was not written`, () => checkEntry(session.game, session.entry(seq), seq));
    if (written === 0) withFileContext(file, () => writer.begin(formatLog(session.log())), USAGE);
    else if (written < count) {
      const lines = Array.from(
        { length: count - written },
        (_, i) => `${JSON.stringify(session.entry(written + i))}\n`,
      );
      withFileContext(`${file}: the last command was not saved`, () => writer.append(lines.join('')), BAD_LOG);
    }
    written = count;
  }
  return { file, stored, sync };
}

/** For a pipe or a device, which cannot be resumed. */
function streamWriter(file: string): Writer {
  const fd = fs.openSync(file, 'a');
  const write = (text: string): void => fs.writeFileSync(fd, text);
  return { begin: write, append: write };
}

/** How a file is written, so that new lines can match it. */
interface Form {
  readonly encoding: Encoding;
  readonly newline: string;
  readonly size: number;
  /** The bytes that come before a half-written line. */
  readonly sound: number;
  /** Whether those end with a line end. */
  readonly ended: boolean;
}

function formOf(bytes: Buffer, { warnings }: ParsedLog): Form {
  const encoding = encodingOf(bytes);
  const text = decodeFile(bytes, 'invalid-log').slice(0, warnings[0]?.offset);
  const mark = encode('\ufeff', encoding);
  const sound = (mark.equals(bytes.subarray(0, mark.length)) ? mark.length : 0) + encode(text, encoding).length;
  return {
    encoding,
    newline: /\r?\n|\r/.exec(text)?.[0] ?? '\n',
    size: bytes.length,
    sound,
    ended: /[\r\n]/.test(text.slice(-1)),
  };
}

function fileWriter(path: string, form: Form | undefined): Writer {
  let { encoding, newline, size, sound, ended } = form ?? {
    encoding: 'utf-8' as const,
    newline: '\n',
    size: 0,
    sound: 0,
    ended: true,
  };
  let fd = form ? fs.openSync(path, 'r+') : -1;
  return {
    begin(text) {
      replaceFile(path, text);
      fd = fs.openSync(path, 'r+');
      size = sound = Buffer.byteLength(text);
    },
    append(text) {
      // The lock keeps out programs like this one. This notices an editor, or `rm`.
      const [named, held] = [fs.statSync(path, { throwIfNoEntry: false }), fs.fstatSync(fd)];
      if (named?.ino !== held.ino || held.size !== size)
        fail(BAD_LOG, 'another program has changed or removed the file');
      const bytes = encode(`${ended ? '' : '\n'}${text}`.replaceAll('\n', newline), encoding);
      if (sound < size) fs.ftruncateSync(fd, sound);
      try {
        for (let done = 0; done < bytes.length; )
          done += fs.writeSync(fd, bytes, done, bytes.length - done, sound + done);
        fs.fdatasyncSync(fd);
      } catch (error) {
        fs.ftruncateSync(fd, sound);
        throw error;
      }
      size = sound += bytes.length;
      ended = true;
    },
  };
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  const bytes = Buffer.alloc(4 * text.length);
  let length = 0;
  for (const char of text) length = bytes.writeUInt32LE(char.codePointAt(0) ?? 0, length);
  return encoding === 'utf-32le' ? bytes.subarray(0, length) : bytes.subarray(0, length).swap32();
}
