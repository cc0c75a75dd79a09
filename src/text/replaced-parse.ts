import { replaces } from '../core/engine';
import type { Game } from '../core/game';
import type { Rules } from '../core/rules';

/** Returns a game's dialogue, unless a variant or a copy has replaced the `parse` that it was written for. */
export function dialogueOf(game: Game): Rules['dialogue'] {
  const { dialogue, parse } = game.rules;
  return dialogue?.parse === parse && !replaces(game, 'parse') ? dialogue : undefined;
}
