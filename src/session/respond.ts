import { GameError } from '../core/error';
import type { Game, Tagged } from '../core/game';
import { createParser } from '../text/parser';
import { narrateAll } from './session';
import type { Session } from './types';

/** The answer to a line of text. */
export interface Reply {
  readonly text: string;
  /** The player asked to leave. That is not logged, so the game can be resumed. */
  readonly quit: boolean;
}

/** What a line turned out to be, the answer, and the public events that it caused. */
export interface Interpretation {
  readonly kind: 'command' | 'help' | 'undo' | 'quit' | 'unknown';
  readonly text: string;
  readonly events: readonly Tagged[];
}

const parseRequest = /* @__PURE__ */ createParser([
  [['help', '?'], { type: 'help' }],
  ['undo', { type: 'undo' }],
  [['quit', 'exit', 'q'], { type: 'quit' }],
]);

/** A whole text front end: plays a typed line, or answers `help`, `undo` or `quit`. Any other line changes nothing. */
export function respond<G extends Game>(session: Session<G>, line: string): Reply {
  if (typeof session?.dispatch !== 'function') {
    throw new GameError('invalid-argument', 'respond needs a session, from createSession or resumeSession');
  }
  const { kind, text } = interpret(session, line);
  return { text, quit: kind === 'quit' };
}

export function interpret(session: Session, line: string): Interpretation {
  const { game } = session;
  const parsed = game.parse(line);
  if (parsed.ok) {
    const events = session.dispatch(parsed.command);
    return { kind: 'command', text: narrateAll(game, events), events };
  }
  const request = parseRequest(line);
  if (!request.ok) {
    const { message } = request.suggestion && !parsed.suggestion ? request : parsed;
    return { kind: 'unknown', text: message, events: [] };
  }
  const kind = request.command.type;
  return { kind, text: kind === 'undo' ? undo(session) : kind === 'help' ? help(session) : 'Goodbye.', events: [] };
}

function help({ game, undoable }: Session): string {
  return `${game.help}\n\nAlso: ${undoable ? 'undo, ' : ''}help, quit.`;
}

function undo(session: Session): string {
  if (!session.undo()) return session.undoable ? 'There is nothing to undo.' : 'This game is played without undo.';
  return `Undone. ${session.game.recap(session.get().view)}`.trimEnd();
}
