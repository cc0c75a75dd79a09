// Runs a recipe on a deep copy of a small value, which is several times faster than immer's proxies. Each part of the
// copy remembers its original, and is swapped back for it if it did not change, so the result shares what immer's would.

/** A value's size is this for each object and array in it, and 1 for each field and item. */
const PART_SIZE = 16;

/** A pack of 52 objects is within this size, and a board of 8 × 8 objects is past it. */
export const SMALL = 1300;

type Part = Record<string, unknown> | unknown[];

interface Copying {
  /** The size that may still be copied. Below 0, the copy has been given up. */
  room: number;
  readonly copies: Part[];
  readonly originals: Part[];
  /** Where the next part probably is in `copies`, since most are met again in the order in which they were copied. */
  next: number;
}

/** Returns what a recipe makes of a value. If the value is past `size`, or not plain data, it returns `undefined` at once. */
export function onCopy<Value>(value: Value, size: number, recipe: (copy: Value) => void): Value | undefined {
  if (!isPart(value)) return undefined;
  const copying: Copying = { room: size, copies: [], originals: [], next: 0 };
  const copy = copyPart(value, copying);
  if (copying.room < 0) return undefined;
  recipe(copy as Value);
  return share(copy, copying) as Value;
}

function isPart(value: unknown): value is Part {
  return typeof value === 'object' && value !== null;
}

function copyPart(part: Part, copying: Copying): Part {
  const isList = Array.isArray(part);
  copying.room -= isList ? PART_SIZE + part.length : PART_SIZE;
  if (!isList && Object.getPrototypeOf(part) !== Object.prototype) copying.room = -1;
  if (copying.room < 0) return part;
  const copy: Part = isList ? [...part] : {};
  copying.copies.push(copy);
  copying.originals.push(part);
  if (Array.isArray(copy)) {
    for (let i = 0; i < copy.length && copying.room >= 0; i++) {
      const item = copy[i];
      if (isPart(item)) copy[i] = copyPart(item, copying);
    }
    return copy;
  }
  for (const key in part) {
    // To assign `__proto__` would change the prototype, and not make a field.
    if (key === '__proto__') copying.room = 0;
    if (--copying.room < 0) break;
    const field = part[key as never];
    copy[key] = isPart(field) ? copyPart(field, copying) : field;
  }
  return copy;
}

/** Returns a part's original if nothing in it changed. A part that the recipe made is kept, but may hold copies. */
function share(part: Part, copying: Copying): Part {
  const at = copying.copies[copying.next] === part ? copying.next : copying.copies.indexOf(part);
  if (at >= 0) copying.next = at + 1;
  else if (Object.isFrozen(part)) return part;
  if (Array.isArray(part)) {
    for (let i = 0; i < part.length; i++) {
      const item = part[i];
      const shared = isPart(item) && share(item, copying);
      if (shared && shared !== item) part[i] = shared;
    }
  } else {
    for (const key in part) {
      const field = part[key];
      const shared = isPart(field) && share(field, copying);
      if (shared && shared !== field) part[key] = shared;
    }
  }
  const original = at >= 0 && (copying.originals[at] as Part);
  return original && isUnchanged(part, original) ? original : part;
}

function isUnchanged(copy: Part, original: Part): boolean {
  if (Array.isArray(copy)) {
    if (copy.length !== original.length) return false;
    for (let i = 0; i < copy.length; i++) if (!Object.is(copy[i], original[i as never])) return false;
    return true;
  }
  const keys = Object.keys(original);
  let count = 0;
  for (const key in copy) if (key !== keys[count++] || !Object.is(copy[key], original[key as never])) return false;
  return count === keys.length;
}
