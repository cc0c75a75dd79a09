// Gives equal values equal numbers. A value is stored as a tuple of the numbers of its parts, and a long list as a tree
// of such tuples, so a value that is much like an earlier one takes memory only for what differs.
import { grown } from './list';
import { createTuples } from './tuples';

export interface Numbering {
  /**
   * Returns the number of an object or an array, from 1 up. Given a `similar` one and the number that it had, it does not
   * look inside the parts that they share. It leaves out undefined fields, and the top-level field `without`.
   */
  numberOf(value: object, similar?: object, known?: number, without?: string): number;
  bytes(): number;
}

// A part is coded as twice the number of its tuple, 4n + 1 for a small integer, or 4n + 3 for any other short value.
const UNKNOWN = 0;
// A tuple begins with one of these kinds, or for an object with the code of its names.
const [ARRAY, NAMES, ENTRIES, TEXT, CHARACTERS, BLOCK] = [1, 3, 5, 7, 9, 11];
/** The most items in one tuple of a list, and the most characters in one piece of a text. */
const WIDTH = 32;
/** A longer string may be a slice that keeps a whole text in memory, so it is not held. */
const MAX_ATOM_LENGTH = 12;
const BYTES_PER_ATOM = 100;

type Items = readonly unknown[];
type Fields = Readonly<Record<string, unknown>>;
const NOTHING: Items = [];

/** With `inAnyOrder`, objects are equal whatever the order of their fields. */
export function createNumbering({ inAnyOrder = false }: { readonly inAnyOrder?: boolean } = {}): Numbering {
  const tuples = createTuples();
  const atoms = new Map<unknown, number>();
  // The tuples that are being built, the innermost last.
  let stack = new Int32Array(256);
  let top = 0;
  // Each command of a state is compared with that same state.
  let latest = { similar: undefined as unknown, fields: fieldsOf({}, undefined) };

  function open(kind: number): number {
    if (top + WIDTH >= stack.length) stack = grown(stack, top + WIDTH);
    stack[top] = kind;
    return top++;
  }

  function close(base: number): number {
    const number = tuples.numberOf(stack, base, top);
    top = base;
    return 2 * number;
  }

  /** `known` is the code of `old`, which is in the same place in the similar value. */
  function codeOf(value: unknown, old: unknown, known: number): number {
    if (typeof value === 'number' && (value << 2) >> 2 === value) return (value << 2) | 1;
    if (typeof value === 'string' && value.length > MAX_ATOM_LENGTH) return codeOfText(value, old, known);
    if (typeof value === 'object' && value !== null) return codeOfObject(value, old, known);
    const code = atoms.get(value) ?? 4 * atoms.size + 3;
    if (code > 4 * atoms.size) atoms.set(value, code);
    return code;
  }

  function codeOfText(text: string, old: unknown, known: number): number {
    if (text.length > WIDTH) return codeOfList(TEXT, piecesOf(text), piecesOf(old), known);
    const base = open(CHARACTERS);
    for (let i = 0; i < text.length; i++) stack[top++] = text.charCodeAt(i);
    return close(base);
  }

  function codeOfObject(value: object, old: unknown, known: number, isTop = false, without?: string): number {
    if (Array.isArray(value)) return codeOfList(ARRAY, value, Array.isArray(old) ? old : NOTHING, known);
    if (!isPlain(value)) return codeOfList(ENTRIES, entriesOf(value), NOTHING, UNKNOWN);
    const { names, values } = fieldsOf(value as Fields, without);
    if (known === UNKNOWN || !isPlain(old))
      return codeOfList(codeOfList(NAMES, names, NOTHING, UNKNOWN), values, NOTHING, UNKNOWN);
    const olds = old === latest.similar && isTop ? latest.fields : fieldsOf(old as Fields, without);
    const oldShape = tuples.partOf(known >> 1, 0);
    const shape = isSameList(names, olds.names) ? oldShape : codeOfList(NAMES, names, olds.names, oldShape);
    return codeOfList(shape, values, olds.values, known);
  }

  function fieldsOf(value: Fields, without: string | undefined): { names: Items; values: Items } {
    const names: string[] = [];
    const values: unknown[] = [];
    for (const name in value) {
      const field = name === without ? undefined : value[name];
      if (field === undefined) continue;
      names.push(name);
      values.push(field);
    }
    return { names, values: inAnyOrder ? names.sort().map((name) => value[name]) : values };
  }

  function codeOfList(kind: number, items: Items, olds: Items, known: number): number {
    const span = spanOf(items);
    const isAlike = olds.length > 0 && spanOf(olds) === span;
    return codeOfBlock(kind, items, olds, 0, span, isAlike ? known : UNKNOWN);
  }

  /** Codes the items from `from` on, as a tuple in which each part stands for `span` of them. */
  function codeOfBlock(kind: number, items: Items, olds: Items, from: number, span: number, known: number): number {
    const base = open(kind);
    const end = Math.min(items.length, from + span * WIDTH);
    let isSame = tuples.partOf(known >> 1, 0) === kind;
    for (let at = from; at < end; at += span) {
      const old = tuples.partOf(known >> 1, top - base);
      let part = old;
      if (span > 1) part = codeOfBlock(BLOCK, items, olds, at, span / WIDTH, old);
      else if (old === UNKNOWN || items[at] !== olds[at]) part = codeOf(items[at], old ? olds[at] : undefined, old);
      stack[top++] = part;
      isSame &&= part === old;
    }
    if (!isSame || tuples.partOf(known >> 1, top - base) !== UNKNOWN) return close(base);
    top = base;
    return known;
  }

  return {
    numberOf(value, similar, known = UNKNOWN, without) {
      if (known && similar !== latest.similar) latest = { similar, fields: fieldsOf(similar as Fields, without) };
      return codeOfObject(value, similar, 2 * known, true, without) >> 1;
    },
    bytes: () => tuples.bytes() + BYTES_PER_ATOM * atoms.size,
  };
}

/** Returns how many items each part of a list's topmost tuple stands for. */
function spanOf({ length }: Items): number {
  let span = 1;
  while (span * WIDTH < length) span *= WIDTH;
  return span;
}

function isSameList(a: Items, b: Items): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Cuts a long text into pieces. Anything else has none. */
function piecesOf(text: unknown): Items {
  if (typeof text !== 'string' || text.length <= WIDTH) return NOTHING;
  const pieces: string[] = [];
  for (let at = 0; at < text.length; at += WIDTH) pieces.push(text.slice(at, at + WIDTH));
  return pieces;
}

/** A state should be JSON, but one that holds a `Set`, a `Map` or a `Date` must not be taken for another. */
function isPlain(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !(Symbol.iterator in value) && !(value instanceof Date);
}

function entriesOf(value: object): Items {
  return [value.constructor, ...(value instanceof Date ? [value.getTime()] : (value as Iterable<unknown>))];
}
