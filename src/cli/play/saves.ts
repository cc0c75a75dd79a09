import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { sameJson } from '../../core/json';
import { formatLog } from '../../log/format-log';
import { parseLog } from '../../log/parse-log';
import type { Log } from '../../log/types';
import type { Session } from '../../session/types';
import { fail, failureOf, USAGE, withFileContext } from '../failure';
import { readLog, readLogBytes, realPath, replaceFile } from '../files/files';
import { lock } from '../files/lock';
import { type ActiveGame, resume } from './active-game';

export const savesHelp = 'To keep a game: save FILE, restore FILE.';

/** The answer to `save FILE`, `save! FILE` or `restore FILE`; `undefined` for any other line. */
export function answerSaves(active: ActiveGame, line: string): string | undefined {
  const [, word, name = ''] = /^(save!?|restore)(?:\s+(.*))?$/is.exec(line.trim()) ?? [];
  if (!word) return undefined;
  const verb = word.toLowerCase();
  const file = name.replace(/^(["'])(.*)\1$/s, '$2').replace(/^~(?=[\\/])/, homedir);
  if (file === '') return `Name a file: ${verb} my-game.jsonl`;
  try {
    return verb === 'restore'
      ? restore(active, file)
      : withFileContext(file, () => save(active, file, verb === 'save!'));
  } catch (error) {
    return `Not ${verb === 'restore' ? 'restored' : 'saved'}. ${failureOf(error).message}`;
  }
}

function save({ session, journal }: ActiveGame, file: string, overwrite: boolean): string {
  const path = realPath(file);
  if (journal && path === realPath(journal.file)) return `Every move is already being saved to ${file}.`;
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) fail(USAGE, 'it is not an ordinary file');
  const release = lock(path);
  try {
    if (!overwrite && !holdsNothingElse(path, session)) {
      fail(USAGE, `it holds something other than an earlier save of this game; "save! ${file}" overwrites it`);
    }
    replaceFile(path, formatLog(session.log()));
  } finally {
    release();
  }
  return `Saved to ${file}.`;
}

function holdsNothingElse(path: string, session: Session): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return true;
  try {
    return begins(session.log(), parseLog(session.game, readLogBytes(path)).log);
  } catch {
    return false;
  }
}

/** A save of this very game is restored by a rewind, so that the log only grows. */
function restore(active: ActiveGame, file: string): string {
  const { session, journal } = active;
  const saved = readLog([session.game], file);
  if (begins(session.log(), saved.log)) {
    if (saved.log.entries.length <= session.get().seq) session.rewind(saved.log.entries.length - 1);
  } else if (journal) {
    fail(USAGE, `${file} is not a past point of the game in ${journal.file}: quit, then play --log ${file}`);
  } else active.session = resume(file, saved);
  return `Restored ${file}. ${session.game.recap(active.session.get().view)}`.trimEnd();
}

function begins(log: Log, start: Log): boolean {
  return sameJson(log.header, start.header) && sameJson(log.entries.slice(0, start.entries.length), start.entries);
}
