// A spread copy of a game, such as `{ ...wumpus, narrate }`, may replace the game's words but not its rules, because
// logs are verified by `game.rules`. This file tells the two apart.
//
// Deprecated: a copy may also wrap `start` or `reduce`, say to count calls. Released programs rely on that, so the
// wrapper is still called, and must agree with the rules. `session.subscribe` and `extendGame` take its place.
import type { Engine } from './create-engine';
import { type Rng, recording } from './dice';
import { GameError } from './error';
import type { Game } from './game';
import { hasSameFields, sameJson } from './json';

const ruleMethods = ['start', 'reduce', 'decide', 'evolve', 'evolveView'] as const;

// The key is registered, so that a game made by one build of the library works with the functions of another.
const originKey = Symbol.for('wumpus-cauldron.origin');

/** Marks each method that states a rule with the game that it came from. */
export function markMethods(game: Game): void {
  const original = { ...game };
  for (const method of ruleMethods) Object.defineProperty(game[method], originKey, { value: original });
}

/** Returns whether an object has any method that came from a game. */
export function isMarked(value: Readonly<Record<string, unknown>>): boolean {
  return ruleMethods.some((method) => originKey in Object(value[method]));
}

/** Returns whether a copy has a method that `defineGame` did not derive from the copy's `rules`. */
export function replaces(game: Game, method: (typeof ruleMethods)[number]): boolean {
  const original: Game | undefined = Object(game[method])[originKey];
  // The rules are compared by their fields, because Svelte's `$state` puts even a frozen object behind a proxy.
  return !original || original[method] !== game[method] || !hasSameFields(original.rules, game.rules);
}

/** Returns an engine that also calls a copy's wrappers of `start` and `reduce`. It refuses any other change of a rule. */
export function withWrappers(game: Game, derived: Engine): Engine {
  const replaced = ruleMethods.filter((method) => replaces(game, method));
  const ignored = replaced.find((method) => method !== 'start' && method !== 'reduce');
  if (ignored) refuseCopy(game, replaced.length === ruleMethods.length ? 'rules' : ignored);

  const engine = { ...derived };
  const agreed = <Result>(method: string, wrapped: Result, expected: Result): Result =>
    sameJson(wrapped, expected) ? expected : refuseCopy(game, method);
  if (replaced.includes('start')) {
    engine.start = (rng, options) => {
      const rolls: number[] = [];
      const expected = derived.start(recording(rng, rolls), options);
      return agreed('start', game.start(repeating(rolls), options), expected);
    };
  }
  if (replaced.includes('reduce')) {
    engine.reduce = (state, checked, rng) => {
      const rolls: number[] = [];
      const expected = derived.reduce(state, checked, recording(rng, rolls));
      return agreed('reduce', game.reduce(state, checked.given, repeating(rolls)), expected);
    };
  }
  return engine;
}

/** Gives these rolls again. Unlike `scripted` it never throws, so a wrapper that rolls otherwise is told why it fails. */
function repeating(rolls: readonly number[]): Rng {
  return () => {
    let used = 0;
    return (sides) => (rolls[used++] ?? 0) % sides;
  };
}

function refuseCopy({ name }: Game, member: string): never {
  throw new GameError(
    'invalid-game',
    `this copy of ${name} replaces ${member}, which its logs would ignore: change a rule with defineGame({ ...game.rules })`,
  );
}
