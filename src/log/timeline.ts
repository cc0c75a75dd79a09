import { engineOf } from '../core/engine';
import type { AnyGame, EventOf, Game, StateOf, Tagged, ViewOf } from '../core/game';
import { copyJson, freezeJson } from '../core/json';
import { createHistory } from './history';
import { checkLog, checkSeq } from './schemas';
import type { Log } from './types';
import { createReader, versionsOf } from './upcast';

/** A logged game at any of its entries. */
export interface Timeline<G extends AnyGame = Game> {
  /**
   * Returns the game just after an entry, in a time that does not grow with the log. The result is deeply frozen.
   * @throws `GameError` with the code `invalid-argument` if there is no such entry.
   */
  at(seq: number): {
    /** The whole state. Do not send it to a player. */
    readonly state: StateOf<G>;
    readonly view: ViewOf<G>;
    /** The entry's public events. A rewind has none. */
    readonly events: readonly EventOf<G>[];
    /** Those events in words. */
    readonly text: string;
  };
}

/**
 * Replays a log once, so that a viewer can step or jump through it. It trusts the events, as `replay` does.
 * @param game - The game, in the log's version or a newer one.
 * @param log - The log. Later changes to it do not reach the timeline.
 * @returns The timeline.
 * @throws `GameError` with the code `invalid-log`, `wrong-game` or `newer-format`.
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
export function timeline<G extends AnyGame>(game: G, log: Log<G>): Timeline<G> {
  const { secret } = engineOf(game);
  checkLog(log);
  const read = createReader(versionsOf(game, log.header)[0] as G, log.header);
  const history = createHistory(game);
  // The state may keep parts of an event, and freezing must not reach the caller's log.
  for (const [seq, entry] of log.entries.entries()) history.append(copyJson(read(entry, seq)));
  const result: Timeline<AnyGame> = {
    at(seq) {
      checkSeq(history.entries, seq);
      const events = history.entries[seq]?.events?.filter(({ type }) => !secret.has(type)) ?? [];
      return freezeJson({ ...history.at(seq), events, text: narrateAll(game, events) });
    },
  };
  return result as Timeline<G>;
}

/** Returns events in words, with a line for each that has something to say. */
export function narrateAll(game: AnyGame, events: readonly Tagged[]): string {
  return events
    .map((event) => game.narrate(event))
    .filter(Boolean)
    .join('\n');
}
