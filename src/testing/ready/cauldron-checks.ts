import {
  type AdventureState,
  type CauldronItem,
  type CauldronState,
  type cauldron,
  macbeth,
  score,
} from '../../cauldron/index';
import type { Step } from '../../search/claims';
import type { ReadyChecks } from '../types';

type CauldronStep = Step<typeof cauldron>;

const ids = macbeth.items.map(({ id }) => id);
const places = new Set([...macbeth.rooms.map(({ id }) => id), 'carried']);

/** The invariants of the Cauldron, and the rare cases that a check must reach: `checkGame(cauldron, cauldronChecks)`. */
export const cauldronChecks: ReadyChecks<typeof cauldron> & {
  /** Measures progress towards a win, in any world of `createAdventure`. */
  readonly progress: (state: AdventureState) => number;
} = {
  progress,
  invariants: {
    'the score is rooms plus deposits': scoreIsTrue,
    'the score never passes 15': ({ after }) => score(after) <= 15,
    'the rooms visited are those that the player has stood in': visitsAreTrue,
    'each item is in exactly one place': placesAreTrue,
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
  },
};

/** The score alone would give no reason to pick an item up. */
function progress(state: AdventureState): number {
  return (
    score(state) + Object.values(state.items).filter((place) => place === 'carried' || place === state.goal).length
  );
}

function deposits({ items }: CauldronState): number {
  let count = 0;
  for (const id in items) if (items[id as CauldronItem] === 1) count++;
  return count;
}

function scoreIsTrue({ events, after }: CauldronStep): boolean {
  const expected = after.visited.length + deposits(after);
  for (const event of events) {
    if ((event.type === 'scoreTold' || event.type === 'won') && event.score !== expected) return false;
  }
  return score(after) === expected;
}

/** The state gives each item a real place, and the player is told of it there and nowhere else. */
function placesAreTrue({ before, events, after }: CauldronStep): boolean {
  for (const event of events) {
    if (event.type === 'inventoryListed' && !lists(event.items, after, 'carried')) return false;
    if ((event.type === 'entered' || event.type === 'looked') && !lists(event.items, after, after.room)) return false;
  }
  const { items } = after;
  if (items === before?.items) return true;
  return Object.keys(items).length === ids.length && ids.every((id) => places.has(items[id]));
}

/** Whether a list names exactly the items that are in a place. */
function lists(listed: readonly string[], { items }: CauldronState, place: number | 'carried'): boolean {
  let count = 0;
  for (const id in items) {
    if (items[id as CauldronItem] !== place) continue;
    if (!listed.includes(id)) return false;
    count++;
  }
  return count === listed.length;
}

function visitsAreTrue({ before, after: { visited, room } }: CauldronStep): boolean {
  if (!places.has(room) || !visited.includes(room)) return false;
  if (!before) return new Set(visited).size === visited.length;
  if (visited === before.visited) return true;
  const gained = before.visited.includes(room) ? 0 : 1;
  return visited.length === before.visited.length + gained && before.visited.every((old) => visited.includes(old));
}
