import type { ReadingStep } from '../core/dialogue';
import { GameError, show } from '../core/error';
import type { Game, Tagged } from '../core/game';
import { isCheat } from '../core/legal-commands';
import { mayBeOneCommand, type Piece, splitChain } from '../text/chain';
import { notUnderstood, offerOf, translate } from '../text/failure';
import { messagesOf } from '../text/messages';
import { dialogueOf } from '../text/replaced-parse';
import { conversationOf, play } from './conversation';
import { internalsOf } from './internals';
import { type Outcome, type Part, saying, textOf, toldOf } from './parts';
import { asks, parse, type Reader, read } from './read';
import { createRequestParser, type Request, requestsOf } from './requests';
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

/** In a game with a dialogue, a longer line is refused. */
const MAX_CHAIN_LENGTH = 10_000;

const hasText = ({ text }: Part): boolean => text !== '';

/**
 * Answers a line that a player typed, and so is a whole text front end. It plays the line's commands, or answers
 * `help`, `undo`, `redo`, `restart` or `quit`. In a game with a `dialogue`, as the built-in games have, a line may hold
 * several commands. They run in order, and stop at the first that is refused or not understood.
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
  const say = messagesOf(session.game);
  const dialogue = dialogueOf(session.game);
  if (dialogue && line.length > MAX_CHAIN_LENGTH) return saying(say.lineTooLong(MAX_CHAIN_LENGTH), 'not-understood');
  const parseRequest = createRequestParser(requestsOf(session, added), line);
  const reader = { session, say, dialogue, parseRequest };

  const parts: Part[] = [];
  let stop: Outcome['stop'];
  for (const { text, start } of piecesOf(reader, line)) {
    if (stop) {
      parts.push({ text: say.notDone(show(line.slice(start).trim())) });
      break;
    }
    const outcome = answerPiece(reader, text);
    // A blank line sets the answer to one command apart from the one before it.
    const at = parts.some(hasText) ? outcome.parts.findIndex(hasText) : -1;
    parts.push(...outcome.parts.map((part, i) => (i === at ? { ...part, text: `\n${part.text}` } : part)));
    stop = outcome.stop;
  }

  const { question } = conversationOf(session).recall;
  const isAsked = !question || stop === 'quit' || parts.some(({ text }) => text.endsWith(question.text));
  return { parts: isAsked ? parts : [...parts, { text: question.text }], stop };
}

function piecesOf(reader: Reader, line: string): Piece[] {
  const { session, say, dialogue, parseRequest } = reader;
  const unsplit = [{ text: line, start: 0 }];
  if (!dialogue) return unsplit;
  const { memory } = conversationOf(session).recall;
  // The dialogue does not know the requests, so it may not join one to a command. But `n` may be its word for north.
  const isRequest = (text: string): boolean =>
    mayBeOneCommand(text) && parseRequest(text).ok && !say.noWords.includes(text.toLowerCase());
  const pieces = splitChain(
    line,
    say.joiningWords,
    (before, separator, after) =>
      !!dialogue.quotes?.(before, separator) ||
      (!!dialogue.continues?.(before, separator, after, memory) && ![before, after].some(isRequest)),
  );
  const isWhole = (pieces[0]?.text ?? line) === line || parseRequest(line).ok || parse(reader, line).ok;
  return isWhole ? unsplit : pieces;
}

function answerPiece(reader: Reader, text: string): Outcome {
  const { session, say } = reader;
  const conversation = conversationOf(session);
  const { recall } = conversation;
  const meaning = read(reader, text, recall);
  if ('run' in meaning) {
    const result = meaning.forbidden ? saying(meaning.forbidden, 'undo-forbidden') : meaning.run();
    conversation.offer = undefined;
    return typeof result === 'string' ? answerPiece(reader, result) : result;
  }

  const isWaiting = !internalsOf(session).mayMove();
  if (isWaiting && meaning.steps.some((step) => 'ok' in step)) return saying(say.notYourTurn, 'not-understood');
  conversation.offer = undefined;
  if (meaning.recall) Object.assign(conversation, { last: { text, recall }, recall: meaning.recall });
  const parts: Part[] = [];
  for (const [i, step] of meaning.steps.entries()) {
    const { parts: said, stop } = takeStep(reader, step);
    parts.push(...said);
    if (!stop) continue;
    const left = meaning.steps.slice(i + 1);
    // A question in a step that was not reached has not been asked.
    if (left.some(asks)) conversation.recall = { memory: conversation.recall.memory };
    const commands = left.flatMap((next) => ('command' in next ? session.game.format(next.command) : []));
    return { parts: commands.length > 0 ? [...parts, { text: say.notDone(show(commands.join(', '))) }] : parts, stop };
  }
  return { parts };
}

function takeStep({ session, say, dialogue }: Reader, step: ReadingStep<Tagged>): Outcome {
  if ('remark' in step) return saying(step.remark, step.stop ? 'done' : undefined);
  const { game } = session;
  if (!step.ok) {
    conversationOf(session).offer = offerOf(step);
    return saying(translate(step, say).message, 'not-understood');
  }
  // A spread copy may have another parser, and a house rule may have taken away a command that a dialogue gives.
  if (!game.isCommand(step.command)) return saying(translate(notUnderstood(), say).message, 'not-understood');
  if (!internalsOf(session).cheats && isCheat(game, step.command)) return saying(say.cheatForbidden, 'not-understood');

  const before = session.get();
  const events = play(session, step.command);
  const isSurprise = events.some((event) => event.type === 'refused' || dialogue?.interrupts?.(event));
  // The rest of the line must not be played as the next player's move.
  const hasPassed = session.get().toMove !== before.toMove;
  return { parts: toldOf(session, events, before.view), stop: isSurprise || hasPassed ? 'done' : undefined };
}
