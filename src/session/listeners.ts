import { GameError, show } from '../core/error';

/** Calls listeners with each change, in order, even if they cause changes themselves or throw. */
export interface Listeners<Value> {
  subscribe(listener: (value: Value) => void): () => void;
  /** Calls every listener with the present value. */
  notify(): void;
}

export function createListeners<Value>(current: () => Value): Listeners<Value> {
  type Subscription = { readonly listener: (value: Value) => void };
  const subscriptions = new Set<Subscription>();
  const queue: [Subscription, Value][] = [];
  let isNotifying = false;

  /** Runs `first`, then empties the queue, unless a call further up the stack is going to. */
  function flush(first?: () => void): void {
    if (isNotifying) {
      first?.();
      return;
    }
    isNotifying = true;
    const errors: unknown[] = [];
    const attempt = (action: () => void): void => {
      try {
        action();
      } catch (error) {
        errors.push(error);
      }
    };
    if (first) attempt(first);
    for (const [subscription, value] of queue) {
      if (subscriptions.has(subscription)) attempt(() => subscription.listener(value));
    }
    queue.length = 0;
    isNotifying = false;
    if (errors.length > 0) throw errors[0];
  }

  return {
    subscribe(listener) {
      if (typeof listener !== 'function') {
        throw new GameError('invalid-argument', `subscribe needs a function, not ${show(listener)}`);
      }
      const subscription = { listener };
      const unsubscribe = (): void => void subscriptions.delete(subscription);
      subscriptions.add(subscription);
      try {
        flush(() => listener(current()));
      } catch (error) {
        // The caller will never get the function that unsubscribes.
        unsubscribe();
        throw error;
      }
      return unsubscribe;
    },
    notify() {
      if (subscriptions.size === 0) return;
      const value = current();
      for (const subscription of subscriptions) queue.push([subscription, value]);
      flush();
    },
  };
}
