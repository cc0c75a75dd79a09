import type { Game, Parsed, Tagged } from '../core/game';
import { mayBeOneCommand, type Piece, splitChain } from '../text/chain';
import { messagesOf, type Say } from '../text/messages';
import { readAmong, readCommand } from '../text/read-command';
import { dialogueOf } from '../text/replaced-parse';
import { conversationOf } from './conversation';
import { internalsOf } from './internals';
import { createRequestParser, type Request, requestsOf } from './requests';
import type { PlayerSession } from './types';

/** All that is needed to read the pieces of one line. */
export interface Reader {
  readonly session: PlayerSession;
  readonly say: Say;
  readonly dialogue: ReturnType<typeof dialogueOf>;
  /** Reads text as one command, without the dialogue. */
  parse(text: string): Parsed<Tagged>;
  parseRequest(text: string): Parsed<Request>;
}

export function createReader(session: PlayerSession, line: string, added: readonly Request[]): Reader {
  const game: Game = session.game;
  const { own } = internalsOf(session);
  function parse(text: string): Parsed<Tagged> {
    // A suggestion must not give away a hidden command. So a player's come from their `legal`, and a referee's from `parse`.
    if (!own) return readAmong(game, () => session.get().legal, text);
    const parsed = readCommand(game, own.state(), text);
    return parsed.ok || !game.rules.players?.sees ? parsed : game.parse(text);
  }
  const parseRequest = createRequestParser(requestsOf(session, added), line);
  return { session, say: messagesOf(game), dialogue: dialogueOf(game), parse, parseRequest };
}

/** Cuts a line into its commands. Only a game with a dialogue has more than one on a line. */
export function piecesOf({ session, say, dialogue, parse, parseRequest }: Reader, line: string): Piece[] {
  const whole = [{ text: line, start: 0 }];
  if (!dialogue) return whole;
  const { memory } = conversationOf(session).recall;
  // The dialogue does not know the requests, so it may not join one to a command.
  const isRequest = (text: string): boolean => mayBeOneCommand(text) && parseRequest(text).ok;
  const isInside = (before: string, separator: string, after: string): boolean =>
    (!!dialogue.continues?.(before, separator, after, memory) && ![before, after].some(isRequest)) ||
    !!dialogue.quotes?.(before, separator);
  const pieces = splitChain(line, say.joiningWords, isInside);
  const isWhole = (pieces[0]?.text ?? line) === line || parseRequest(line).ok || parse(line).ok;
  return isWhole ? whole : pieces;
}
