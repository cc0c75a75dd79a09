import { cauldron } from '../../cauldron/index';
import { orUndefined } from '../../core/error';
import type { AnyGame } from '../../core/game';
import { sameJson } from '../../core/json';
import { seeded } from '../../core/seeded';
import { wumpus } from '../../wumpus/index';
import type { Progress } from '../beam-search';
import type { PlaySettings } from '../types';
import { cauldronChecks } from './cauldron-checks';
import { wumpusChecks } from './wumpus-checks';

/** Returns the default `options` and `progress` of a built-in game, and none for any other game. */
export function defaultSettings(game: AnyGame): PlaySettings<AnyGame> {
  const cave = { width: 3, height: 4, edges: 'walls', pits: 1, bats: 2, arrows: 12 };
  if (opensLike(game, wumpus, cave)) return { options: wumpusChecks.options };
  return opensLike(game, cauldron, {}) ? { progress: cauldronChecks.progress as Progress } : {};
}

/** The game may come from the package's other build, so it is not the same object. A name alone could be a user's. */
function opensLike(game: AnyGame, builtIn: AnyGame, options: unknown): boolean {
  const opening = ({ start }: AnyGame): unknown => orUndefined(() => start(seeded(1), options));
  return game.name === builtIn.name && sameJson(opening(game), opening(builtIn));
}
