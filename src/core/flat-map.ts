/** A cache whose keys are flat objects. Two are the same key if they have the same fields in the same order. */
export interface FlatMap<Value> {
  get(key: object): Value | undefined;
  /** It ignores a key that is not flat, and forgets everything when it is full. */
  set(key: object, value: Value): void;
}

/** The names and values of a key's fields are a path through these. */
interface Node<Value> {
  next?: Map<unknown, Node<Value>>;
  value?: Value;
}

const MAX_KEYS = 10_000;
const MAX_FIELDS = 8;
const MAX_LENGTH = 100;

const isPlain = (value: unknown): value is object => !!value && Object.getPrototypeOf(value) === Object.prototype;
const isShort = (value: unknown): boolean => Object(value) !== value && String(value).length <= MAX_LENGTH;

/** Returns whether a value is a plain object of a few short fields, none of which is an object. */
export function isFlat(value: unknown): boolean {
  return isPlain(value) && Object.keys(value).length <= MAX_FIELDS && Object.entries(value).flat().every(isShort);
}

export function createFlatMap<Value>(): FlatMap<Value> {
  let root: Node<Value> = {};
  let size = 0;
  return {
    get(key) {
      let node = isPlain(key) ? root : undefined;
      for (const name in key) node = node?.next?.get(name)?.next?.get(key[name as never]);
      return node?.value;
    },
    set(key, value) {
      if (!isFlat(key)) return;
      if (size++ % MAX_KEYS === 0) root = {};
      let node = root;
      for (const step of Object.entries(key).flat()) {
        node.next ??= new Map();
        if (!node.next.has(step)) node.next.set(step, {});
        node = node.next.get(step) as Node<Value>;
      }
      node.value = value;
    },
  };
}
