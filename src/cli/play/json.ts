import { GameError, type GameErrorCode, shorten } from '../../core/error';
import type { Tagged } from '../../core/game';
import { isRecord } from '../../core/json';
import { type Outcome, textOf, toldOf } from '../../session/parts';
import { answerLine } from '../../session/respond';
import { openPipe } from '../terminal/converse';
import { MAX_LINE_LENGTH } from '../terminal/piped-lines';
import { jsonLine } from '../terminal/screen';
import { type ActiveGame, sceneOf, seated, startSession } from './active-game';
import { hintRequests } from './hint';
import { playOpponents } from './opponents';
import { keepingSecrets } from './secrets';

/** The errors that a line can cause. Any other is a fault of the game, and ends the program. */
const lineFaults: readonly GameErrorCode[] = [
  'invalid-argument',
  'invalid-command',
  'invalid-options',
  'invalid-seed',
  'too-large',
  'undo-forbidden',
];

/** Plays with a program. Each line is a command, as JSON or as text, or a reset. Each answer is a line of JSON. */
export async function playJson(active: ActiveGame): Promise<void> {
  const { read, show, close } = openPipe(() => active.journal?.sync(active.session));
  try {
    show(await reply(active, sceneOf(active)));
    for (let line = await read(); line !== undefined; line = await read()) {
      const outcome = attempt(active, line);
      show('error' in outcome ? jsonLine(outcome) : await reply(active, outcome));
      if ('stop' in outcome && outcome.stop === 'quit') return;
    }
  } finally {
    await close();
  }
}

/** Writes an outcome as a line, together with the moves of the opponents that follow it. */
async function reply(active: ActiveGame, { parts: own, stop }: Outcome): Promise<string> {
  const parts = [...own];
  if (stop !== 'quit') await playOpponents(active, (seen) => parts.push(...seen));
  const { view, legal, toMove } = active.seat.get();
  const events = parts.flatMap(({ event, retold }) => (event && !retold ? event : []));
  // A chain may stop at a part that is not understood, after the parts before it were played.
  const understood = stop === 'not-understood' ? false : undefined;
  return jsonLine({ events, view, text: textOf(parts), legal, toMove, understood });
}

function attempt(active: ActiveGame, line: string): Outcome | { error: object } {
  try {
    return obey(active, line);
  } catch (error) {
    if (!(error instanceof GameError) || !lineFaults.includes(error.code)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}

function obey(active: ActiveGame, line: string): Outcome {
  if (line.length > MAX_LINE_LENGTH) {
    throw new GameError('too-large', `the line is past the limit of ${MAX_LINE_LENGTH} characters`);
  }
  const { session, seat } = active;
  const value = /^\s*[{["]/.test(line) ? parseJson(line.trim()) : line;
  // Every command has a type, so a game may have a field called `reset` in its own commands.
  if (isRecord(value) && 'reset' in value && !('type' in value)) return reset(active, value);
  if (typeof value !== 'string') {
    const { view } = seat.get();
    return {
      parts: toldOf(
        seat,
        keepingSecrets(active, () => seat.dispatch(value as Tagged)),
        view,
      ),
    };
  }

  const before = session.get();
  const { parts, stop } = keepingSecrets(active, () => answerLine(seat, value, hintRequests(active)));
  const isUnchanged = session.get() === before;
  if (isUnchanged && stop === 'not-understood') throw new GameError('invalid-command', textOf(parts));
  if (isUnchanged && stop === 'undo-forbidden') throw new GameError(stop, textOf(parts));
  return { parts, stop };
}

/** Starts a new game. If anything is wrong with the request, the old game goes on. */
function reset(active: ActiveGame, { reset: request, ...others }: Record<string, unknown>): Outcome {
  if (active.journal) throw new GameError('invalid-command', 'a log holds one game, so reset is refused under --log');
  const { seed, options, ...unknown } = Object(request);
  if (!isRecord(request) || Object.keys({ ...others, ...unknown }).length > 0) {
    throw new GameError('invalid-command', 'a reset is {"reset":{"seed":…,"options":…}}; both fields are optional');
  }
  // `null` counts as left out, since that is what Python's `None` becomes.
  const session = startSession(active.session.game, {
    ...active,
    seed: seed ?? undefined,
    options: options ?? active.options,
  });
  return sceneOf(Object.assign(active, seated(session, active)));
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new GameError('invalid-command', `the line is not valid JSON: ${shorten(Object(error).message)}`);
  }
}
