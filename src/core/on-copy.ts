// Runs a recipe on a deep copy of a small value, which is several times faster than immer's proxies. Each part of the
// copy remembers its original, and is swapped back for it if it did not change, so the result shares what immer's would.
import { GameError } from './error';

/** A value's size is this for each object and array in it, and 1 for each field and item. */
const PART_SIZE = 16;

/** A pack of 52 objects is within this size, and a board of 8 × 8 objects is past it. */
export const SMALL = 1300;

type Fields = Record<string, unknown>;
type List = unknown[];
type Part = Fields | List;

interface Copying {
  /** The size that may still be copied. Below 0, the copy has been given up. */
  room: number;
  /** Each copy, followed by its original. */
  readonly pairs: Part[];
  /** Where the next part probably is in `pairs`, since most are met again in the order in which they were copied. */
  next: number;
}

/** Returns what a recipe makes of a value. If the value is past `size`, or not plain data, it returns `undefined` at once. */
export function onCopy<Value>(value: Value, size: number, recipe: (copy: Value) => void): Value | undefined {
  if (!isPart(value)) return undefined;
  const copying: Copying = { room: size, pairs: [], next: 0 };
  const copy = copyPart(value, copying);
  if (copying.room < 0) return undefined;
  recipe(copy as Value);
  return share(copy, copying) as Value;
}

function isPart(value: unknown): value is Part {
  return typeof value === 'object' && value !== null;
}

// Each of these is one function with two loops, since smaller ones measured a third slower.

function copyPart(part: Part, copying: Copying): Part {
  if (Array.isArray(part)) {
    copying.room -= PART_SIZE + part.length;
    if (copying.room < 0) return part;
    // `slice` is slow on a frozen list, as those of a view are.
    const copy = [...part];
    copying.pairs.push(copy, part);
    for (let i = 0; i < copy.length; i++) {
      const item = copy[i];
      if (isPart(item)) copy[i] = copyPart(item, copying);
      // The spread has filled a hole, which `forEach` and `map` would have skipped.
      else if (item === undefined) copying.room = -1;
    }
    return copy;
  }
  copying.room = Object.getPrototypeOf(part) === Object.prototype ? copying.room - PART_SIZE : -1;
  if (copying.room < 0) return part;
  const copy: Fields = {};
  copying.pairs.push(copy, part);
  for (const key in part) {
    // To assign `__proto__` would change the prototype, and not make a field.
    copying.room = key === '__proto__' ? -1 : copying.room - 1;
    if (copying.room < 0) break;
    const field = part[key];
    copy[key] = isPart(field) ? copyPart(field, copying) : field;
  }
  return copy;
}

/** Returns a part's original if nothing in it changed. A part that the recipe made is kept, but may hold copies. */
function share(part: Part, copying: Copying): Part {
  const { pairs, next } = copying;
  const at = pairs[next] === part ? next : pairs.indexOf(part);
  // An original is met if the recipe put its parent in two places.
  if (at < 0 ? Object.isFrozen(part) : at % 2 === 1) return part;
  if (at >= 0) copying.next = at + 2;
  const original = at < 0 ? part : (pairs[at + 1] as Part);
  let isSame = at >= 0;
  if (Array.isArray(part)) {
    isSame &&= part.length === original.length;
    for (let i = 0; i < part.length; i++) {
      let item = part[i];
      if (isPart(item)) item = part[i] = share(item, copying);
      isSame &&= item === (original as List)[i];
    }
  } else {
    if (isSame && Object.getPrototypeOf(part) !== Object.prototype) {
      throw new GameError('invalid-game', 'evolve assigned to "__proto__", which sets a prototype and not a field');
    }
    for (const key in part) {
      let field = part[key];
      if (isPart(field)) field = part[key] = share(field, copying);
      isSame &&= field === (original as Fields)[key];
    }
    isSame &&= hasSameKeys(part, original);
  }
  return isSame ? original : part;
}

function hasSameKeys(copy: Part, original: Part): boolean {
  const keys = Object.keys(original);
  let count = 0;
  for (const key in copy) if (key !== keys[count++]) return false;
  return count === keys.length;
}
