import { orUndefined } from './error';
import type { Tagged } from './game';

/** Returns whether a value is an object with named fields. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns whether a value has the shape of every command and event. */
export function isTagged(value: unknown): value is Tagged {
  return isRecord(value) && typeof value.type === 'string';
}

/** Returns whether two values would be the same after a trip through JSON, in any order of keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object') return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!sameJson(a[i], b[i])) return false;
    return true;
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  let unmatched = 0;
  for (const key in a) {
    if (a[key] === undefined) continue;
    if (!sameJson(a[key], b[key])) return false;
    unmatched++;
  }
  for (const key in b) if (b[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** Returns a value's JSON, if it has any within these limits. */
export function jsonWithin(value: unknown, length: number, levels: number): string | undefined {
  const text = nestsWithin(value, levels) && orUndefined(() => JSON.stringify(value));
  return text && text.length <= length ? text : undefined;
}

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => nestsWithin(part, levels - 1));
}

/** Returns whether two objects have the very same values in their fields. */
export function hasSameFields<Value>(copy: Value, value: Value): boolean {
  for (const key in copy) if (copy[key] !== value[key]) return false;
  return Object.keys(copy as object).length === Object.keys(value as object).length;
}

/** Returns a deep copy of plain data. Unlike `structuredClone`, it reads through the proxies of Vue and Svelte. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  return copy;
}

/** Freezes plain data at every depth. It does not look inside what is frozen already, so shared parts cost nothing. */
export function freezeJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.freeze(value);
  if (Array.isArray(value)) for (let i = 0; i < value.length; i++) freezeJson(value[i]);
  else for (const key in value) freezeJson(value[key]);
  return value;
}
