import { orUndefined } from '../core/error';
import type { AnyGameState as State } from '../core/game';

export type Counter = { reads: number };

export function countRead(counter: Counter, value: number): number {
  counter.reads++;
  return value;
}

const READ_TURN = Symbol('read turn');

// All copies share this getter. With one each, or with a proxy, reading their other fields would be several times slower.
const watchedTurn = {
  enumerable: true,
  get(this: { [READ_TURN](): number }): number {
    return this[READ_TURN]();
  },
};

/** Returns a function that copies a state, and counts the reads of the copy's `turn`. */
export function createStateWatcher(counter: Counter): (state: State) => State {
  let original: State;
  let copy: Record<string, unknown>;
  return (state) => {
    if (state !== original) {
      original = state;
      copy = Object.defineProperty({}, READ_TURN, { value: () => countRead(counter, state.turn) });
      for (const name in state) {
        if (name === 'turn') Object.defineProperty(copy, name, watchedTurn);
        else copy[name] = state[name as keyof State];
      }
    }
    return copy as unknown as State;
  };
}

/** Runs code on states whose `turn` a spread does not copy. It adds up the `weight` of each read that is left. */
export function countDirectReads(run: (hide: (state: State, weight: number) => State) => unknown): number {
  let total = 0;
  orUndefined(() =>
    run(({ turn, ...rest }, weight) => {
      const get = (): number => {
        total += weight;
        return turn;
      };
      return Object.defineProperty(rest, 'turn', { get }) as State;
    }),
  );
  return total;
}

/** Stands in for the argument of `evolve`, and counts the reads and writes of its `turn`. */
export function createRecipeWatcher(): { proxy: State; reads: number; writes: number; begin(draft: State): State } {
  let draft: Record<PropertyKey, unknown>;
  // The target is a dummy, because a proxy checks each answer against its target, and that is slow on a draft.
  const proxy = new Proxy({} as State, {
    get(_, name) {
      if (name === 'turn') watcher.reads++;
      return draft[name];
    },
    set(_, name, value) {
      if (name === 'turn') watcher.writes++;
      draft[name] = value;
      return true;
    },
    ownKeys() {
      // A spread lists the fields and then reads each. That passes the turn on, as a write does.
      watcher.writes++;
      return Reflect.ownKeys(draft);
    },
    has: (_, name) => name in draft,
    deleteProperty: (_, name) => delete draft[name],
    getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(draft, name),
  });
  const watcher = {
    proxy,
    reads: 0,
    writes: 0,
    begin(next: State): State {
      draft = next as unknown as typeof draft;
      watcher.reads = watcher.writes = 0;
      return proxy;
    },
  };
  return watcher;
}
