import { scripted } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { orUndefined } from '../../core/error';
import type { Game } from '../../core/game';
import { isRecord } from '../../core/json';
import { MAX_NESTING } from '../../log/json-values';
import type { Run } from '../script';
import { firstFault } from './law';

/** Names the first part of a value that JSON cannot hold, as in `state.seen is a Set`. */
export function jsonFault(value: unknown, path: string, depth = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (typeof value !== 'object') return `${path} is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  if (depth > MAX_NESTING) return `${path} nests without end`;
  // The prototype of a plain object has none of its own, whichever realm it comes from.
  const isPlain = Array.isArray(value) || !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
  if (!isPlain) return `${path} is a ${value.constructor?.name}`;
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    // The library treats a field that is `undefined` as absent.
    if (part === undefined && isRecord(value)) continue;
    const fault = jsonFault(part, depth < 8 ? `${path}.${key}` : path, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

/** What `initial` returns is copied before play, and the copy of a `Set`, a `Map` or a `Date` is an empty object. */
export function initialFault(game: Game, { script }: Run): string | undefined {
  const { setUp, sees } = engineOf(game);
  const events = orUndefined(() => setUp(script.options, scripted(script.deal)(0))) ?? [];
  return firstFault(['state', 'view'] as const, (name) => {
    const first = events.find((event) => name === 'state' || orUndefined(() => sees(event)));
    return first && orUndefined(() => lostInCopy(game.rules[name]?.initial(first), `${name}.initial()`));
  });
}

/** Anything else that is not JSON survives the copy, and is a fault only if the opening events leave it there. */
function lostInCopy(value: unknown, path: string): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind !== 'Object' && kind !== 'Array') return `${path} is a ${kind}`;
  return firstFault(Object.entries(value), ([key, part]) => lostInCopy(part, `${path}.${key}`));
}
