import type { Direction, WumpusCommand } from 'wumpus-cauldron/wumpus';

const keys: Record<string, Direction> = {
  i: 'north',
  j: 'west',
  l: 'east',
  m: 'south',
  arrowup: 'north',
  arrowleft: 'west',
  arrowright: 'east',
  arrowdown: 'south',
};

/** Walks on `i j l m` and the arrow keys, and shoots with Shift. Caps Lock does not shoot, as it is often left on. */
export function playKey(event: KeyboardEvent, play: (command: WumpusCommand) => void): void {
  const direction = keys[event.key.toLowerCase()];
  if (!direction) return;
  event.preventDefault();
  // A key held a moment too long would walk into a pit.
  if (!event.repeat) play({ type: event.shiftKey ? 'shoot' : 'move', direction });
}
