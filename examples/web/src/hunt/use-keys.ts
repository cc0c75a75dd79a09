import { useEffect } from 'react';
import type { Direction, WumpusCommand } from 'wumpus-cauldron/wumpus';
import { isGameCovered } from '../shell/Dialog';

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
export function useKeys(onCommand: ((command: WumpusCommand) => void) | undefined): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!onCommand || event.ctrlKey || event.metaKey || event.altKey || isGameCovered()) return;
      const direction = keys[event.key.toLowerCase()];
      if (!direction) return;
      event.preventDefault();
      // A key held a moment too long would walk into a pit.
      if (!event.repeat) onCommand({ type: event.shiftKey ? 'shoot' : 'move', direction });
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onCommand]);
}
