import { createAdventure } from '../adventure/game';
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
export const cauldron: Cauldron = /* @__PURE__ */ createAdventure(macbeth) as Game as Cauldron;
