import { createAtlas } from '../adventure/atlas';
import { defineAdventure } from '../adventure/game';
import { lower } from '../adventure/old-formats/lower';
import type { Game } from '../define/index';
import { macbeth } from './macbeth';
import type { Cauldron } from './types';

/**
 * The Cauldron, a ten-room adventure in which the player fetches five ingredients for the witches of Macbeth.
 *
 * @example
 * ```ts
 * import { createSession } from 'wumpus-cauldron';
 * import { cauldron } from 'wumpus-cauldron/cauldron';
 *
 * const session = createSession(cauldron, { seed: 1 });
 * session.dispatch({ type: 'move', direction: 'south' });
 * console.log(session.get().view.items); // => [ 'wing' ]
 * ```
 */
export const cauldron: Cauldron = /* @__PURE__ */ createCauldron();

/** Tests show that this world is sound and has no dead end, so a bundle needs neither the reader of worlds nor their solver. */
function createCauldron(): Cauldron {
  return defineAdventure(createAtlas(...lower(JSON.parse(JSON.stringify(macbeth))))) as Game as Cauldron;
}
