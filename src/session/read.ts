// Works out what one piece of a line means. It changes nothing.
import type { Question, ReadingStep } from '../core/dialogue';
import type { Game, Parsed, Tagged } from '../core/game';
import { bestFailure, type Failure, offerOf } from '../text/failure';
import type { Say } from '../text/messages';
import { readAmong, readCommand } from '../text/read-command';
import type { dialogueOf } from '../text/replaced-parse';
import { conversationOf, type Recall } from './conversation';
import { internalsOf } from './internals';
import type { Request } from './requests';
import type { PlayerSession, Session } from './types';

/** All that is needed to read the pieces of one line. */
export interface Reader {
  readonly session: PlayerSession<Game> | Session<Game>;
  readonly say: Say;
  readonly dialogue: ReturnType<typeof dialogueOf>;
  parseRequest(text: string): Parsed<Request>;
}

/** The steps that a piece leads to, and what it leaves for the next. With no `recall`, the conversation does not change. */
interface Plan {
  readonly steps: readonly ReadingStep<Tagged>[];
  readonly recall?: Recall;
}

/** A command that is not understood is searched this far for the start of a question. */
const MAX_START_WORDS = 8;

export const asks = (step?: ReadingStep<Tagged>): step is Failure =>
  !!step && 'reason' in step && step.reason === 'incomplete';

/** Reads text as one command, without the dialogue. */
export function parse({ session }: Reader, text: string): Parsed<Tagged> {
  const { game } = session;
  // A suggestion must not give away a hidden command. So a player's come from their `legal`, and an onlooker's from `parse`.
  const { own } = internalsOf(session);
  if (!own) return readAmong(game, () => session.get().legal, text);
  const parsed = readCommand(game, own.state(), text);
  return parsed.ok || !game.rules.players?.sees ? parsed : game.parse(text);
}

/** Reads a piece as the first that fits: an answer, a command that `parse` knows, a request, or the dialogue's. */
export function read(reader: Reader, text: string, recall: Recall): Plan | Request {
  const { session, dialogue } = reader;
  const { memory, question } = recall;
  const request = reader.parseRequest(text);
  // An answer is read as the whole command that it completes, even if that leads to another question.
  const completed = question?.start && completionOf(reader, question.start, text);
  const answer = completed ? parse(reader, completed) : undefined;
  const asksMore = asks(answer) && answer.message !== question?.text && !request.ok && !parse(reader, text).ok;
  if (completed && (answer?.ok || asksMore)) return read(reader, completed, { memory: recall.memoryBefore });
  const rank = request.ok && request.command.rank;
  if (request.ok && (rank === 'first' || (rank !== 'last' && !parse(reader, text).ok))) return request.command;

  const conversation = conversationOf(session);
  const events = (): Tagged[] => (conversation.events ??= session.events());
  const context = { view: session.get().view, events, memory, question, rules: session.game.rules };
  const reading = dialogue?.read?.(text, context);
  const steps = reading?.steps ?? [parse(reader, text)];
  const failure = steps[0] && 'reason' in steps[0] ? steps[0] : undefined;
  if (failure && request.ok) return request.command;
  if (!text.trim()) return { steps };

  const asked =
    reading?.question ??
    questionOf(steps.find(asks), text) ??
    (failure && !reading ? questionIn(session.game, text, failure) : undefined);
  const next = {
    memory: reading?.memory,
    question: asked,
    memoryBefore: asked === question ? recall.memoryBefore : memory,
  };
  if (!failure || failure.reason === 'incomplete') return { steps, recall: next };

  // The piece was not understood. It may be a typo in an answer, or in a request. Neither closes a question.
  const complaint = !reading && answer?.ok === false && offerOf(answer) ? answer : bestFailure(failure, [request]);
  if (complaint === request && !asked) return { steps: [complaint] };
  return { steps: [complaint, ...steps.slice(1)], recall: question && !asked ? recall : next };
}

/**
 * Joins an answer to the start of its question: `throw` and `north` give `throw north`. So do `throw` and `n`, if the
 * game does not know `throw n`, but reads `n` as `move north`.
 */
function completionOf(reader: Reader, start: string, text: string): string {
  const { game } = reader.session;
  const own = /\s/.test(text.trim()) || parse(reader, `${start} ${text}`).ok ? undefined : parse(reader, text);
  const [verb, ...rest] = own?.ok && game.isCommand(own.command) ? game.format(own.command).split(' ') : [];
  const spelt = [start, ...rest].join(' ');
  return verb !== text.trim().toLowerCase() && rest.length > 0 && parse(reader, spelt).ok ? spelt : `${start} ${text}`;
}

function questionOf(step: ReadingStep<Tagged> | undefined, start: string): Question | undefined {
  return asks(step) ? { text: step.message, start } : undefined;
}

/** Returns the question that a line tried to answer: `throw nroth` leaves "Throw which way?" open. */
function questionIn(game: Game, text: string, failure: Failure): Question | undefined {
  const words = text.trim().split(/\s+/, MAX_START_WORDS);
  const starts = words.map((_, length) => words.slice(0, length).join(' ')).reverse();
  const questions = [offerOf(failure), ...starts].map((start) => start && questionOf(game.parse(start), start));
  return questions.find(Boolean) || undefined;
}
