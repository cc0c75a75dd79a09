// The first release had no `cheats`, and `verify` reported on the command `map` in any game that has one. Released
// programs read that, so it is kept here. New programs read `cheats`.
import type { Game } from '../core/game';
import type { Verified } from '../log/types';

/** Returns whether `map` was used, or `null` for a game with no such command. */
export function usedMapOf(game: Game, { commands }: Verified<Game>): boolean | null {
  return game.isCommand({ type: 'map' }) ? Object.hasOwn(commands, 'map') : null;
}

/** Adds `map` to a table of whether each cheat was used. */
export function withUsedMap(used: Map<string, boolean>, usedMap: boolean | null): Map<string, boolean> {
  return usedMap === null ? used : used.set('map', usedMap || used.get('map') === true);
}
