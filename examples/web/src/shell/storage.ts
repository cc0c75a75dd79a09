import { createStore, type WritableStore } from './store';

const PREFIX = 'wumpus-cauldron:';

/** Reads from localStorage. Blocked storage reads as empty. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Writes to localStorage. Returns `false` if it is full or blocked. */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A store that is kept in localStorage as JSON, and shared by every tab. If storage fails, it lasts until the page
 * closes. `isValid` returns `false` or throws for a stored value that must not be used.
 */
export function createSetting<Value>(
  key: string,
  fallback: Value,
  isValid: (value: Value) => unknown,
): WritableStore<Value> {
  function read(): Value {
    try {
      const value = JSON.parse(readText(key) ?? '');
      return isValid(value) ? value : fallback;
    } catch {
      return fallback;
    }
  }
  const store = createStore(read());
  addEventListener('storage', (event) => event.key === PREFIX + key && store.set(read()));
  return {
    ...store,
    set(value) {
      writeText(key, JSON.stringify(value));
      store.set(value);
    },
  };
}
