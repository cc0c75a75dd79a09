import { advanceTurn, type Draft, GameError } from '../define/index';
import { type Atlas, lockId } from './atlas';
import type { AdventureState, RuleEvent } from './types';
import type { Effects } from './world';

export const MAX_FLAG = 100;

export function initialState({ world: { flags }, ids, treasures }: Atlas, first: RuleEvent): AdventureState {
  const { room, goal, carried = [] } = opening(first);
  const tools = ids.filter((item) => !treasures.includes(item));
  return {
    room,
    firstVisit: true,
    visited: [],
    items: Object.fromEntries(carried.map((item) => [item, 'carried'])),
    untouched: [],
    ...(goal && { goal }),
    turn: 0,
    status: 'playing',
    ...(tools.length > 0 && { tools }),
    ...(flags && { flags: { ...flags } }),
  };
}

export function opening(first: RuleEvent): RuleEvent & { type: 'adventureBegan' } {
  if (first.type === 'adventureBegan') return first;
  throw new GameError('invalid-events', `an adventure begins with "adventureBegan", not "${first.type}"`);
}

/** This recipe is shallow, so it only assigns the state's own fields. */
export function evolve(atlas: Atlas, state: Draft<AdventureState>, event: RuleEvent): void {
  switch (event.type) {
    case 'itemPlaced':
      state.items = { ...state.items, [event.item]: event.room };
      state.untouched = [...state.untouched, event.item];
      break;
    case 'moved':
      state.room = event.room;
      advanceTurn(state);
      break;
    case 'entered':
      state.firstVisit = event.firstVisit;
      // Sorted, so that two routes through the same rooms end in the same state.
      if (event.firstVisit) state.visited = [...state.visited, event.room].sort((a, b) => a - b);
      break;
    case 'taken':
    case 'dropped':
      put(state, event.item, event.type === 'taken' ? 'carried' : event.room);
      advanceTurn(state);
      break;
    case 'unlocked': {
      const lock = lockId(event.room, { to: event.to, needs: event.item }) as string;
      state.opened = [...(state.opened ?? []), lock].sort();
      break;
    }
    case 'traded':
      put(state, event.item, null);
      put(state, event.received, 'carried');
      advanceTurn(state);
      break;
    case 'acted': {
      const effects = atlas.actions.get(event.action)?.do;
      if (effects) apply(state, effects);
      if (event.points > 0) state.points = { ...state.points, [event.action]: event.points };
      break;
    }
    case 'sent':
      state.room = event.room;
      break;
    case 'won':
    case 'lost':
      state.status = event.type;
      break;
    default:
      event.type satisfies
        | 'adventureBegan'
        | 'looked'
        | 'examined'
        | 'inventoryListed'
        | 'scoreTold'
        | 'refused'
        | 'noticed'
        | 'nothingHappened';
  }
}

/** Events do not spell these changes out, as they would tell the player of flags, and of items out of sight. */
function apply(state: Draft<AdventureState>, { set, add = {}, put: places = {} }: Effects): void {
  if (state.flags) {
    const flags = { ...state.flags, ...set };
    for (const [flag, n] of Object.entries(add)) flags[flag] = Math.max(0, Math.min(MAX_FLAG, (flags[flag] ?? 0) + n));
    state.flags = flags;
  }
  for (const [item, place] of Object.entries(places)) put(state, item, place === 'here' ? state.room : place);
  advanceTurn(state);
}

function put(state: Draft<AdventureState>, item: string, place: number | 'carried' | null | undefined): void {
  if (place) state.items = { ...state.items, [item]: place };
  else state.items = Object.fromEntries(Object.entries(state.items).filter(([id]) => id !== item));
  if (state.untouched.includes(item)) state.untouched = state.untouched.filter((id) => id !== item);
}

/**
 * The state after some events. Its `turn` counts only their turns: a search is exact only if the rules never read `turn`,
 * and a spread would read it.
 */
export function after(atlas: Atlas, state: AdventureState, events: readonly RuleEvent[]): AdventureState {
  const { room, firstVisit, visited, items, untouched, goal, status, tools, opened, flags, points } = state;
  const next = { room, firstVisit, visited, items, untouched, goal, turn: 0, status, tools, opened, flags, points };
  for (const event of events) evolve(atlas, next as Draft<AdventureState>, event);
  return next as AdventureState;
}
