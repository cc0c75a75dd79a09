/** A value that lives outside React, in the shape that `useSyncExternalStore` reads. A session has this shape too. */
export interface Store<Value> {
  get(): Value;
  subscribe(listener: () => void): () => void;
}

/** A store, and the function that changes it. */
export function createStore<Value>(value: Value): [Store<Value>, (next: Value) => void] {
  const listeners = new Set<() => void>();
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  function set(next: Value): void {
    value = next;
    for (const listener of listeners) listener();
  }
  return [{ get: () => value, subscribe }, set];
}
