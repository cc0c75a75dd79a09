// In format 2, the `entered` that follows the opening of a door lists the door's other side as locked. That is wrong, but
// logs store it, so the game still gives it. The view and the prose correct it.

import { type Atlas, exitOf, lockId, reachable } from '../atlas';
import { scene } from '../scene';
import type { AdventureState, AdventureView, RuleEvent } from '../types';
import type { Direction } from '../world';

/** The events of a command, with the room beyond a door as it was before the door opened. */
export function asStored(atlas: Atlas, before: AdventureState, events: RuleEvent[]): RuleEvent[] {
  if (events[0]?.type !== 'unlocked') return events;
  return events.map((event) => (event.type === 'entered' ? scene('entered', atlas, before, event.room) : event));
}

/** An event for the view, which knows the doors that the player has walked through from their other side. */
export function asSeen(atlas: Atlas, view: AdventureView, event: RuleEvent): RuleEvent {
  return withOpen(atlas, event, ({ to, waysBack }) =>
    waysBack.some((back) => view.rooms.find(({ room }) => room === to)?.exits[back]),
  );
}

/** An event for the prose. It does not say where the player came from, so any door that they may have used is open. */
export function asTold(atlas: Atlas, event: RuleEvent): RuleEvent {
  const { start } = atlas.world;
  if (event.type === 'entered' && event.firstVisit && event.room === start) return event;
  return withOpen(
    atlas,
    event,
    ({ lock, to, waysBack }) => waysBack.length > 0 && reachable(atlas, start, lock).has(to),
  );
}

/** An exit's lock, the room beyond it, and the ways back from there that share the lock. */
interface Door {
  readonly lock: string | undefined;
  readonly to: number;
  readonly waysBack: readonly Direction[];
}

function withOpen({ rooms }: Atlas, event: RuleEvent, isOpen: (door: Door) => boolean): RuleEvent {
  if (event.type !== 'entered' || !event.locked) return event;
  const locked = event.locked.filter((way) => {
    const exit = exitOf(rooms.get(event.room), way);
    const [lock, to] = [lockId(event.room, exit), exit?.to ?? 0];
    const beyond = rooms.get(to);
    return !isOpen({
      lock,
      to,
      waysBack: beyond?.ways.filter((back) => lockId(to, exitOf(beyond, back)) === lock) ?? [],
    });
  });
  return { ...event, locked };
}
