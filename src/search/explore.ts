import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, AnyGameState, StateOf } from '../core/game';
import { search } from './breadth-first';
import { checkHasCommands } from './commands-to-try';
import { checkKitSettings } from './settings';
import { stateKey } from './state-key';
import type { Exploration, ExploreSettings } from './types';

export function explore<G extends AnyGame>(
  game: G,
  state: StateOf<G> | readonly StateOf<G>[],
  settings: ExploreSettings<NoInfer<G>> = {},
): Exploration<G> {
  engineOf(game);
  checkKitSettings(settings);
  const starts: readonly AnyGameState[] = Array.isArray(state) ? state : [state];
  if (starts.length === 0 || !starts.every((start) => typeof start?.turn === 'number' && 'status' in start)) {
    throw new GameError('invalid-state', `explore needs a state from start or reduce, or several, not ${show(state)}`);
  }
  checkHasCommands(game, starts);
  const given = settings as ExploreSettings<AnyGame>;
  return search(game, starts, { ...given, key: given.key ?? stateKey }) as Exploration<G>;
}
