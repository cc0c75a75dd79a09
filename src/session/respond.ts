import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { internalsOf } from './internals';
import { interpret } from './interpret';
import { type Outcome, textOf } from './parts';
import type { Request } from './requests';
import type { PlayerSession, Session } from './types';

/** The answer to a line of text. */
export interface Reply {
  /** What to show the player. */
  readonly text: string;
  /** Whether the player asked to leave. That is not logged, so the game can be resumed. */
  readonly quit: boolean;
  /** `false` if any of the line was not understood, or needs more words. A command that is refused was understood. */
  readonly understood: boolean;
}

/**
 * Answers a line that a player typed, and so is a whole text front end. It plays the line's commands, or answers
 * `help`, `undo`, `redo`, `restart` or `quit`. In a game with a `dialogue`, as the built-in games have, a line may hold
 * several commands. If any piece is not a command, none is played. Otherwise they run in order, until one is refused.
 *
 * @param session - The game in progress, or one player's part of it, in which nothing can be undone.
 * @param line - Any text.
 * @returns The answer, whether the player asked to leave, and whether the whole line was understood.
 * @throws A `GameError`: `'invalid-argument'` if `session` is not one, or `'invalid-command'` if `line` is not a string.
 * @example
 * ```ts
 * import { createSession, respond } from 'wumpus-cauldron';
 * import { cauldron } from 'wumpus-cauldron/cauldron';
 *
 * const session = createSession(cauldron, { seed: 1 });
 * respond(session, 'go south and examine the wing');
 * console.log(respond(session, 'take it').text); // => You take the owlet's wing.
 * console.log(respond(session, 'frobnicate it').understood); // => false
 * ```
 */
export function respond<G extends Game>(session: Session<G> | PlayerSession<G>, line: string): Reply {
  internalsOf(session);
  if (typeof line !== 'string') throw new GameError('invalid-command', `respond needs a string, not ${show(line)}`);
  const { parts, stop } = answerLine(session, line);
  return { text: textOf(parts), quit: stop === 'quit', understood: stop !== 'not-understood' };
}

/** As `respond`, for a front end that lays out the parts, and has `added` requests of its own. */
export function answerLine(session: PlayerSession<Game>, line: string, added: readonly Request[] = []): Outcome {
  const answer = interpret(session, line, added);
  let next = answer.next();
  while (!next.done) next = answer.next(session.dispatch(next.value));
  return next.value;
}
