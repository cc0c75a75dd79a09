import { GameError, show } from '../core/error';
import type { Claims, Step } from './types';

export function listOf(claims: Claims = {}): { readonly name: string; readonly holds: Claims[string] }[] {
  return Object.entries(claims).map(([name, holds]) => ({ name, holds }));
}

/** Takes only a boolean for an answer: a promise would pass every time, and a forgotten `return` fail unexplained. */
export function ask(claim: Claims[string], step: Step): boolean {
  const answer: unknown = claim(step);
  if (typeof answer === 'boolean') return answer;
  const found = answer instanceof Promise ? 'a promise' : show(answer);
  throw new GameError('invalid-argument', `a claim must return true or false, not ${found}`);
}
