import { type CauldronState, type cauldron, macbeth, score } from '../cauldron/index';
import type { ReadyChecks, Step } from './types';

const ids = macbeth.items.map(({ id }) => id);
const rooms = new Set(macbeth.rooms.map(({ id }) => id));

/** The invariants of the Cauldron, and the rare states that a check of them must reach. */
export const cauldronChecks: ReadyChecks<typeof cauldron> = {
  // It reads nothing of this world, so it serves any adventure.
  progress: ({ visited, items, goal }) =>
    Object.values(items).reduce<number>(
      (sum, at) => sum + (at === goal ? 2 : at === 'carried' ? 1 : 0),
      visited.length,
    ),
  invariants: {
    'the score is rooms plus deposits': ({ events, after }) => {
      const due = after.visited.length + deposits(after);
      return score(after) === due && events.every((event) => !('score' in event) || event.score === due);
    },
    'the score never passes 15': ({ after }) => score(after) <= 15,
    'the rooms visited are those that the player has stood in': visitsAreTrue,
    'each item is in exactly one place': ({ events, after }) =>
      Object.keys(after.items).length === ids.length &&
      Object.values(after.items).every((place) => place === 'carried' || rooms.has(place)) &&
      events.every((event) => {
        if (event.type === 'inventoryListed') return lists(event.items, after, 'carried');
        return (event.type !== 'entered' && event.type !== 'looked') || lists(event.items, after, after.room);
      }),
    'an item moves only between the floor and the hands of the player': ({ before, after }) =>
      !before ||
      before.items === after.items ||
      ids.every((id) => {
        const [from, to] = [before.items[id], after.items[id]];
        return from === to || (from === 'carried' ? to === before.room : from === before.room && to === 'carried');
      }),
    'the game is won exactly when all five lie in room 1': ({ after }) =>
      after.status === (deposits(after) === ids.length ? 'won' : 'playing'),
    'every win scores 15': ({ after }) => after.status !== 'won' || score(after) === 15,
  },
  reaches: {
    'the player wins': ({ after }) => after.status === 'won',
    'the score gets to 15': ({ after }) => score(after) === 15,
    'a deposit is taken back': ({ before, after }) => before !== undefined && deposits(after) < deposits(before),
    'all five are carried at once': ({ after }) => ids.every((id) => after.items[id] === 'carried'),
  },
};

function deposits({ items }: CauldronState): number {
  let count = 0;
  for (const place of Object.values(items)) if (place === 1) count++;
  return count;
}

/** Whether a list names just the items that are in a place. */
function lists(listed: readonly string[], { items }: CauldronState, place: number | 'carried'): boolean {
  const there = ids.filter((id) => items[id] === place);
  return there.length === listed.length && there.every((id) => listed.includes(id));
}

function visitsAreTrue({ before, after: { visited, room } }: Step<typeof cauldron>): boolean {
  if (!rooms.has(room) || !visited.includes(room)) return false;
  if (!before) return new Set(visited).size === visited.length;
  if (visited === before.visited) return true;
  const gained = before.visited.includes(room) ? 0 : 1;
  return visited.length === before.visited.length + gained && before.visited.every((old) => visited.includes(old));
}
