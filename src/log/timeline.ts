import { engineOf } from '../core/engine';
import type { EventOf, Game, StateOf, Tagged, ViewOf } from '../core/game';
import { copyJson, freezeJson } from '../core/json';
import { checkPlayer, notices, viewpointOf } from '../core/players';
import type { Viewpoint } from '../core/types';
import { createHistory } from './history';
import { checkLog, checkSeq } from './schemas';
import type { Log } from './types';
import { checkContent, createWalker } from './walker';

/** What could be seen just after an entry. @inline */
interface Scene<G extends Game> {
  readonly view: ViewOf<G>;
  /** The entry's events that could be seen. A rewind has none. */
  readonly events: readonly EventOf<G>[];
  /** Those events in words. */
  readonly text: string;
}

/** A logged game at any of its entries. In a game of several players, the view and events are an onlooker's. */
export interface Timeline<G extends Game = Game> {
  /**
   * Returns the game just after an entry, in a time that does not grow with the log. The result is deeply frozen. Do not
   * send its `state` to a player.
   * @throws `GameError` with the code `invalid-argument` if there is no such entry.
   */
  at(seq: number): Scene<G> & { readonly state: StateOf<G> };
}

/** A logged game as one player saw it. It has no state, and `seq` counts as in that player's snapshots. */
export interface PlayerTimeline<G extends Game = Game> {
  /** How many entries the player noticed. */
  readonly length: number;
  /** As a `Timeline`'s, for a `seq` from 0 to `length - 1`. */
  at(seq: number): Scene<G>;
}

/**
 * Replays a log once, so that a viewer can step or jump through it. It trusts the events, as `replay` does.
 * @param games - The game, in the log's version or a newer one, or several versions of it.
 * @param log - The log. Later changes to it do not reach the timeline.
 * @param settings - `{ player }` gives only what that player saw, or an onlooker if `player` is `undefined`.
 * @returns The timeline.
 * @throws `GameError` with the code `invalid-log`, `wrong-game`, `newer-format` or `invalid-argument`.
 * @example
 * ```ts
 * import { createSession, timeline } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const session = createSession(wumpus, { seed: 42 });
 * session.dispatch({ type: 'move', direction: 'north' });
 * console.log(timeline(wumpus, session.log()).at(0).view.room); // => 42
 * ```
 */
export function timeline<G extends Game>(games: G | readonly G[], log: Log<G>, settings: Viewpoint): PlayerTimeline<G>;
export function timeline<G extends Game>(games: G | readonly G[], log: Log<G>): Timeline<G>;
export function timeline(games: Game | readonly Game[], log: Log<Game>, settings?: Viewpoint): object {
  checkLog(log);
  const walker = createWalker(games, log.header);
  const game = walker.newest;
  const { sees, viewOf } = engineOf(game);
  const player = viewpointOf(game, 'timeline', settings);
  // The state may keep parts of an event, and freezing must not reach the caller's log.
  for (const value of log.entries) walker.add(copyJson(value));
  const history = createHistory(game, viewOf(player));
  const isWhole = settings === undefined;
  const seqs: number[] = [];
  for (const { seq } of walker.stored) {
    checkContent(walker, seq);
    const entry = walker.under(game).entry(seq);
    const before = history.now()?.state;
    history.append(entry);
    const { state } = history.now();
    if (!before && player !== undefined) checkPlayer(game, player, state);
    if (isWhole || !before || !entry.events || notices(game, player, before, entry.events, state)) seqs.push(seq);
  }

  function at(index: number): object {
    checkSeq(seqs, index);
    const seq = seqs[index] as number;
    const { state, view } = history.at(seq);
    const events = history.entries[seq]?.events?.filter((event) => sees(event, player)) ?? [];
    return freezeJson({ ...(isWhole && { state }), view, events, text: narrateAll(game, events, player) });
  }
  return isWhole ? { at } : { at, length: seqs.length };
}

/** Returns events in words for a player or an onlooker, with a line for each that has something to say. */
export function narrateAll(game: Game, events: readonly Tagged[], player: number | undefined): string {
  const lines = events.map((event) => game.narrate(event, { player }));
  return lines.filter(Boolean).join('\n');
}
