type Numbers = Int32Array | Float64Array;

/** A list of numbers that grows. A typed array takes less memory than a plain one, and none of the heap. */
export interface List<Values extends Numbers> {
  push(value: number): void;
  at(index: number): number;
  size(): number;
  bytes(): number;
  all(): Values;
}

export function createList<Values extends Numbers>(Type: new (length: number) => Values, first?: number): List<Values> {
  let values = new Type(256);
  let size = 0;
  function push(value: number): void {
    if (size === values.length) values = grown(values, size + 1);
    values[size++] = value;
  }
  if (first !== undefined) push(first);
  return {
    push,
    at: (index) => values[index] as number,
    size: () => size,
    bytes: () => values.byteLength,
    all: () => values.subarray(0, size) as Values,
  };
}

/** Returns a copy of an array with room for `length` numbers, and half as many again. */
export function grown<Values extends Numbers>(values: Values, length: number): Values {
  const larger = new (values.constructor as new (length: number) => Values)(Math.ceil(1.5 * length));
  larger.set(values);
  return larger;
}
