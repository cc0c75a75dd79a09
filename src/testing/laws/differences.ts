import { shorten, show } from '../../core/error';
import { isRecord, sameJson } from '../../core/json';

/** A place in which two values differ, such as `state.hands.1`, and what each has there. */
export type Difference = readonly [path: string, first: unknown, second: unknown];

export function differencesOf(path: string, first: unknown, second: unknown): Difference[] {
  if (sameJson(first, second)) return [];
  if (Array.isArray(first) && Array.isArray(second) && first.length === second.length) {
    return first.flatMap((item, i) => differencesOf(`${path}.${i}`, item, second[i]));
  }
  if (!isRecord(first) || !isRecord(second)) return [[path, first, second]];
  return Object.keys({ ...first, ...second }).flatMap((key) =>
    differencesOf(`${path}.${key}`, first[key], second[key]),
  );
}

const MAX_SHOWN = 4;

/** Shows only where two values differ. Shown whole, long ones would be cut short before that place. */
export function showDifferences(path: string, first: unknown, second: unknown, joint = ' or '): string {
  const differences = differencesOf(path, first, second);
  const shown = differences.slice(0, MAX_SHOWN).map(([at, a, b]) => `${shorten(at)} is ${show(a)}${joint}${show(b)}`);
  return [...shown, ...(differences.length > MAX_SHOWN ? ['and more'] : [])].join('; ');
}
