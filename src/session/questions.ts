// A command that lacks words asks a question, and the next line may answer it.
import type { Question, ReadingStep } from '../core/dialogue';
import type { Game, Tagged } from '../core/game';
import { type Failure, offerOf } from '../text/failure';
import type { Reader } from './reader';

/** A command that is not understood is searched this far for the start of a question. */
const MAX_START_WORDS = 8;

export const asks = (step?: ReadingStep<Tagged>): step is Failure =>
  !!step && 'reason' in step && step.reason === 'incomplete';

/** Returns the question that a step asks, if any. `start` is the text that led to it. */
export function questionOf(step: ReadingStep<Tagged> | undefined, start: string): Question | undefined {
  return asks(step) ? { text: step.message, start } : undefined;
}

/** Returns the question that a line tried to answer: `throw nroth` leaves "Throw which way?" open. */
export function questionIn(game: Game, text: string, failure: Failure): Question | undefined {
  const words = text.trim().split(/\s+/, MAX_START_WORDS);
  const starts = words.map((_, length) => words.slice(0, length).join(' ')).reverse();
  const questions = [offerOf(failure), ...starts].map((start) => start && questionOf(game.parse(start), start));
  return questions.find(Boolean) || undefined;
}

/**
 * Joins an answer to the start of its question: `throw` and `north` give `throw north`. So do `throw` and `n`, if the
 * game does not know `throw n`, but reads `n` as `move north`.
 */
export function complete({ session: { game }, parse }: Reader, start: string, text: string): string {
  const joined = `${start} ${text}`;
  if (/\s/.test(text.trim()) || parse(joined).ok) return joined;
  const alone = parse(text);
  const [verb, ...rest] = alone.ok && game.isCommand(alone.command) ? game.format(alone.command).split(' ') : [];
  const spelt = [start, ...rest].join(' ');
  return verb !== text.trim().toLowerCase() && rest.length > 0 && parse(spelt).ok ? spelt : joined;
}
