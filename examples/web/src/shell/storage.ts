import { createStore, type Store } from './store';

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

/** Returns whether localStorage has room for this text, beside all that it holds. */
export function hasRoomFor(text: string): boolean {
  const isStored = writeText('trial', text);
  if (isStored) localStorage.removeItem(`${PREFIX}trial`);
  return isStored;
}

/** A store that is kept in localStorage as JSON, and shared by every tab. */
export interface Setting<Value> extends Store<Value> {
  /** If storage fails, the value lasts until the page closes. */
  set(value: Value): void;
  /** Changes the value only if it can be stored, and returns whether it could. */
  trySet(value: Value): boolean;
  /** Takes up a value that another tab has stored, if there is one. */
  sync(): void;
}

/** Opens a setting. `isValid` returns `false` or throws for a stored value that must not be used. */
export function createSetting<Value>(key: string, fallback: Value, isValid: (value: Value) => unknown): Setting<Value> {
  const store = createStore(fallback);
  let lastSeen: string | null = null;
  function read(): Value {
    lastSeen = readText(key);
    try {
      const value = JSON.parse(lastSeen ?? '');
      return isValid(value) ? value : fallback;
    } catch {
      return fallback;
    }
  }
  function sync(): void {
    if (readText(key) !== lastSeen) store.set(read());
  }
  function trySet(value: Value): boolean {
    const text = JSON.stringify(value);
    if (!writeText(key, text)) return false;
    lastSeen = text;
    store.set(value);
    return true;
  }
  sync();
  addEventListener('storage', sync);
  return { ...store, set: (value) => trySet(value) || store.set(value), trySet, sync };
}
