// What an entry did to the state. A page holds only these changes, so it does not grow with the size of the state.

import { isRecord, sameJson } from '../../core/json';

export type Path = readonly (string | number)[];

/** The value at a path was replaced. Either side is absent if there was no such field. */
interface Replacement {
  readonly path: Path;
  readonly at?: undefined;
  readonly before?: unknown;
  readonly after?: unknown;
}

/** The array at a path grew or shrank: from the index `at`, the items `before` gave way to those `after`. */
interface Splice {
  readonly path: Path;
  readonly at: number;
  readonly before: readonly unknown[];
  readonly after: readonly unknown[];
}

export type Change = Replacement | Splice;

/** Returns the changes that turn one JSON value into another. Parts that the two share cost nothing. */
export function changesOf(before: unknown, after: unknown, path: Path = []): Change[] {
  if (Object.is(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) return [spliceOf(before, after, path)];
    return after.flatMap((item, i) => (item === before[i] ? [] : changesOf(before[i], item, [...path, i])));
  }
  if (!isRecord(before) || !isRecord(after)) return [{ path, before, after }];
  const keys = Object.keys({ ...before, ...after });
  return keys.flatMap((key) => changesOf(fieldOf(before, key), fieldOf(after, key), [...path, key]));
}

function spliceOf(before: readonly unknown[], after: readonly unknown[], path: Path): Splice {
  const shared = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < shared && sameJson(before[at], after[at])) at++;
  while (at + tail < shared && sameJson(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return { path, at, before: before.slice(at, before.length - tail), after: after.slice(at, after.length - tail) };
}

function fieldOf(record: Readonly<Record<string, unknown>>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Returns a value with a change made to it. The value itself stays as it was. */
export function withChange(value: unknown, change: Change, depth = 0): unknown {
  const key = change.path[depth];
  if (key === undefined) {
    if (change.at === undefined) return change.after;
    const items = value as readonly unknown[];
    return items.slice(0, change.at).concat(change.after, items.slice(change.at + change.before.length));
  }
  if (isRecord(value)) return { ...value, [key]: withChange(value[key], change, depth + 1) };
  const items = [...(value as readonly unknown[])];
  items[key as number] = withChange(items[key as number], change, depth + 1);
  return items;
}

/** Returns a change as one line, such as `state.hands.1, at 2: [7] → []`. */
export function describeChange({ path, at, before, after }: Change): string {
  const [was, is] = [before, after].map((value) => JSON.stringify(value) ?? 'nothing');
  if (path.length === 0) return `state: ${is}`;
  return `state.${path.join('.')}${at === undefined ? '' : `, at ${at}`}: ${was} → ${is}`;
}
