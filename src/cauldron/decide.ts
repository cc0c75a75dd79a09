import { type Atlas, directions } from './atlas';
import { score } from './score';
import type { AdventureEvent, CauldronCommand, CauldronState, Direction, Scene } from './types';

type State = CauldronState<string>;

export function setUp(atlas: Atlas): AdventureEvent[] {
  const { start, goal, items } = atlas.world;
  const placed = { items: Object.fromEntries(items.map(({ id, room }) => [id, room])), untouched: atlas.ids };
  return [
    { type: 'adventureBegan', room: start, goal, maxScore: atlas.maxScore },
    ...items.map(({ id, room }) => ({ type: 'itemPlaced', item: id, room }) as const),
    { type: 'entered', ...scene(atlas, placed, start, true) },
  ];
}

export function decide(atlas: Atlas, state: State, command: CauldronCommand<string>): AdventureEvent[] {
  switch (command.type) {
    case 'move':
      return move(atlas, state, command.direction);
    case 'take':
      if (state.items[command.item] === 'carried')
        return [{ type: 'refused', reason: 'already-carried', item: command.item }];
      if (state.items[command.item] !== state.room)
        return [{ type: 'refused', reason: 'not-here', item: command.item }];
      return take(state, [command.item]);
    case 'drop':
      if (state.items[command.item] !== 'carried')
        return [{ type: 'refused', reason: 'not-carried', item: command.item }];
      return drop(atlas, state, [command.item]);
    case 'takeAll':
      return take(state, itemsAt(atlas, state, state.room));
    case 'dropAll':
      return drop(atlas, state, itemsAt(atlas, state, 'carried'));
    case 'examine':
      return examine(state, command.item);
    case 'look':
      return [{ type: 'looked', ...scene(atlas, state, state.room, state.firstVisit) }];
    case 'inventory':
      return [{ type: 'inventoryListed', items: itemsAt(atlas, state, 'carried') }];
    case 'score':
      return [{ type: 'scoreTold', score: score(state), maxScore: atlas.maxScore }];
  }
}

function move(atlas: Atlas, state: State, direction: Direction): AdventureEvent[] {
  const room = atlas.rooms.get(state.room)?.exits[direction];
  if (room === undefined) return [{ type: 'refused', reason: 'no-exit', direction }];
  return [
    { type: 'moved', direction, room },
    { type: 'entered', ...scene(atlas, state, room, !state.visited.includes(room)) },
  ];
}

function take({ room }: State, items: readonly string[]): AdventureEvent[] {
  if (items.length === 0) return [{ type: 'refused', reason: 'nothing-here' }];
  return items.map((item) => ({ type: 'taken', item, room }));
}

function drop(atlas: Atlas, state: State, items: readonly string[]): AdventureEvent[] {
  if (items.length === 0) return [{ type: 'refused', reason: 'nothing-carried' }];
  const { room, goal } = state;
  const dropped = items.map((item) => ({ type: 'dropped', item, room }) as const);
  const wins = room === goal && itemsAt(atlas, state, goal).length + items.length === atlas.ids.length;
  return wins ? [...dropped, { type: 'won', score: score(state) + items.length, maxScore: atlas.maxScore }] : dropped;
}

function examine(state: State, item: string): AdventureEvent[] {
  const place = state.items[item];
  if (place !== 'carried' && place !== state.room) return [{ type: 'refused', reason: 'not-here', item }];
  return [{ type: 'examined', item }];
}

function scene(
  atlas: Atlas,
  state: Pick<State, 'items' | 'untouched'>,
  room: number,
  firstVisit: boolean,
): Scene<string> {
  const corridors = atlas.rooms.get(room)?.exits;
  const exits = directions.filter((direction) => corridors?.[direction] !== undefined);
  const items = itemsAt(atlas, state, room);
  return { room, firstVisit, exits, items, untouched: items.filter((item) => state.untouched.includes(item)) };
}

function itemsAt(atlas: Atlas, { items }: Pick<State, 'items'>, place: number | 'carried'): string[] {
  return atlas.ids.filter((item) => items[item] === place);
}
