import { GameError, shorten } from '../../core/error';
import type { Tagged } from '../../core/game';
import { interpret } from '../../session/respond';
import type { Session } from '../../session/types';
import { type Answer, converseByPipe } from '../terminal/converse';
import { MAX_LINE_LENGTH } from '../terminal/piped-lines';
import { jsonLine } from '../terminal/screen';
import type { ActiveGame } from './active-game';

/** Plays with a program: a line of public data for each line, which is a command as JSON or as text. */
export function playJson({ session, journal }: ActiveGame): Promise<void> {
  const { events, view, text } = session.get();
  return converseByPipe({
    opening: jsonLine(journal?.stored ? { events: [], view, text: session.game.recap(view) } : { events, view, text }),
    answer(line) {
      try {
        return answer(session, line);
      } catch (error) {
        if (!(error instanceof GameError) || !['invalid-command', 'too-large'].includes(error.code)) throw error;
        return { output: jsonLine({ error: { code: error.code, message: error.message } }) };
      }
    },
    commit: () => journal?.sync(session),
  });
}

function answer(session: Session, line: string): Answer<string> {
  if (line.length > MAX_LINE_LENGTH)
    throw new GameError('too-large', `the line is past the limit of ${MAX_LINE_LENGTH} characters`);
  const value = /^\s*[{["]/.test(line) ? parseJson(line.trim()) : line;
  if (typeof value !== 'string') {
    session.dispatch(value as Tagged);
    const { events, view, text } = session.get();
    return { output: jsonLine({ events, view, text }) };
  }
  const { kind, events, text } = interpret(session, value);
  if (kind === 'unknown') throw new GameError('invalid-command', text);
  return { output: jsonLine({ events, view: session.get().view, text }), quit: kind === 'quit' };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new GameError('invalid-command', `the line is not valid JSON: ${shorten(Object(error).message)}`);
  }
}
