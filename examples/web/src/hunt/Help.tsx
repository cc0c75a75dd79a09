import type { ReactNode } from 'react';
import { Dialog } from '../shell/Dialog';

/** Which way each key goes. */
export function Keys(): ReactNode {
  return (
    <>
      Walk with <kbd>i</kbd> north, <kbd>j</kbd> west, <kbd>l</kbd> east, <kbd>m</kbd> south, or the arrow keys. Hold{' '}
      <kbd>Shift</kbd> to shoot.
    </>
  );
}

/** The rules of the hunt. */
export function Help({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="How to hunt" onClose={onClose}>
      <ul>
        <li>“Near” means one room north, south, east or west. A warning never says which.</li>
        <li>A stench means that the Wumpus is near. Shoot into its room to win. Walk in, and it eats you.</li>
        <li>A draft means that a pit is near. Walk in, and you fall for ever.</li>
        <li>
          A flutter means that a bat is near. It carries you to a random room, safe or not, then roosts elsewhere.
        </li>
        <li>A miss wakes the Wumpus, which may move one room. Faded marks date from before a miss or a flight.</li>
        <li>A dashed edge wraps round to the far side of the cave. A solid edge is a wall.</li>
        <li>
          Press the pads, or a room next to yours. <Keys />
        </li>
      </ul>
      <button type="submit">Done</button>
    </Dialog>
  );
}
