import {
  type Game,
  type Log,
  type ParsedLog,
  parseLog,
  type Unverified,
  type Verified,
  verifyLog,
} from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { type Attempt, attempt } from '../shell/attempt';
import { go } from '../shell/route';
import { resume, type Save, saves } from '../shell/save';

/** A log of either game, and what `verifyLog` made of it. */
export interface Recording extends ParsedLog {
  readonly verdict: Verified | Unverified;
}

/** A file that was opened, well or badly. */
export type Opened = Attempt<Recording> & { readonly id: number; readonly name: string };

/** Reading blocks the page, so the limit is a tenth of the library's. */
const MOST_BYTES = 50e6;
let count = 0;

/** Reads and verifies a log. */
export function openLog(name: string, source: string | Uint8Array): Opened {
  const result = attempt(() => {
    const parsed = parseLog<Game>([wumpus, cauldron], source);
    return { ...parsed, verdict: verifyLog(parsed.game, parsed.log) };
  });
  return { ...result, id: count++, name };
}

/** The same for a file. It passes bytes, so that the library can tell UTF-8 from the UTF-16 that PowerShell writes. */
export async function openFile(file: File): Promise<Opened> {
  const failed = (fault: string): Opened => ({ fault, id: count++, name: file.name });
  if (file.size > MOST_BYTES) return failed(`it is over ${MOST_BYTES / 1e6} MB, so use the terminal`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? openLog(file.name, new Uint8Array(bytes)) : failed('it cannot be read as a file');
}

/** The entries that a game may go on from: those before the first that is false. */
export function soundPart({ log, verdict }: Recording): Log {
  if (verdict.ok || verdict.reason === 'rules-version') return log;
  return { ...log, entries: log.entries.slice(0, verdict.seq) };
}

/** Makes the recording the game in play, as it was just after an entry. The later entries stay in its log. */
export function playOn(recording: Recording, seq: number): void {
  const save: Save<Game> = recording.game === wumpus ? saves.wumpus : saves.cauldron;
  const session = resume(save.game, soundPart(recording));
  if (seq !== session.get().seq) session.rewind(seq);
  save.offer(session);
  go(save.game.name);
}
