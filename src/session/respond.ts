import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { AnyGame, Parsed, Tagged } from '../core/game';
import type { Messages } from '../core/messages';
import { notUnderstood, translate } from '../text/failure';
import { messagesOf } from '../text/messages';
import { createParser } from '../text/parser';
import type { Session } from './types';

/** The answer to a line of text. */
export interface Reply {
  readonly text: string;
  /** Whether the player asked to leave. That is not logged, so the game can be resumed. */
  readonly quit: boolean;
}

/** A piece of an answer, with the event that it tells, if any. */
export interface Part {
  readonly text: string;
  readonly event?: Tagged;
  /** Marks the output of `render`, whose lines must not be wrapped. */
  readonly board?: true;
}

/** What a line turned out to be, the public events that it caused, and the answer, both whole and in parts. */
export interface Interpretation {
  readonly kind: 'command' | 'help' | 'undo' | 'quit' | 'unknown';
  readonly text: string;
  readonly events: readonly Tagged[];
  readonly parts: readonly Part[];
}

/** A whole text front end: plays a typed line, or answers `help`, `undo` or `quit`. Any other line changes nothing. */
export function respond<G extends AnyGame>(session: Session<G>, line: string): Reply {
  if (typeof session?.dispatch !== 'function') {
    throw new GameError('invalid-argument', 'respond needs a session, from createSession or resumeSession');
  }
  const { kind, text } = interpret(session, line);
  return { text, quit: kind === 'quit' };
}

export function interpret(session: Session<AnyGame>, line: string): Interpretation {
  const { game } = session;
  const say = messagesOf(game);
  const parsed = readCommand(session, line);
  if (parsed.ok) {
    const before = session.get().view;
    const events = session.dispatch(parsed.command);
    const told = events.map((event) => ({ text: game.narrate(event), event }));
    return answer('command', session.get().view === before ? told : [...told, boardOf(session)], events);
  }
  const request = createParser([
    [say.helpWords, { type: 'help' }],
    [say.undoWords, { type: 'undo' }],
    [say.quitWords, { type: 'quit' }],
  ])(line);
  if (!request.ok) {
    const { message } = translate(request.suggestion && !parsed.suggestion ? request : parsed, say);
    return answer('unknown', [{ text: message }]);
  }
  const kind = request.command.type;
  if (kind === 'undo') return answer(kind, undo(session, say));
  return answer(kind, [{ text: kind === 'help' ? `${helpOf(session)}\n\n${requestsOf(session)}` : say.goodbye }]);
}

function answer(kind: Interpretation['kind'], all: readonly Part[], events: readonly Tagged[] = []): Interpretation {
  const parts = all.filter(({ text }) => text);
  return { kind, text: parts.map(({ text }) => text).join('\n'), events, parts };
}

function readCommand(session: Session<AnyGame>, line: string): Parsed<Tagged> {
  const { game } = session;
  const parsed = game.parse(line);
  // `defineGame` checks what its parser returns, but a spread copy of a game may have replaced that parser.
  if (parsed.ok) return engineOf(game).readCommand(parsed.command).fault === undefined ? parsed : notUnderstood();
  if (game.rules.parse || !game.rules.candidates) return parsed;
  // The default parser knows only the listed commands, and this game offers others.
  const phrases = session.get().legal.map((command) => [game.format(command), command] as const);
  const exact = phrases.find(([text]) => text === line.trim());
  if (exact) return { ok: true, command: exact[1] };
  const offered = createParser(phrases)(line);
  return offered.ok || offered.suggestion ? offered : parsed;
}

/** Returns the game's help. A game that has none, and lists no commands, is described by those that are legal now. */
export function helpOf(session: Session<AnyGame>): string {
  const { game } = session;
  const say = messagesOf(game);
  if (game.help !== say.commandList([])) return game.help;
  return say.commandList(session.get().legal.map((command) => game.format(command)));
}

/** Returns the line of help that lists the library's own words. */
export function requestsOf({ game, undoable }: Session<AnyGame>): string {
  const say = messagesOf(game);
  return say.also([...(undoable ? [say.undoWords] : []), say.helpWords, say.quitWords].map(([word = '']) => word));
}

/** Returns the board as it is now. Its text is empty if the game has no `render`. */
export function boardOf({ game, get }: Session<AnyGame>): Part {
  return { text: game.render(get().view), board: true };
}

function undo(session: Session<AnyGame>, say: Messages): Part[] {
  if (!session.undo()) return [{ text: session.undoable ? say.nothingToUndo : say.undoForbidden }];
  return [{ text: `${say.undone} ${session.game.recap(session.get().view)}`.trimEnd() }, boardOf(session)];
}
