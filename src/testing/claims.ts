import { GameError, show } from '../core/error';
import type { Step } from './types';

/** Takes only a boolean for an answer: a promise would pass every time, and a forgotten `return` fail unexplained. */
export function ask(claim: (step: Step) => boolean, step: Step): boolean {
  const answer: unknown = claim(step);
  if (typeof answer === 'boolean') return answer;
  const found = answer instanceof Promise ? 'a promise' : show(answer);
  throw new GameError('invalid-argument', `a claim must return true or false, not ${found}`);
}
