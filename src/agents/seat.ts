// A seat gives the snapshots that a session would. Agents never rewind, so it needs no history, and it does no work for
// a field that the agent does not read.
import { engineOf } from '../core/engine';
import type { AnyGameState, Game, Tagged } from '../core/game';
import { copyJson, freezeJson } from '../core/json';
import { legalWithoutCheats } from '../core/legal-commands';
import { notices } from '../core/players';
import { narrateAll } from '../log/timeline';
import type { PlayEntry } from '../log/types';
import type { Snapshot } from '../session/types';

/** What one player knows of a game that agents are playing. */
export interface Seat {
  /** Must be called after each entry but the opening, with the states before and after it. */
  follow(before: AnyGameState, after: AnyGameState): void;
  /** Returns what the player is shown when it is their move in this state. */
  snapshot(state: AnyGameState): Snapshot;
  /** Returns all the events that the player has seen. */
  events(): Tagged[];
  view(): unknown;
}

const lazyFields = ['view', 'events', 'text', 'legal'] as const;
type LazyField = (typeof lazyFields)[number];

const source = Symbol('source');

// The getters are a snapshot's own, so that a spread or JSON copies them. All snapshots share them, which keeps those quick.
const [viewField, eventsField, textField, legalField] = lazyFields.map((field) => ({
  enumerable: true,
  get(this: { readonly [source]: (field: LazyField) => unknown }): unknown {
    return this[source](field);
  },
})) as [PropertyDescriptor, PropertyDescriptor, PropertyDescriptor, PropertyDescriptor];

/** Makes the seat of one of several players, or with no `player`, of the only player or an onlooker. */
export function createSeat(game: Game, entries: readonly PlayEntry[], player?: number): Seat {
  const engine = engineOf(game);
  const { sees } = engine;
  const seen = (events: readonly Tagged[]): Tagged[] => events.filter((event) => sees(event, player)).map(copyJson);
  let projection: typeof engine.view | undefined;
  let [view, applied]: [unknown, number] = [undefined, 0];
  let seq = 0;

  function viewAfter(length: number): unknown {
    projection ??= player === undefined ? engine.view : engine.viewOf(player);
    // An agent may read a snapshot that it has kept from an earlier move.
    if (length < applied) [view, applied] = [undefined, 0];
    for (; applied < length; applied++) view = projection.next(view, (entries[applied] as PlayEntry).events);
    return view;
  }

  function snapshot(state: AnyGameState): Snapshot {
    const { length } = entries;
    const known: { [Field in LazyField]?: unknown } = {};
    function work(field: LazyField): unknown {
      if (field === 'view') return freezeJson(viewAfter(length));
      if (field === 'text') return narrateAll(game, read('events') as Tagged[], player);
      if (field === 'legal') return legalWithoutCheats(game, state);
      // The last entry handed the move to this player, or else was their own. Only they are told of its refusal.
      const { events } = entries[length - 1] as PlayEntry;
      return player !== undefined && events[0]?.type === 'refused' ? [copyJson(events[0])] : seen(events);
    }
    function read(field: LazyField): unknown {
      known[field] ??= work(field);
      return known[field];
    }
    const shown = { seq, canUndo: false, canRedo: false } as { -readonly [Key in keyof Snapshot]: Snapshot[Key] };
    if (player !== undefined) shown.toMove = player;
    Object.defineProperty(shown, 'view', viewField);
    Object.defineProperty(shown, 'events', eventsField);
    Object.defineProperty(shown, 'text', textField);
    Object.defineProperty(shown, 'legal', legalField);
    return Object.defineProperty(shown, source, { value: read });
  }

  return {
    follow(before, after) {
      if (player === undefined || notices(game, player, before, (entries.at(-1) as PlayEntry).events, after)) seq++;
    },
    snapshot,
    events: () => entries.flatMap(({ events }) => seen(events)),
    view: () => viewAfter(entries.length),
  };
}
