/** Holds values that are not in use. A value must not change its size while it is in the cache. */
export interface Cache<Value> {
  put(key: string, value: Value): void;
  /** Removes a value, and returns it. */
  take(key: string): Value | undefined;
}

/** Makes a cache that drops its oldest values while their sizes add up to more than `capacity`. It keeps the newest. */
export function createCache<Value>(capacity: number, sizeOf: (value: Value) => number): Cache<Value> {
  const values = new Map<string, Value>();
  let size = 0;

  function take(key: string): Value | undefined {
    const value = values.get(key);
    if (values.delete(key)) size -= sizeOf(value as Value);
    return value;
  }

  function put(key: string, value: Value): void {
    size += sizeOf(value);
    for (const oldest of values.keys()) {
      if (size <= capacity) break;
      take(oldest);
    }
    values.set(key, value);
  }
  return { put, take };
}
