import type { Engine } from './create-engine';
import { engineOf } from './engine';
import { GameError, show } from './error';
import type { EventOf, Game, StateOf, Tagged, ViewOf, Viewpoint } from './game';
import { isTagged } from './json';
import { viewpointOf } from './players';
import type { Projection } from './projection';

/**
 * Rebuilds a state from events. It trusts them, and needs no dice.
 * @param game - The game that gave the events.
 * @param events - All events of a game from its first, secret ones included.
 * @returns The state after the last event.
 * @throws `GameError` with the code `invalid-events`.
 * @example
 * ```ts
 * import { replay, seeded } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const { state, events } = wumpus.start(seeded(42));
 * console.log(replay(wumpus, events).player === state.player); // => true
 * ```
 */
export function replay<G extends Game>(game: G, events: readonly EventOf<G>[]): StateOf<G> {
  const engine = engineOf<Game>(game);
  return applyAll(engine, engine.state, events) as StateOf<G>;
}

/**
 * Rebuilds what the player knows from events. It reads only those that they see, so redacted events give the same view.
 * @param game - The game that gave the events.
 * @param events - The events of a game from its first.
 * @param settings - In a game of several players, the `player` whose view it is. By default, it is an onlooker's.
 * @returns The view after the last event.
 * @throws `GameError` with the code `invalid-events`, or `invalid-argument` if there is no such player.
 */
export function project<G extends Game>(game: G, events: readonly EventOf<G>[], settings?: Viewpoint): ViewOf<G> {
  const engine = engineOf<Game>(game);
  return applyAll(engine, engine.viewOf(viewpointOf(game, 'project', settings)), events) as ViewOf<G>;
}

/**
 * Removes the secret events from a list.
 * @param game - The game that gave the events.
 * @param events - Any of its events.
 * @param settings - In a game of several players, the `player` who sees them. By default, it is an onlooker.
 * @returns A new array of those that the player may see.
 * @throws `GameError` with the code `invalid-events`, or `invalid-argument` if there is no such player.
 */
export function redact<G extends Game>(game: G, events: readonly EventOf<G>[], settings?: Viewpoint): EventOf<G>[] {
  const { sees } = engineOf(game);
  const player = viewpointOf(game, 'redact', settings);
  return checkEventList(events).filter((event) => sees(event, player));
}

function applyAll(engine: Engine, projection: Projection<unknown, Tagged>, events: readonly Tagged[]): unknown {
  const value = withEvents(engine, events, () => projection.all(events));
  if (value !== undefined) return value;
  throw new GameError('invalid-events', 'there are no events to apply: begin with those that start gave');
}

/**
 * Runs a rule that reads a caller's events. If it throws and an event does not fit the schema, the error names that
 * event. Checking every event beforehand would cost several times as much as applying it.
 */
export function withEvents<Result>(engine: Engine, events: readonly Tagged[], rule: () => Result): Result {
  checkEventList(events);
  try {
    return rule();
  } catch (cause) {
    for (const event of cause instanceof GameError ? [] : events) {
      const { fault } = engine.readEvent(event);
      if (fault !== undefined)
        throw new GameError('invalid-events', `bad event ${show(event.type)}: ${fault}`, { cause });
    }
    throw cause;
  }
}

export function checkEventList<Event extends Tagged>(events: readonly Event[]): readonly Event[] {
  if (!Array.isArray(events)) throw new GameError('invalid-events', `expected an array of events, not ${show(events)}`);
  for (const event of events) {
    if (!isTagged(event))
      throw new GameError('invalid-events', `an event is an object with a type, not ${show(event)}`);
  }
  return events;
}
