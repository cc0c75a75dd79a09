// These stand in for a state, and report each use of its `turn`. `advanceTurn` gets past them by `watcherKey`.
import { isDraft } from 'immer';
import type { AnyGameState as State } from '../core/game';
import { type StateFold, type TurnWatcher, watcherKey } from '../core/turn';

type OnRead = (rule?: string) => void;
type Fields = Record<PropertyKey, unknown>;
type Watched = { [watcherKey]: { onRead: OnRead; real: { turn: number } } };

// All stand-ins share these accessors. With their own, or with a proxy, other fields would be several times slower.
const turn = {
  enumerable: true,
  configurable: true,
  get(this: Watched): number {
    this[watcherKey].onRead();
    return this[watcherKey].real.turn;
  },
  set(this: Watched, value: number): void {
    this[watcherKey].onRead();
    this[watcherKey].real.turn = value;
  },
};

/** Returns a copy of a plain state, whose `turn` is still the real one's. */
export function watchState(real: State, onRead: OnRead): State {
  const standIn: Fields = {};
  const lookAhead: TurnWatcher['lookAhead'] = (next) => {
    const after = next(real, (fold) => watchFold(fold, onRead));
    return after && watchState(after, onRead);
  };
  Object.defineProperty(standIn, watcherKey, { value: { standIn, real, lookAhead, onRead } });
  for (const name in real) {
    if (name === 'turn') Object.defineProperty(standIn, name, turn);
    else standIn[name] = real[name as keyof State];
  }
  return standIn as unknown as State;
}

/** Returns a fold that does the same, on stand-ins. */
export function watchFold(fold: StateFold, onRead: OnRead): StateFold {
  const onUse = (): void => onRead('evolve');
  function evolve(value: State, event: Parameters<StateFold['evolve']>[1]): unknown {
    // A plain state gets no proxy, because its recipe may call `structuredClone`, which refuses one.
    const isPlain = !isDraft(value);
    const standIn = isPlain ? watchState(value, onUse) : watchDraft(value, onUse);
    const returned: unknown = fold.evolve(standIn, event);
    if (isPlain) copyBack(standIn as unknown as Fields, value as unknown as Fields, onUse);
    return returned === standIn ? value : returned;
  }
  return { ...fold, shallow: fold.shallow, evolve };
}

function copyBack(standIn: Fields, real: Fields, onUse: () => void): void {
  // A recipe that deleted every field, to start again, has a `turn` of its own.
  if (Object.getOwnPropertyDescriptor(standIn, 'turn')?.get !== turn.get) onUse();
  for (const name in real) if (name !== 'turn' && !(name in standIn)) delete real[name];
  for (const name in standIn) if (name !== 'turn') real[name] = standIn[name];
}

function watchDraft(real: State, onUse: () => void): State {
  function touch(name: PropertyKey): State {
    // Immer's `current` and `original` get at the whole state through a symbol.
    if (name === 'turn' || typeof name === 'symbol') onUse();
    return real;
  }
  // The target is a dummy, because a proxy checks each answer against its target, and that is slow on a draft.
  const standIn: State = new Proxy({} as State, {
    get: (_, name) => (name === watcherKey ? { standIn, real } : Reflect.get(touch(name), name)),
    set: (_, name, value) => Reflect.set(touch(name), name, value),
    getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(touch(name), name),
    deleteProperty: (_, name) => Reflect.deleteProperty(touch(name), name),
    ownKeys: () => Reflect.ownKeys(real),
    has: (_, name) => name in real,
  });
  return standIn;
}
