// Deprecated: this file guesses. The kit is told how to play a game by its settings, as in
// `playthroughs(wumpus, wumpusChecks)`. But released programs call `playthroughs(wumpus)`, or pass a copy or a
// translation of a built-in game, and rely on getting those settings unasked. Nothing else may use this guess.
import { cauldron } from '../cauldron/index';
import { orUndefined } from '../core/error';
import type { Game } from '../core/game';
import { sameJson } from '../core/json';
import { seeded } from '../core/seeded';
import { wumpus } from '../wumpus/index';
import { cauldronChecks } from './ready/cauldron-checks';
import { wumpusChecks } from './ready/wumpus-checks';
import type { PlaySettings } from './types';

export function defaultOptions(game: Game): PlaySettings<Game>['options'] {
  const cave = { width: 3, height: 4, edges: 'walls', pits: 1, bats: 2, arrows: 12 };
  return opensLike(game, wumpus, cave) ? wumpusChecks.options : undefined;
}

export function defaultProgress(game: Game): PlaySettings<Game>['progress'] {
  return opensLike(game, cauldron, {}) ? (cauldronChecks.progress as never) : undefined;
}

/** The game may come from the package's other build, so it is not the same object. A name alone could be a user's. */
function opensLike(game: Game, builtIn: Game, options: unknown): boolean {
  const opening = ({ start }: Game): unknown => orUndefined(() => start(seeded(1), options));
  return game.name === builtIn.name && sameJson(opening(game), opening(builtIn));
}
