import type { Game } from '../define/index';
import { canStillWin } from './check/solver';
import { defineAdventure } from './game';
import { readWorld } from './read-world';
import type { Adventure } from './types';
import type { World } from './world';

/**
 * Makes the game of a world.
 *
 * @param world - A world. It is checked and copied, so parsed JSON will do.
 * @returns A game for sessions, logs, the terminal and the testing kit.
 * @throws A `GameError`: `'invalid-world'`, with a message that names each faulty field, or `'newer-format'`.
 * @example
 * ```ts
 * import { createSession, respond } from 'wumpus-cauldron';
 * import { createAdventure } from 'wumpus-cauldron/cauldron';
 *
 * const game = createAdventure({
 *   format: 'wumpus-cauldron-world',
 *   version: 3,
 *   name: 'elevenses',
 *   start: 1,
 *   goal: 1,
 *   ending: 'That is better.',
 *   rooms: [
 *     { id: 1, name: 'The Study', description: 'You are hungry.', exits: { down: 2 } },
 *     { id: 2, name: 'The Pantry', description: 'It is cool in here.', exits: { up: 1 } },
 *   ],
 *   items: [{ id: 'bun', name: 'currant bun', room: 2, description: 'It is stale.' }],
 * });
 * const session = createSession(game, { seed: 1 });
 * respond(session, 'down');
 * console.log(respond(session, 'take bun').text); // => You take the currant bun.
 * ```
 */
export function createAdventure<Item extends string = string>(world: World<Item>): Adventure<Item>;
export function createAdventure(world: World): Game {
  const atlas = readWorld(world);
  return defineAdventure(atlas, (state) => canStillWin(atlas, state) === false);
}
