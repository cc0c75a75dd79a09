// These stand in for a state, and report each use of its `turn`. `advanceTurn` gets past them by `watcherKey`.
import { isDraft } from 'immer';
import type { AnyGameState as State, Tagged } from '../core/game';
import { type StateFold, type TurnWatcher, watcherKey } from '../core/turn';

type OnRead = (rule?: string) => void;
type Fields = Record<PropertyKey, unknown>;
type Watched = State & { [watcherKey]: { onRead: OnRead; real: { turn: number } } };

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
export function watchState(real: State, onRead: OnRead): Watched {
  const standIn: Fields = {};
  const lookAhead: TurnWatcher['lookAhead'] = (next) => {
    const after = next(watcher.real, (fold) => watchFold(fold, onRead));
    return after && watchState(after, onRead);
  };
  const watcher = { standIn, real, lookAhead, onRead };
  Object.defineProperty(standIn, watcherKey, { value: watcher });
  for (const name in real) {
    if (name === 'turn') Object.defineProperty(standIn, name, turn);
    else standIn[name] = real[name as keyof State];
  }
  return standIn as unknown as Watched;
}

/** Returns a fold that does the same, on stand-ins. */
export function watchFold(fold: StateFold, onRead: OnRead): StateFold {
  const onUse = (): void => onRead('evolve');
  let reused: Watched | undefined;

  /** A plain state gets no proxy, because its recipe may call `structuredClone`, which refuses one. */
  function onPlain(value: State, event: Tagged): unknown {
    reused ??= watchState(value, onUse);
    // The events of one command are all applied to the same value, which the stand-in then already matches.
    if (reused[watcherKey].real !== value) copyFields(value, reused);
    reused[watcherKey].real = value;
    const returned: unknown = fold.evolve(reused, event);
    copyFields(reused, value);
    // A recipe that deleted every field, to start again, has a `turn` of its own.
    if (Object.getOwnPropertyDescriptor(reused, 'turn')?.get !== turn.get) onUse();
    return returned === reused ? value : returned;
  }

  function onDraft(value: State, event: Tagged): unknown {
    const standIn = watchDraft(value, onUse);
    const returned: unknown = fold.evolve(standIn, event);
    return returned === standIn ? value : returned;
  }
  return {
    ...fold,
    shallow: fold.shallow,
    evolve: (value, event) => (isDraft(value) ? onDraft : onPlain)(value, event),
  };
}

/** Makes one state the same as another, but for `turn`. */
function copyFields(from: object, to: object): void {
  let extra = 0;
  for (const name in from) {
    if (name !== 'turn') (to as Fields)[name] = (from as Fields)[name];
    extra--;
  }
  for (const _ in to) extra++;
  if (extra > 0) for (const name in to) if (name !== 'turn' && !(name in from)) delete (to as Fields)[name];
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
