import { engineOf } from './engine';
import { GameError, show } from './error';
import type { EventOf, Game, StateOf, Tagged, ViewOf } from './game';
import { isTagged } from './json';
import type { Projection } from './projection';

/** The state that these events add up to, from the first of the game. It trusts them, and needs no dice. */
export function replay<G extends Game>(game: G, events: readonly EventOf<G>[]): StateOf<G> {
  return foldAll(engineOf(game).state, events);
}

/** What the player knows after these events. It uses only the public ones, so redacted events give the same view. */
export function project<G extends Game>(game: G, events: readonly EventOf<G>[]): ViewOf<G> {
  return foldAll(engineOf(game).view, events);
}

/** The events that the player may see. */
export function redact<G extends Game>(game: G, events: readonly EventOf<G>[]): EventOf<G>[] {
  const { secret } = engineOf(game);
  return checkEventList(events).filter((event) => !secret.has(event.type));
}

function foldAll<Value, Event extends Tagged>(projection: Projection<Value, Event>, events: readonly Event[]): Value {
  const value = projection.inPlace(undefined, checkEventList(events));
  if (value !== undefined) return value;
  throw new GameError('invalid-events', 'there are no events to fold: begin with those that start gave');
}

function checkEventList<Event extends Tagged>(events: readonly Event[]): readonly Event[] {
  if (Array.isArray(events) && events.every(isTagged)) return events;
  throw new GameError('invalid-events', `expected an array of events, each with a type, not ${show(events)}`);
}
