import { acted, actionFor, notice, sent } from './actions';
import { type Atlas, exitOf } from './atlas';
import { after, initialState } from './evolve';
import { isDark, isShut, itemsAt, keyNeeded, scene } from './scene';
import { tally, victory } from './score';
import type { AdventureCommand as Command, RuleEvent as Event, AdventureState as State } from './types';
import type { Direction, WorldAction } from './world';

export function setUp(atlas: Atlas): Event[] {
  const { start, goal, items } = atlas.world;
  const carried = items.filter(({ room }) => room === 'carried').map(({ id }) => id);
  const began: Event = {
    type: 'adventureBegan',
    room: start,
    ...(goal && { goal }),
    maxScore: atlas.maxScore,
    ...(carried.length > 0 && { carried }),
  };
  const placed = items.flatMap<Event>(({ id, room }) =>
    typeof room === 'number' ? { type: 'itemPlaced', item: id, room } : [],
  );
  return [began, ...placed, scene('entered', atlas, after(atlas, initialState(atlas, began), placed))];
}

export function decide(atlas: Atlas, state: State, command: Command): Event[] {
  const events = answer(atlas, state, command);
  return [...events, ...notice(atlas, state, events)];
}

/** The events of a command, without the one that tells how it has changed the room. */
export function answer(atlas: Atlas, state: State, command: Command): Event[] {
  if (atlas.triggers.length === 0) return ordinary(atlas, state, command);
  if (command.type === 'takeAll') return handleAll(atlas, state, 'take') ?? ordinary(atlas, state, command);
  if (command.type === 'dropAll') return handleAll(atlas, state, 'drop') ?? ordinary(atlas, state, command);
  const action = actionFor(atlas, state, command);
  return action ? perform(atlas, state, command, action) : ordinary(atlas, state, command);
}

/** Takes or drops one item after another, for as long as the player stays here. It returns nothing if none is handled. */
function handleAll(atlas: Atlas, state: State, type: 'take' | 'drop'): Event[] | undefined {
  const from = type === 'take' ? state.room : 'carried';
  if (type === 'take' && isDark(atlas, state)) {
    const groping = { type: 'act', verb: type, on: '*' } as const;
    return actionFor(atlas, state, groping) && answer(atlas, state, groping);
  }
  const events: Event[] = [];
  let now = state;
  for (const item of itemsAt(atlas, state, from)) {
    if (now.room !== state.room || now.status !== 'playing') break;
    if (now.items[item] !== from || (type === 'take' && isDark(atlas, now))) continue;
    const more = answer(atlas, now, { type, item });
    events.push(...more);
    now = after(atlas, now, more);
  }
  return events.length > 0 ? events : undefined;
}

function perform(atlas: Atlas, state: State, command: Command, action: WorldAction): Event[] {
  const { go, end } = action.do ?? {};
  const events = [acted(atlas, state, action)];
  if (go) events.push(sent(atlas, state, command, go), arrival(atlas, after(atlas, state, events), go));
  const now = after(atlas, state, events);
  if (end !== 'lost' || now.status !== 'playing') return [...events, ...victory(atlas, now, events)];
  return [...events, { type: 'lost', room: now.room, ...tally(atlas, now) }];
}

/** The events of a command that no action answers. */
export function ordinary(atlas: Atlas, state: State, command: Command): Event[] {
  switch (command.type) {
    case 'move':
      return move(atlas, state, command.direction);
    case 'take':
      return take(atlas, state, command.item);
    case 'drop':
      if (state.items[command.item] !== 'carried')
        return [{ type: 'refused', reason: 'not-carried', item: command.item }];
      return drop(atlas, state, [command.item]);
    case 'takeAll':
      return takeAll(atlas, state);
    case 'dropAll':
      return drop(atlas, state, itemsAt(atlas, state, 'carried'));
    case 'give':
      return give(atlas, state, command.item);
    case 'examine':
      return examine(atlas, state, command.item);
    case 'look':
      return [scene('looked', atlas, state)];
    case 'inventory':
      return [{ type: 'inventoryListed', items: itemsAt(atlas, state, 'carried') }];
    case 'score':
      return [{ type: 'scoreTold', ...tally(atlas, state) }];
    case 'act':
    case 'say':
      // This is no refusal, or `legal` would tell whether an action's condition holds.
      return [{ type: 'nothingHappened' }];
  }
}

function move(atlas: Atlas, state: State, direction: Direction): Event[] {
  const from = state.room;
  const exit = exitOf(atlas.rooms.get(from), direction);
  if (!exit) return [{ type: 'refused', reason: 'no-exit', direction }];
  if (isShut(atlas, state, from, direction)) return [{ type: 'refused', reason: 'locked', room: from, direction }];

  const [room, key] = [exit.to as number, keyNeeded(atlas, state, from, direction)];
  const moved = { type: 'moved', direction, room } as const;
  if (!key) return [moved, arrival(atlas, state, room)];
  const unlocked = { type: 'unlocked', room: from, direction, to: room, item: key } as const;
  return [unlocked, moved, arrival(atlas, after(atlas, state, [unlocked]), room)];
}

function arrival(atlas: Atlas, state: State, room: number): Event {
  return atlas.rooms.get(room)?.deadly
    ? { type: 'lost', room, ...tally(atlas, state) }
    : scene('entered', atlas, state, room);
}

// Darkness is tested before an item's place, so that a refusal never tells what lies unseen in a room.

function take(atlas: Atlas, state: State, item: string): Event[] {
  const { room, items } = state;
  if (items[item] === 'carried') return [{ type: 'refused', reason: 'already-carried', item }];
  if (isDark(atlas, state)) return [{ type: 'refused', reason: 'dark' }];
  if (items[item] !== room) return [{ type: 'refused', reason: 'not-here', item }];
  return [{ type: 'taken', item, room }];
}

function takeAll(atlas: Atlas, state: State): Event[] {
  const { room } = state;
  if (isDark(atlas, state)) return [{ type: 'refused', reason: 'dark' }];
  const items = itemsAt(atlas, state, room);
  if (items.length === 0) return [{ type: 'refused', reason: 'nothing-here' }];
  return items.map((item) => ({ type: 'taken', item, room }));
}

function examine(atlas: Atlas, state: State, item: string): Event[] {
  if (isDark(atlas, state)) return [{ type: 'refused', reason: 'dark' }];
  const place = state.items[item];
  if (place !== 'carried' && place !== state.room) return [{ type: 'refused', reason: 'not-here', item }];
  return [{ type: 'examined', item }];
}

function drop(atlas: Atlas, state: State, items: readonly string[]): Event[] {
  if (items.length === 0) return [{ type: 'refused', reason: 'nothing-carried' }];
  const { room, goal } = state;
  const dropped = items.map((item) => ({ type: 'dropped', item, room }) as const);
  return room === goal ? [...dropped, ...victory(atlas, after(atlas, state, dropped))] : dropped;
}

function give(atlas: Atlas, state: State, item: string): Event[] {
  const { room } = state;
  if (state.items[item] !== 'carried') return [{ type: 'refused', reason: 'not-carried', item }];
  if (isDark(atlas, state)) return [{ type: 'refused', reason: 'dark' }];
  const received = atlas.rooms.get(room)?.characters.find(({ wants }) => wants === item)?.gives;
  if (!received) return [{ type: 'refused', reason: 'not-wanted', item }];

  const traded = { type: 'traded', room, item, received } as const;
  const now = after(atlas, state, [traded]);
  return isDark(atlas, now) ? [traded, scene('looked', atlas, now)] : [traded];
}
