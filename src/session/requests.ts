// The lines that the library answers for every game: help, undo, restart and quit.
import type { AnyGame, Parsed } from '../core/game';
import type { Messages } from '../core/messages';
import { messagesOf } from '../text/messages';
import { createParser } from '../text/parser';
import { boardOf, type Part, partsOf } from './parts';
import type { Session } from './types';

export type Request = 'help' | 'undo' | 'restart' | 'quit';

/** Makes the parser of requests. `again` is one only in a game that has a dialogue. */
export function createRequestParser(
  say: Messages,
  hasDialogue: boolean,
): (text: string) => Parsed<{ type: Request | 'again' }> {
  return createParser([
    [say.helpWords, { type: 'help' }],
    [say.undoWords, { type: 'undo' }],
    [say.quitWords, { type: 'quit' }],
    [say.restartWords, { type: 'restart' }],
    [hasDialogue ? say.againWords : [], { type: 'again' }],
  ]);
}

/** Carries out a request. `stop` says that it was refused, or that it ends the line. */
export function answerRequest(
  session: Session<AnyGame>,
  request: Request,
  say: Messages,
): { parts: Part[]; stop: boolean } {
  const { game, undoable } = session;
  const stop = (text: string) => ({ parts: [{ text }], stop: true });
  switch (request) {
    case 'help':
      return { parts: [{ text: `${helpOf(session)}\n\n${requestsOf(session)}` }], stop: false };
    case 'quit':
      return stop(say.goodbye);
    case 'undo': {
      if (!session.undo()) return stop(undoable ? say.nothingToUndo : say.undoForbidden);
      const text = `${say.undone} ${game.recap(session.get().view)}`.trimEnd();
      return { parts: [{ text }, boardOf(session)], stop: false };
    }
    case 'restart': {
      if (!undoable) return stop(say.restartForbidden);
      session.rewind(0);
      return { parts: [{ text: say.restarted }, ...partsOf(game, session.events()), boardOf(session)], stop: false };
    }
  }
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
