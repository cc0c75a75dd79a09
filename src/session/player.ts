import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { AnyGameState, Game, Tagged } from '../core/game';
import { notices, playerCount, toMove } from '../core/players';
import { createHistory, type History } from '../log/history';
import type { Entry } from '../log/types';
import { withInternals } from './internals';
import type { Listeners } from './listeners';
import { createSnapshot } from './snapshot';
import type { PlayerSession, Snapshot } from './types';

/** What a player's part needs from its session. */
export interface Host {
  readonly game: Game;
  readonly history: History;
  readonly cheats: boolean;
  isOver(): boolean;
  readonly listeners: Listeners<Snapshot<Game>>;
  seen(events: readonly Tagged[], player: number | undefined): Tagged[];
  legal(state: AnyGameState): readonly Tagged[];
  play(
    command: Tagged,
    settings: { readonly meta?: unknown } | undefined,
    player: number | undefined,
  ): readonly Tagged[];
  events(player: number | undefined): Tagged[];
}

/** Makes the part of a player, or of an onlooker. It reads the session's entries only when it is asked for a snapshot. */
export function createPlayer(host: Host, player: number | undefined): PlayerSession<Game> {
  const { game, history: whole } = host;
  const history = createHistory(game, engineOf(game).viewOf(player));
  const mayMove = (state: AnyGameState): boolean => player !== undefined && (toMove(game, state) ?? player) === player;
  let seq = 0;
  let snapshot: Snapshot<Game>;

  function get(): Snapshot<Game> {
    for (let at = history.entries.length; at < whole.entries.length; at++) {
      const entry = whole.entries[at] as Entry;
      const before = at > 0 ? history.now().state : undefined;
      const { state } = whole.at(at);
      history.append(entry, state);
      // The snapshot and its `seq` stay as they are after a hidden entry, so that the player cannot count those.
      if (before && entry.events && !notices(game, player, before, entry.events, state)) continue;
      const fields = { seq: seq++, events: host.seen(entry.events ?? [], player), canUndo: false, canRedo: false };
      snapshot = createSnapshot(game, player, history.now(), mayMove(state) ? host.legal : undefined, fields);
    }
    return snapshot;
  }

  function dispatch(command: Tagged, settings?: { readonly meta?: unknown }): readonly Tagged[] {
    const { state } = whole.now();
    if (mayMove(state)) return host.play(command, settings, player);
    if (player === undefined) throw new GameError('invalid-command', 'an onlooker cannot give a command');
    throw new GameError('invalid-command', `it is the turn of player ${toMove(game, state)}, not of player ${player}`);
  }

  const part: PlayerSession<Game> = {
    game,
    get,
    subscribe: (listener) => host.listeners.subscribe(get, listener),
    dispatch,
    events: () => host.events(player),
  };
  return withInternals(part, {
    cheats: host.cheats,
    player,
    isOver: host.isOver,
    mayMove: () => mayMove(whole.now().state),
  });
}

/** Checks that somebody is to move, and that each player has an event to begin a view with. */
export function checkOpening(game: Game, history: History): void {
  const { sees } = engineOf(game);
  const { state } = history.now();
  toMove(game, state);
  for (let player = playerCount(game, state) - 1; player >= 0; player--) {
    if (history.entries[0]?.events?.some((event) => sees(event, player))) continue;
    throw new GameError('invalid-game', `player ${player} of ${game.name} must see an event of the opening`);
  }
}
