import { isMarked, markMethods, withWrappers } from './copies';
import { createEngine, type Engine } from './create-engine';
import { GameError, show } from './error';
import type { CommandOf, EventOf, Game, StateOf, ViewOf } from './game';
import { isRecord } from './json';
import type { Rules } from './rules';

export type { Engine };

const engines = new WeakMap<object, Engine>();

/** Records that `defineGame` derived this game, and this engine, from `game.rules`. */
export function register(game: Game, engine: Engine): void {
  markMethods(game);
  engines.set(game, engine);
}

/** Returns whether a value was made by `defineGame`, or is a spread copy of such a game. */
export function isGame(value: unknown): value is Game {
  return isRecord(value) && isRecord(value.rules) && isMarked(value);
}

/** Returns the engine of a game's rules. It refuses a spread copy whose methods state other rules. */
export function engineOf<G extends Game>(game: G): Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>> {
  let engine = engines.get(game);
  if (!engine) {
    engine = deriveEngine(game);
    engines.set(game, engine);
  }
  return engine as Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>>;
}

/** Makes a new engine for a game. A search passes `rules` that do as the game's own do, but watch what they read. */
export function deriveEngine(game: Game, rules: Rules = game?.rules): Engine {
  if (!isGame(game)) throw new GameError('invalid-game', `expected a game made by defineGame, not ${show(game)}`);
  return withWrappers(game, createEngine(rules));
}
