// A game carries its engine where a spread copies it. A copy such as `{ ...wumpus, narrate }` may replace the game's
// words but not its rules, because the library plays and verifies by the engine.
import type { Engine } from './create-engine';
import { GameError, show } from './error';
import type { CommandOf, EventOf, Game, StateOf, ViewOf } from './game';
import { hasSameFields, isRecord } from './json';

// The key is registered, so that a game made by the ESM build works with the functions of the CommonJS one.
const originKey = Symbol.for('wumpus-cauldron.engine');

/** It is a function, because Svelte and Vue put objects behind proxies, and leave functions as they are. */
type Origin = () => { readonly engine: Engine; readonly original: Game };

const originOf = (game: Game): ReturnType<Origin> => (game as Game & { [originKey]: Origin })[originKey]();

const ruleMethods = ['start', 'reduce', 'decide', 'evolve', 'evolveView', 'isCommand', 'isEvent'] as const;

/** The games and copies that have been checked. */
const engines = new WeakMap<object, Engine>();

/** Returns a game with these members, which carries the engine that they were made from. */
export function withEngine(original: Game, engine: Engine): Game {
  const origin: Origin = () => ({ engine, original });
  return Object.assign({ [originKey]: origin }, original);
}

/** Returns whether a value was made by `defineGame`, or is a spread copy of such a game. */
export function isGame(value: unknown): value is Game {
  return isRecord(value) && originKey in value;
}

/** Returns whether a copy of a game has put a function of its own in place of this one. */
export function replaces(game: Game, method: keyof Game): boolean {
  return game[method] !== originOf(game).original[method];
}

/** Returns the engine of a game. It refuses a copy that changes a rule. */
export function engineOf<G extends Game>(game: G): Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>> {
  return (engines.get(game) ?? checkedEngine(game)) as Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>>;
}

function checkedEngine(game: Game): Engine {
  if (!isGame(game)) throw new GameError('invalid-game', `expected a game made by defineGame, not ${show(game)}`);
  const { engine, original } = originOf(game);
  // The rules are compared by their fields, because Svelte's `$state` puts even a frozen object behind a proxy.
  const hasOwnRules = !isRecord(game.rules) || !hasSameFields(game.rules, original.rules);
  const changed = hasOwnRules ? 'rules' : ruleMethods.find((method) => replaces(game, method));
  if (changed) {
    const fault = `this copy of ${game.name} replaces ${changed}, which its logs would ignore`;
    throw new GameError('invalid-game', `${fault}: change a rule with defineGame({ ...game.rules })`);
  }
  engines.set(game, engine);
  return engine;
}
