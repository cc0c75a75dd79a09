import { GameError, type GameErrorCode, shorten, show } from '../../core/error';
import type { Tagged } from '../../core/game';
import { isRecord } from '../../core/json';
import { isCheat } from '../../core/legal-commands';
import { randomSeed } from '../../core/seeded';
import { boardOf } from '../../session/parts';
import { interpret } from '../../session/respond';
import { createSession } from '../../session/session';
import { type Answer, converseByPipe } from '../terminal/converse';
import { MAX_LINE_LENGTH } from '../terminal/piped-lines';
import { jsonLine } from '../terminal/screen';
import { type ActiveGame, allowedCommands } from './active-game';

interface Reply {
  readonly events: readonly Tagged[];
  readonly view: unknown;
  readonly text: string;
  readonly legal: readonly Tagged[];
  readonly understood?: false;
}

/** The errors that a line can cause. Any other is a fault of the game, and ends the program. */
const lineFaults: readonly GameErrorCode[] = [
  'invalid-command',
  'invalid-options',
  'invalid-seed',
  'too-large',
  'undo-forbidden',
];

/** Plays with a program. Each line is a command, as JSON or as text, or a reset. Each answer is a line of JSON. */
export function playJson(active: ActiveGame): Promise<void> {
  const { session, journal } = active;
  return converseByPipe({
    opening: jsonLine(
      journal?.stored
        ? reply(active, [], session.game.recap(session.get().view), boardOf(session).text)
        : lastEntry(active, true),
    ),
    answer(line) {
      try {
        const { output, quit = false } = answer(active, line);
        return { output: jsonLine(output), quit };
      } catch (error) {
        if (!(error instanceof GameError) || !lineFaults.includes(error.code)) throw error;
        return { output: jsonLine({ error: { code: error.code, message: error.message } }) };
      }
    },
    commit: () => journal?.sync(active.session),
  });
}

function answer(active: ActiveGame, line: string): Answer<Reply> {
  if (line.length > MAX_LINE_LENGTH) {
    throw new GameError('too-large', `the line is past the limit of ${MAX_LINE_LENGTH} characters`);
  }
  const { session, fair } = active;
  const value = /^\s*[{["]/.test(line) ? parseJson(line.trim()) : line;
  if (typeof value === 'string') {
    const { kind, events, text, understood } = interpret(session, value, fair);
    if (kind === 'unknown') throw new GameError('invalid-command', text);
    if (fair && (kind === 'undo' || kind === 'restart')) throw new GameError('undo-forbidden', text);
    // A chain may stop at a part that is not understood, after the parts before it were played.
    return { output: { ...reply(active, events, text), ...(!understood && { understood }) }, quit: kind === 'quit' };
  }
  // Every command has a type, so a game may have a field called `reset` in its own commands.
  if (isRecord(value) && 'reset' in value && !('type' in value)) {
    reset(active, value);
    return { output: lastEntry(active, true) };
  }
  if (fair && isCheat(session.game, value as Tagged))
    throw new GameError('invalid-command', `${show(value)} is a cheat, which --fair forbids`);
  const before = session.get().view;
  session.dispatch(value as Tagged);
  return { output: lastEntry(active, session.get().view !== before) };
}

/** Starts a new game. If anything is wrong with the request, the old game goes on. */
function reset(active: ActiveGame, { reset: request, ...others }: Record<string, unknown>): void {
  if (active.journal) throw new GameError('invalid-command', 'a log holds one game, so reset is refused under --log');
  const { seed, options, ...unknown } = Object(request);
  if (!isRecord(request) || Object.keys({ ...others, ...unknown }).length > 0) {
    throw new GameError('invalid-command', 'a reset is {"reset":{"seed":…,"options":…}}; both fields are optional');
  }
  // `null` counts as left out, since that is what Python's `None` becomes.
  const settings = { seed: seed ?? randomSeed(), options: options ?? active.options, undo: !active.fair };
  active.session = createSession(active.session.game, settings);
}

function lastEntry(active: ActiveGame, withBoard: boolean): Reply {
  const { events, text } = active.session.get();
  return reply(active, events, text, withBoard ? boardOf(active.session).text : '');
}

function reply(active: ActiveGame, events: readonly Tagged[], ...texts: string[]): Reply {
  const text = texts.filter(Boolean).join('\n');
  return { events, view: active.session.get().view, text, legal: allowedCommands(active.session, active.fair) };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new GameError('invalid-command', `the line is not valid JSON: ${shorten(Object(error).message)}`);
  }
}
