// Works out what one piece of a line means. It changes nothing.
import type { ReadingStep } from '../core/dialogue';
import type { Tagged } from '../core/game';
import { sameJson } from '../core/json';
import { bestFailure, type Failure, offerOf } from '../text/failure';
import { createParser } from '../text/parser';
import { conversationOf, type Recall } from './conversation';
import { saying } from './parts';
import { asks, complete, questionIn, questionOf } from './questions';
import type { Reader } from './reader';
import type { Request } from './requests';

/** A piece of a line, and what came before it. */
export interface Turn {
  readonly text: string;
  readonly recall: Recall;
  /** The line that was just offered with "Did you mean". */
  readonly offer?: string | undefined;
  /** Whether the piece is only being tried. */
  readonly trial: boolean;
}

/** The steps that a piece leads to, and what it leaves for the next. With no `recall`, the conversation does not change. */
export interface Plan {
  readonly steps: readonly ReadingStep<Tagged>[];
  readonly recall?: Recall;
}

/** Reads a piece as the first of these that fits. */
export function read(reader: Reader, turn: Turn): Plan | Request {
  return asAnswer(reader, turn) ?? asYesOrNo(reader, turn) ?? asRequest(reader, turn) ?? asCommand(reader, turn);
}

export function failureIn(steps: readonly ReadingStep<Tagged>[]): Failure | undefined {
  return steps.find((step) => 'reason' in step);
}

/** An answer is read as the whole command that it completes, even if that leads to another question. */
function asAnswer(reader: Reader, { text, recall, trial }: Turn): Plan | Request | undefined {
  const { question, memoryBefore } = recall;
  if (!question?.start) return undefined;
  const completed = complete(reader, question.start, text);
  const parsed = reader.parse(completed);
  // A parser that asks about any ending must not trap the player.
  const asksMore =
    asks(parsed) && parsed.message !== question.text && !reader.parseRequest(text).ok && !reader.parse(text).ok;
  return parsed.ok || asksMore ? read(reader, { text: completed, recall: { memory: memoryBefore }, trial }) : undefined;
}

/** If the game knows `yes` or `no`, the word is the game's. But a letter such as `n` declines, unless it is what was offered. */
function asYesOrNo({ say, parse }: Reader, { text, offer }: Turn): Request | undefined {
  if (!offer) return undefined;
  const words = [...say.yesWords, ...say.noWords].map((word) => [word, { type: word }] as const);
  const [reply, own] = [createParser(words)(text), parse(text)];
  if (!reply.ok) return undefined;
  const word = reply.command.type;
  if (say.yesWords.includes(word)) return own.ok ? undefined : { words: [], run: () => offer };
  const declines = !own.ok || (word.length === 1 && !sameJson(own, parse(offer)));
  return declines ? { words: [], run: () => saying(say.declined, 'done') } : undefined;
}

function asRequest({ parse, parseRequest }: Reader, { text }: Turn): Request | undefined {
  const request = parseRequest(text);
  return request.ok && request.command.rank !== 'last' && !parse(text).ok ? request.command : undefined;
}

/** The dialogue reads a command, or leaves it to `parse`. If that fails, it may still be a request of the last rank. */
function asCommand(reader: Reader, turn: Turn): Plan | Request {
  const { session, dialogue } = reader;
  const { text, recall, trial } = turn;
  const { memory, question } = recall;
  const conversation = conversationOf(session);
  const events = (): Tagged[] => (conversation.events ??= session.events());
  const context = { view: session.get().view, events, memory, question, trial, rules: session.game.rules };
  const reading = dialogue?.read?.(text, context);
  const steps = reading?.steps ?? [reader.parse(text)];
  const failure = failureIn(steps.slice(0, 1));
  const request = failure && reader.parseRequest(text);
  if (request?.ok) return request.command;
  if (!text.trim()) return { steps };

  const asked =
    reading?.question ??
    questionOf(steps.find(asks), text) ??
    (failure && !reading ? questionIn(session.game, text, failure) : undefined);
  const memoryBefore = asked === question ? recall.memoryBefore : memory;
  const next = { memory: reading?.memory, question: asked, memoryBefore };
  if (!failure || failure.reason === 'incomplete') return { steps, recall: next };

  // The piece was not understood. It may be a typo in an answer, or in a request. Neither closes a question.
  const complaint = (reading ? undefined : typoInAnswer(reader, turn)) ?? bestFailure(failure, [request]);
  if (complaint === request && !asked) return { steps: [complaint] };
  return { steps: [complaint], recall: question && !asked ? recall : next };
}

function typoInAnswer(reader: Reader, { text, recall: { question } }: Turn): Failure | undefined {
  const parsed = question?.start ? reader.parse(complete(reader, question.start, text)) : undefined;
  return parsed?.ok === false && offerOf(parsed) ? parsed : undefined;
}
