import type { CommandOf, EventOf, Game, OptionsOf } from '../core/game';
import { copyJson } from '../core/json';
import type { Header, PlayEntry } from './types';

export function createHeader<G extends Game>(game: G, options: OptionsOf<G> | undefined, seed?: string): Header<G> {
  return {
    format: 'wumpus-cauldron',
    version: 1,
    game: game.name,
    rulesVersion: game.rulesVersion,
    ...(seed === undefined ? {} : { seed }),
    options: copyJson(options ?? {}) as OptionsOf<G>,
  };
}

/** Makes an entry with no empty fields, and with its fields in the order in which a file has them. */
export function createEntry<G extends Game>(
  seq: number,
  command: CommandOf<G> | undefined,
  rolls: readonly number[],
  events: readonly EventOf<G>[],
): PlayEntry<G> {
  if (command === undefined) return rolls.length > 0 ? { seq, rolls, events } : { seq, events };
  return rolls.length > 0 ? { seq, command, rolls, events } : { seq, command, events };
}
