import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { orUndefined } from '../../core/error';
import type { AnyGame } from '../../core/game';
import { sameJson } from '../../core/json';
import type { Messages } from '../../core/messages';
import { formatLog } from '../../log/format-log';
import { parseLog } from '../../log/parse-log';
import type { Log } from '../../log/types';
import { checkContent } from '../../log/upcast';
import { boardOf } from '../../session/parts';
import type { Session } from '../../session/types';
import { fail, failureOf, USAGE, withFileContext } from '../failure';
import { readBytes, readLog, realPath, replaceFile } from '../files/files';
import { lock } from '../files/lock';
import type { Passage } from '../terminal/screen';
import { type ActiveGame, resume } from './active-game';

/** Answers `save FILE`, `save! FILE` or `restore FILE`, in the game's own words. Returns `undefined` for any other line. */
export function answerSaves(active: ActiveGame, line: string, say: Messages): Passage[] | undefined {
  const typed = line.trim();
  const word = [...say.saveWords, ...say.saveWords.map((save) => `${save}!`), ...say.restoreWords]
    .sort((a, b) => b.length - a.length)
    .find(
      (start) =>
        typed
          .slice(0, start.length + 1)
          .trimEnd()
          .toLowerCase() === start.toLowerCase(),
    );
  if (word === undefined) return undefined;
  const isRestore = say.restoreWords.includes(word);
  if (isRestore && active.fair) return [{ text: say.undoForbidden }];
  const file = typed
    .slice(word.length)
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .replace(/^~(?=[\\/])/, homedir);
  if (file === '') return [{ text: say.nameAFile(word) }];
  try {
    if (isRestore) return restore(active, file, say);
    return [{ text: withFileContext(file, () => save(active, file, word.endsWith('!'), say)) }];
  } catch (error) {
    return [{ text: say[isRestore ? 'notRestored' : 'notSaved'](failureOf(error).message) }];
  }
}

function save({ session, journal }: ActiveGame, file: string, overwrite: boolean, say: Messages): string {
  const path = realPath(file);
  if (journal && path === realPath(journal.file)) return say.alreadySaving(file);
  checkOrdinary(path);
  const release = lock(path);
  try {
    if (!overwrite && !holdsNothingElse(path, session)) return say.wouldOverwrite(file);
    const log = session.log();
    // As under --log, an event that the game's own schema refuses would make a file that could never be opened.
    for (const entry of log.entries) checkContent(session.game, entry);
    replaceFile(path, formatLog(log));
  } finally {
    release();
  }
  return say.saved(file);
}

/** A save of the game in progress is restored by a rewind, so that the log only grows. */
function restore(active: ActiveGame, file: string, say: Messages): Passage[] {
  const { session, journal } = active;
  withFileContext(file, () => checkOrdinary(file));
  const saved = readLog([session.game], file);
  if (beginsWith(session.log(), saved.log)) {
    if (saved.log.entries.length <= session.get().seq) session.rewind(saved.log.entries.length - 1);
  } else if (journal) return [{ text: say.notInThisLog(file, journal.file) }];
  else active.session = resume(file, saved, { ...active, seed: undefined });
  const recap = session.game.recap(active.session.get().view);
  return [{ text: `${say.restored(file)} ${recap}`.trimEnd() }, boardOf(active.session)];
}

/** A named pipe or a device could block for ever, in the middle of a game. */
function checkOrdinary(file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) fail(USAGE, 'it is not an ordinary file');
}

function holdsNothingElse(path: string, session: Session<AnyGame>): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return true;
  const saved = orUndefined(() => parseLog(session.game, readBytes(path)));
  return saved !== undefined && beginsWith(session.log(), saved.log);
}

function beginsWith(log: Log<AnyGame>, start: Log<AnyGame>): boolean {
  return sameJson(log.header, start.header) && sameJson(log.entries.slice(0, start.entries.length), start.entries);
}
