import type { AnyGameState as State } from '../core/game';
import type { Key } from './graph';
import { createNumbering, type Numbering } from './numbering';

/**
 * Makes keys that are equal only for equal states, or, with `withoutTurn`, for states that differ only in `turn`. Keys
 * from two such functions cannot be compared.
 */
export function createStateKey(
  { withoutTurn }: { readonly withoutTurn: boolean },
  { numberOf }: Numbering = createNumbering(),
): Key<State> {
  const without = withoutTurn ? 'turn' : undefined;
  return (state, before, keyBefore) => numberOf(state, before, keyBefore, without);
}
