// A world has too many states to search, since any item can be dropped in any room. This is a far smaller game with the
// same answers. Each of its steps stands for some real commands, and the real rules work out what they do.
//
// It does not matter where in their zone the player stands (zones.ts). An item is awkward if carrying it may be a
// hindrance (foresight.ts). Nothing is assumed of such an item: taking it, and dropping it in each kind of room, are
// steps. The other items are plain. A position is a state in which every plain item that can be had in the zone is carried.
//
// Winning. Carrying a plain item allows every change that leaving it anywhere allows, and its delivery can be put off until
// last. So a state can be won exactly if its position can, and no plain item need be left behind to win it.
//
// An item may also have to lie in the very room of an action: to be its noun or its light without being carried off, or to
// be out of the player's hands. So each command is also tried after dropping such items on the spot (`loose` in zones.ts).
//
// Dead ends. Every position is a real state, so each dead end that is found is real. Conversely, take any real route into
// a dead end. Follow it, but carry each plain item for as long as the route will use it, and then for as long as it could
// still be fetched from where the route left it. Then leave it in the worst place of that zone. That ends in a position
// that is no better, so it is a dead end too. An item can be fetched if it is not in the dark, and lies in the player's
// territory: the rooms that they could reach with no plain item, and then return to just the state that they are in. So
// items need be left only in the dark, and on leaving a zone that some step cuts off from the territory.

import { actionFor } from '../actions';
import { type Atlas, exitOf } from '../atlas';
import { answer } from '../decide';
import { after } from '../evolve';
import type { AdventureCommand as Command, AdventureState as State } from '../types';
import type { Direction } from '../world';
import { awkwardItems } from './foresight';
import { component, findRoute } from './traverse';
import { createZones, type Zone } from './zones';

/** Commands, each with the room of the zone in which to give it. */
export type Step = readonly (readonly [room: number, command: Command])[];

export interface ReducedGame {
  readonly awkward: readonly string[];
  /** The ids of the actions that were seen to happen. */
  readonly happened: ReadonlySet<string>;
  /** Rooms that a step in another zone was seen to cut off. If this grows in a search for dead ends, search again. */
  readonly atRisk: ReadonlySet<number>;
  /** Plays one real command. It returns the same state if nothing changes. */
  play(state: State, command: Command): State;
  zoneOf(state: State): Zone;
  /** Equal for two states that the rules treat alike, if the player stands in `room`. */
  keyOf(state: State, room?: number): string;
  /** The steps from a position. Those that only serve to lose plain items are included if `withDrops` is set. */
  steps(position: State, withDrops: boolean): Iterable<Step>;
  /** The position after a step. The real commands that it takes are added to `route`, if that is given. */
  apply(state: State, step: Step, route?: Command[]): State;
}

/** A place that the player never reaches. */
const AWAY = -1;

/** A state in which every plain item is `AWAY`, with what has been worked out about it. */
interface Bare {
  readonly state: State;
  next?: readonly Bare[];
  territory?: ReadonlySet<number>;
}

/** `count` is called for each step that is taken, and may throw to end a search. */
export function createReducedGame(atlas: Atlas, count: () => void): ReducedGame {
  const { rooms, ids, lights, treasures } = atlas;
  const awkward = awkwardItems(atlas);
  const plain = ids.filter((item) => !awkward.includes(item));
  const zoneOf = createZones(atlas, awkward);
  const [happened, atRisk] = [new Set<string>(), new Set<number>()];
  const carried = (state: State, items: readonly string[]): string[] =>
    items.filter((item) => state.items[item] === 'carried');

  function play(state: State, command: Command): State {
    if (state.status !== 'playing') return state;
    const events = answer(atlas, state, command);
    if (events[0]?.type === 'refused') return state;
    // `after` counts turns from 0, and every change takes a turn.
    const next = after(atlas, state, events);
    return next.turn > 0 ? next : state;
  }

  function keyOf(state: State, room?: number): string {
    if (state.status !== 'playing') return state.status;
    const places = ids.map((item) => state.items[item]);
    const untouched = awkward.filter((item) => state.untouched.includes(item));
    return `${room ?? zoneOf(state).first} ${places} ${untouched} ${state.opened} ${Object.values(state.flags ?? {})}`;
  }

  /** Walks to a room of the zone and plays a command there. If the command changes nothing, the player does not walk. */
  function playIn(state: State, room: number, command: Command, route?: Command[]): State {
    // An earlier command of the step may have sent the player elsewhere.
    if (state.room !== room && !zoneOf(state).rooms.has(room)) return state;
    const there = state.room === room ? state : { ...state, room };
    const next = play(there, command);
    if (next === there) return state;
    if (route) {
      const steps = (at: { state: number }) => zoneOf(state).rooms.get(at.state) ?? [];
      const apply = (from: number, way: Direction): number => exitOf(rooms.get(from), way)?.to ?? from;
      const ways = findRoute(state.room, { keyOf: String, steps, apply }, (at) => at === room) ?? [];
      route.push(...ways.map((direction) => ({ type: 'move', direction }) as const), command);
    }
    return next;
  }

  function apply(state: State, step: Step, route?: Command[]): State {
    count();
    for (const [room, command] of step) state = playIn(state, room, command, route);
    const zone = zoneOf(state);
    // One round may find a light for the next.
    for (let before: State | undefined; before !== state; ) {
      before = state;
      for (const item of plain) {
        const place = state.items[item];
        if (typeof place === 'number' && zone.rooms.has(place))
          state = playIn(state, place, { type: 'take', item }, route);
      }
    }
    return state;
  }

  /** The steps that drop no plain item except on the spot, each with the state that it leads to. */
  function* advances(position: State): Generator<[Step, State]> {
    const { rooms: inZone, options, places } = zoneOf(position);
    for (const { room, command, loose } of options) {
      for (const drops of waysToLeave(carried(position, loose), [room])) {
        if (drops.length > 0) count();
        const ready = drops.reduce((state, [, drop]) => play(state, drop), { ...position, room });
        if (ready.room !== room || ready.status !== 'playing') continue;
        const action = actionFor(atlas, ready, command);
        if (action && !isBare(position)) happened.add(action.id);
        const next = action || !/^(act|say)$/.test(command.type) ? play(ready, command) : ready;
        if (next !== ready && next.status !== 'lost') yield [[...drops, [room, command]], next];
      }
    }
    for (const item of awkward) {
      const place = position.items[item];
      const type = place === 'carried' ? 'drop' : 'take';
      const lyingIn = typeof place === 'number' && inZone.has(place) ? [place] : [];
      for (const room of type === 'drop' ? (places.get(item) ?? []) : lyingIn) {
        const next = playIn(position, room, { type, item });
        if (next !== position && next.status !== 'lost') yield [[[room, { type, item }]], next];
      }
    }
  }

  const isBare = (state: State): boolean => plain.length > 0 && plain.every((item) => state.items[item] === AWAY);
  const nowhere = Object.fromEntries(plain.map((item) => [item, AWAY]));
  const bares = new Map<string, Bare>();

  function bareOf(state: State): Bare {
    const key = keyOf(state);
    if (!bares.has(key)) bares.set(key, { state });
    return bares.get(key) as Bare;
  }

  function nextBares(bare: Bare): readonly Bare[] {
    count();
    // A step that moves a plain item does not count, as the player could not return to just the same state.
    bare.next ??= [...advances(bare.state)].flatMap(([, next]) =>
      next.status === 'playing' && isBare(next) ? bareOf(next) : [],
    );
    return bare.next;
  }

  function territoryOf(state: State): ReadonlySet<number> {
    const start = bareOf({ ...state, items: { ...state.items, ...nowhere } });
    if (start.territory) return start.territory;
    const circuit = component(start, nextBares);
    const territory = new Set(circuit.flatMap((bare) => [...zoneOf(bare.state).rooms.keys()]));
    for (const bare of circuit) bare.territory = territory;
    return territory;
  }

  /** Whether an item that is left in this zone might not be fetched again after the step to `next`. It adds to `atRisk`. */
  function mayCutOff(position: State, territory: ReadonlySet<number>, next: State): boolean {
    if (next.status !== 'playing') return false;
    const [zone, kept] = [zoneOf(position).rooms, territoryOf(next)];
    if (kept !== territory) for (const room of territory) if (!kept.has(room) && !zone.has(room)) atRisk.add(room);
    return !kept.has(position.room) || (!zone.has(next.room) && [...zone.keys()].some((room) => atRisk.has(room)));
  }

  function* steps(position: State, withDrops: boolean): Generator<Step> {
    if (position.status !== 'playing') return;
    const { goal, items } = position;
    const zone = zoneOf(position);
    const spare = withDrops ? carried(position, plain) : [];
    const territory = withDrops && plain.length > 0 ? territoryOf(position) : undefined;
    for (const [step, next] of advances(position)) {
      const isRisky = territory && mayCutOff(position, territory, next);
      for (const drops of waysToLeave(isRisky ? spare : [], zone.worst)) yield [...drops, ...step];
    }
    if (carried(position, lights).length === 0) {
      const dark = zone.worst.filter((room) => rooms.get(room)?.dark);
      for (const room of dark) for (const item of spare) yield [[room, { type: 'drop', item }]];
    }
    const isReady = (item: string): boolean =>
      items[item] === goal || (items[item] === 'carried' && plain.includes(item));
    if (goal && zone.rooms.has(goal) && treasures.every(isReady)) {
      yield carried(position, treasures).map((item) => [goal, { type: 'drop', item }]);
    }
  }

  return { awkward, happened, atRisk, play, zoneOf, keyOf, steps, apply };
}

/** Every way to drop some of these items in some of these places, starting with none. */
function* waysToLeave([item, ...others]: readonly string[], places: readonly number[]): Generator<Step> {
  if (item === undefined) return yield [];
  for (const drops of waysToLeave(others, places)) {
    yield drops;
    for (const place of places) yield [...drops, [place, { type: 'drop', item }]];
  }
}
