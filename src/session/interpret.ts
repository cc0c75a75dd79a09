// Answers a typed line in three stages: it is cut into pieces, every piece is tried, and only then are they played.
import type { ReadingStep } from '../core/dialogue';
import { show } from '../core/error';
import type { Tagged } from '../core/game';
import { isCheat } from '../core/legal-commands';
import type { Piece } from '../text/chain';
import { type Failure, notUnderstood, offerOf, translate } from '../text/failure';
import { carryOn, conversationOf } from './conversation';
import { internalsOf } from './internals';
import { type Outcome, type Part, saying, toldOf } from './parts';
import { asks } from './questions';
import { failureIn, type Plan, read } from './read';
import { createReader, piecesOf, type Reader } from './reader';
import type { Request } from './requests';
import type { PlayerSession } from './types';

/** It yields each command to play, must be sent back the events that its player is told, and returns the answer. */
export type Interpretation = Generator<Tagged, Outcome, readonly Tagged[]>;

/** In a game with a dialogue, a longer line is refused. */
const MAX_CHAIN_LENGTH = 10_000;

const hasText = ({ text }: Part): boolean => text !== '';

/**
 * Answers a line, and leaves the dispatching to its caller, which may store each move before it goes on, or send back a
 * refusal that it did not dispatch. `added` are the front end's own requests.
 */
export function* interpret(session: PlayerSession, line: string, added: readonly Request[] = []): Interpretation {
  const reader = createReader(session, line, added);
  if (reader.dialogue && line.length > MAX_CHAIN_LENGTH) {
    return saying(reader.say.lineTooLong(MAX_CHAIN_LENGTH), 'not-understood');
  }
  const { parts, stop } = yield* answerChain(reader, line);
  // A question that is still open is asked again.
  const { question } = conversationOf(session).recall;
  const isAsked = !question || stop === 'quit' || parts.some(({ text }) => text.endsWith(question.text));
  return { parts: isAsked ? parts : [...parts, { text: question.text }], stop };
}

function* answerChain(reader: Reader, line: string): Interpretation {
  const pieces = piecesOf(reader, line);
  const fault = pieces.length > 1 && firstFault(reader, pieces);
  if (fault) return refuseChain(reader, line, fault.piece, fault.failure);

  const parts: Part[] = [];
  let stop: Outcome['stop'];
  for (const { text, start } of pieces) {
    if (stop) return { parts: [...parts, { text: reader.say.notDone(show(line.slice(start).trim())) }], stop };
    const outcome = yield* answerPiece(reader, text);
    // A blank line sets the answer to one command apart from the one before it.
    const at = parts.some(hasText) ? outcome.parts.findIndex(hasText) : -1;
    parts.push(...outcome.parts.map((part, i) => (i === at ? { ...part, text: `\n${part.text}` } : part)));
    stop = outcome.stop;
  }
  return { parts, stop };
}

/** Tries each piece where the player stands now, and returns the first that is no command. */
function firstFault(reader: Reader, pieces: readonly Piece[]): { piece: Piece; failure: Failure } | undefined {
  let { recall, offer } = conversationOf(reader.session);
  for (const piece of pieces) {
    const meaning = read(reader, { text: piece.text, recall, offer, trial: true });
    offer = undefined;
    if ('run' in meaning) continue;
    const failure = failureIn(meaning.steps);
    if (failure && !reader.parse(piece.text).ok) return { piece, failure };
    recall = meaning.recall ?? recall;
  }
  return undefined;
}

function refuseChain({ session, say }: Reader, line: string, { text, start }: Piece, failure: Failure): Outcome {
  const mended = offerOf(failure);
  conversationOf(session).offer = mended && line.slice(0, start) + mended + line.slice(start + text.length);
  // The piece's own question is not asked, since its answer would play that piece without the others.
  const complaint = failure.reason === 'incomplete' ? '' : translate(failure, say).message;
  return { parts: [{ text: say.nothingDone(show(text)) }, { text: complaint }], stop: 'not-understood' };
}

function* answerPiece(reader: Reader, text: string): Interpretation {
  const conversation = conversationOf(reader.session);
  const { recall, offer } = conversation;
  const meaning = read(reader, { text, recall, offer, trial: false });
  if ('run' in meaning) {
    conversation.offer = undefined;
    const result = meaning.forbidden ? saying(meaning.forbidden, 'undo-forbidden') : meaning.run();
    return typeof result === 'string' ? yield* answerChain(reader, result) : result;
  }
  const isMove = meaning.steps.some((step) => 'ok' in step);
  if (isMove && !internalsOf(reader.session).mayMove()) return saying(reader.say.notYourTurn, 'not-understood');
  conversation.offer = undefined;
  if (meaning.recall) Object.assign(conversation, { last: { text, recall }, recall: meaning.recall });
  return yield* takeSteps(reader, meaning);
}

function* takeSteps(reader: Reader, { steps }: Plan): Interpretation {
  const { session, say } = reader;
  const conversation = conversationOf(session);
  const parts: Part[] = [];
  for (const [i, step] of steps.entries()) {
    const { parts: said, stop } = yield* takeStep(reader, step);
    parts.push(...said);
    if (!stop) continue;
    const left = steps.slice(i + 1);
    // A question in a step that was not reached has not been asked.
    if (left.some(asks)) conversation.recall = { memory: conversation.recall.memory };
    const commands = left.flatMap((next) => ('command' in next ? session.game.format(next.command) : []));
    return { parts: commands.length > 0 ? [...parts, { text: say.notDone(show(commands.join(', '))) }] : parts, stop };
  }
  return { parts };
}

function* takeStep({ session, say, dialogue }: Reader, step: ReadingStep<Tagged>): Interpretation {
  if ('remark' in step) return saying(step.remark, step.stop ? 'done' : undefined);
  const { game } = session;
  const conversation = conversationOf(session);
  if (!step.ok) {
    conversation.offer = offerOf(step);
    return saying(translate(step, say).message, 'not-understood');
  }
  // A spread copy may have another parser, and a house rule may have taken away a command that a dialogue gives.
  if (!game.isCommand(step.command)) return saying(translate(notUnderstood(), say).message, 'not-understood');
  if (!internalsOf(session).cheats && isCheat(game, step.command)) return saying(say.cheatForbidden, 'not-understood');

  const before = session.get();
  const events = yield step.command;
  const after = session.get();
  carryOn(conversation, before, after);
  const isSurprise = events.some((event) => event.type === 'refused' || dialogue?.interrupts?.(event));
  // The rest of the line must not be played as the next player's move.
  const hasPassed = after.toMove !== before.toMove;
  return { parts: toldOf(session, events, before.view), stop: isSurprise || hasPassed ? 'done' : undefined };
}
