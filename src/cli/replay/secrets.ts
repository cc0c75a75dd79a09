// Goes through a log as its referee, for `--all`.

import { engineOf } from '../../core/engine';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { playerCount, toMove } from '../../core/players';
import { createHistory } from '../../log/history';
import type { Entry, Log } from '../../log/types';
import { changesOf } from '../../pages/replay/changes';
import type { Secrets } from '../../pages/replay/recording';

/** Gives all that each entry holds, and what it did to the state. It uses no view and no text, since those may be at fault. */
export function* secretsOf(game: Game, entries: readonly Entry[]): Generator<Secrets & { state: AnyGameState }> {
  const history = createHistory(game, false);
  let before: AnyGameState | undefined;
  for (const entry of entries) {
    history.append(entry);
    const { state } = history.now();
    const { command, rolls, events = [] } = entry;
    const mover = command && before && game.rules.players ? toMove(game, before) : undefined;
    yield {
      state,
      command: command && game.format(command),
      mover,
      rolls,
      events: events.map((event) => ({ event, seenBy: whoSees(game, state, event, mover) })),
      changes: changesOf(before, state),
    };
    before = state;
  }
}

/** Returns the players who see an event, unless everybody does. */
function whoSees(game: Game, state: AnyGameState, event: Tagged, mover: number | undefined): number[] | undefined {
  const { sees } = engineOf(game);
  if (event.type === 'refused' && mover !== undefined) return [mover];
  const players = playersOf(game, state);
  const seeing = players.filter((player) => sees(event, player));
  return sees(event) && seeing.length === players.length ? undefined : seeing;
}

/** Returns the numbers of the players, or none in a game without `players`. */
export function playersOf(game: Game, state: AnyGameState): number[] {
  return game.rules.players ? [...Array(playerCount(game, state)).keys()] : [];
}

/** Says what a game was begun with. */
export function originOf({ header: { seed, options } }: Log): string {
  return `${seed === undefined ? 'No seed' : `Seed: ${seed}`}. Options: ${JSON.stringify(options)}`;
}
