import type { AnyGameState } from '../core/game';

/** Returns the key of a state. It is quicker if it is also given the state before, with which it shares most parts. */
export type StateKey = (state: AnyGameState, before?: AnyGameState) => string;

/**
 * Makes keys that are equal only for equal states, or, with `withoutTurn`, for states that differ only in `turn`. A key
 * is a short string with a number for the value of each field, so keys from two such functions cannot be compared.
 */
export function createStateKey({ withoutTurn }: { readonly withoutTurn: boolean }): StateKey {
  const fields = new Map<string, { numbers: Map<unknown, number>; shared?: unknown; sharedNumber: number }>();
  let count = 0;

  function numberOf(name: string, value: unknown, previous: unknown): number {
    let field = fields.get(name);
    if (!field) {
      field = { numbers: new Map(), shared: undefined, sharedNumber: 0 };
      fields.set(name, field);
    }
    if (value === field.shared) return field.sharedNumber;
    const content = typeof value === 'number' || typeof value === 'boolean' ? value : toText(value);
    let number = field.numbers.get(content);
    if (number === undefined) {
      number = count++;
      field.numbers.set(content, number);
    }
    if (value === previous) {
      field.shared = value;
      field.sharedNumber = number;
    }
    return number;
  }

  return (state, before) => {
    const digits: number[] = [];
    for (const key in state) {
      const name = key as keyof AnyGameState;
      const value = state[name];
      if (value === undefined || (withoutTurn && name === 'turn')) continue;
      // The number is written in base 128, with 128 added to each digit but the last.
      let number = numberOf(name, value, before?.[name]);
      for (; number >= 128; number >>= 7) digits.push(128 + (number % 128));
      digits.push(number);
    }
    return String.fromCharCode(...digits);
  };
}

/** Writes a value as JSON, except that it tells apart the values that JSON writes as `{}` or `null`. */
function toText(value: unknown): string {
  const text = JSON.stringify(value) ?? '';
  if (!text.includes('{}') && !text.includes('null')) return text;
  return JSON.stringify(value, (_, part) => {
    if (part instanceof Set || part instanceof Map) return { '\0entries': [...part] };
    return typeof part === 'number' && !Number.isFinite(part) ? `\0${part}` : part;
  });
}
