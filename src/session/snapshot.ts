import type { AnyGameState, Game, Tagged } from '../core/game';
import { freezeJson } from '../core/json';
import { toMove } from '../core/players';
import type { Position } from '../log/history';
import { narrateAll } from '../log/timeline';
import type { Snapshot } from './types';

// A snapshot keeps its reader under this key. A private field would be out of reach behind a proxy of Vue or Svelte.
const source = Symbol('source');
type Lazy = { readonly [source]: (field: 'text' | 'legal') => unknown };

// All snapshots share these getters. With getters of its own, each would be a slow object that is costly to collect.
const [textField, legalField] = (['text', 'legal'] as const).map((field) => ({
  enumerable: true,
  configurable: true,
  get(this: Lazy): unknown {
    return this[source](field);
  },
})) as [PropertyDescriptor, PropertyDescriptor];

/** Makes the snapshot of an entry. `text` and `legal` are worked out when first read. Without `listLegal`, none is legal. */
export function createSnapshot(
  game: Game,
  player: number | undefined,
  { state, view }: Position,
  listLegal: ((state: AnyGameState) => readonly Tagged[]) | undefined,
  { seq, events, canUndo, canRedo }: Pick<Snapshot, 'seq' | 'events' | 'canUndo' | 'canRedo'>,
): Snapshot<Game> {
  let text: string | undefined;
  let legal: readonly Tagged[] | undefined;
  function read(field: 'text' | 'legal'): unknown {
    if (field === 'text') text ??= narrateAll(game, events, player);
    else legal ??= listLegal?.(state) ?? [];
    return field === 'text' ? text : legal;
  }
  // Later views share most of this one, so a change to it would spoil them.
  const snapshot = { seq, view: freezeJson(view), events } as { -readonly [Key in keyof Snapshot]: Snapshot[Key] };
  Object.defineProperty(snapshot, 'text', textField);
  Object.defineProperty(snapshot, 'legal', legalField);
  snapshot.canUndo = canUndo;
  snapshot.canRedo = canRedo;
  if (game.rules.players && state.status === 'playing') snapshot.toMove = toMove(game, state);
  return Object.defineProperty(snapshot, source, { value: read });
}
