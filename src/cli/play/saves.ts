import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { orUndefined } from '../../core/error';
import type { Game } from '../../core/game';
import { sameJson } from '../../core/json';
import { hidesEvents } from '../../core/players';
import { parseLog } from '../../log/parse-log';
import type { Log } from '../../log/types';
import { ownOf } from '../../session/internals';
import { type Outcome, recapOf, saying } from '../../session/parts';
import type { Request } from '../../session/requests';
import type { Session } from '../../session/types';
import { failureOf, withFileContext } from '../failure';
import { checkOrdinary, readOrdinary, realPath } from '../files/files';
import { lock } from '../files/lock';
import { readLog, writeLog } from '../files/logs';
import type { Say } from '../terminal/messages';
import { type ActiveGame, resume, seated } from './active-game';

/** Returns the requests `save FILE`, `save! FILE` and `restore FILE`. */
export function saveRequests(active: ActiveGame): Request[] {
  const { say } = active;
  const withFile = (words: readonly string[], failed: Say['notSaved'], act: (file: string) => Outcome): Request => ({
    words,
    takesText: true,
    run(text = '') {
      const file = text.replace(/^(["'])(.*)\1$/s, '$2').replace(/^~(?=[\\/])/, homedir);
      try {
        return file === '' ? saying(say.nameAFile(words[0] ?? ''), 'done') : act(file);
      } catch (error) {
        return saying(failed(failureOf(error).message));
      }
    },
  });
  const saving = (words: readonly string[], overwrite: boolean): Request =>
    withFile(words, say.notSaved, (file) => saying(withFileContext(file, () => save(active, file, overwrite))));
  const forcingWords = say.saveWords.map((word) => `${word}!`);
  const restoring = withFile(say.restoreWords, say.notRestored, (file) => restore(active, file));
  return [
    saving(say.saveWords, false),
    saving(forcingWords, true),
    { ...restoring, forbidden: !active.session.undoable && say.undoForbidden, help: say.savesHelp },
  ];
}

function save(active: ActiveGame, file: string, overwrite: boolean): string {
  const { session, journal, say } = active;
  const path = realPath(file);
  if (journal && path === realPath(journal.file)) return say.alreadySaving(file);
  checkOrdinary(path);
  const release = lock(path);
  try {
    if (!overwrite && !holdsNothingElse(path, session)) return say.wouldOverwrite(file);
    writeLog(path, ownOf(session).log);
  } finally {
    release();
  }
  active.savedSeq = session.get().seq;
  return say.saved(file);
}

/** A save of the game in progress is restored by a rewind, so that the log only grows. */
function restore(active: ActiveGame, file: string): Outcome {
  const { session, journal, only, say } = active;
  const content = withFileContext(file, () => readOrdinary(file));
  const games = active.games.filter(({ name }) => name === session.game.name);
  const saved = readLog({ ...active, games }, file, content);
  const isPast = beginsWith(ownOf(session).log, saved.log);
  if (!isPast && journal) return saying(say.notInThisLog(file, journal.file));
  if (isPast && saved.log.entries.length <= session.get().seq) {
    // The player may have learnt a secret since then, and it would be the same again.
    if (only && hidesEvents(session.game)) return saying(say.undoForbidden, 'undo-forbidden');
    session.rewind(saved.log.entries.length - 1);
  }
  Object.assign(active, seated(isPast ? session : resume(file, saved, { ...active, seed: undefined }), active));
  return recapOf(active.seat, say.restored(file));
}

function holdsNothingElse(path: string, session: Session<Game>): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return true;
  const saved = orUndefined(() => parseLog(session.game, readOrdinary(path)));
  return saved !== undefined && beginsWith(ownOf(session).log, saved.log);
}

function beginsWith(log: Log<Game>, start: Log<Game>): boolean {
  return sameJson(log.header, start.header) && sameJson(log.entries.slice(0, start.entries.length), start.entries);
}
