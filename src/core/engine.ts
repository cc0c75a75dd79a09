import type { CheckedCommand } from './commands';
import { createEngine } from './create-engine';
import { type Dice, type Rng, recording } from './dice';
import { GameError, show } from './error';
import type { AnyGame, AnyGameState, CommandOf, EventOf, StateOf, Tagged, Transition, ViewOf } from './game';
import { isRecord, sameJson } from './json';
import type { Projection } from './projection';
import type { Rules } from './rules';
import type { Validated } from './schema';

/** Runs a game's rules. It is derived from them alone, and both a game's methods and the library's functions use it. */
export interface Engine<State = AnyGameState, Command = Tagged, Event = Tagged, View = unknown> {
  readonly state: Projection<State, Event>;
  readonly view: Projection<View, Event>;
  readonly secret: ReadonlySet<string>;
  readonly cheats: ReadonlySet<string>;
  /** Checks a value as a command. */
  readCommand(value: unknown): Validated<CheckedCommand<Command>>;
  /** Checks a value as a command, and throws `invalid-command` if it is none. */
  checkCommand(value: unknown): CheckedCommand<Command>;
  /** Checks a value as an event, and returns the schema's output. */
  readEvent(value: unknown): Validated<Event>;
  /** Returns the commands that are worth trying in a state. */
  candidates(state: State): readonly CheckedCommand<Command>[];
  /** Checks the options, and returns the opening events. It trusts the dice. */
  setUp(options: unknown, dice: Dice): readonly Event[];
  /** Returns the events of a command. It trusts the state and the dice. */
  decide(state: State, command: CheckedCommand<Command>, dice: Dice): readonly Event[];
  start(rng: Rng, options?: unknown): Transition<State, Event>;
  /** Plays a command. It trusts the state, and checks each roll. */
  reduce(state: State, command: CheckedCommand<Command>, rng: Rng): Transition<State, Event>;
}

/** The methods that state a game's rules. A spread copy of a game may replace its other members freely. */
const ruleMethods = ['start', 'reduce', 'decide', 'evolve', 'evolveView'] as const;

// Each of those methods is marked with the game that it came from. The key is registered, so that a game made by one
// build of the library works with the functions of another.
const originKey = Symbol.for('wumpus-cauldron.origin');

const engines = new WeakMap<object, Engine>();

/** Records that `defineGame` derived this game, and this engine, from `game.rules`. */
export function register(game: AnyGame, engine: Engine): void {
  const original = { ...game };
  for (const method of ruleMethods) Object.defineProperty(game[method], originKey, { value: original });
  engines.set(game, engine);
}

/** Returns whether a value was made by `defineGame`, or is a spread copy of such a game. */
export function isGame(value: unknown): value is AnyGame {
  return isRecord(value) && isRecord(value.rules) && ruleMethods.some((method) => originKey in Object(value[method]));
}

/** Returns the engine of a game's rules. It refuses a spread copy whose methods state other rules. */
export function engineOf<G extends AnyGame>(game: G): Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>> {
  let engine = engines.get(game);
  if (!engine) {
    engine = deriveEngine(game);
    engines.set(game, engine);
  }
  return engine as Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>>;
}

/** Makes a new engine for a game. A search passes `rules` that do as the game's own do, but watch what they read. */
export function deriveEngine(game: AnyGame, rules: Rules = game?.rules): Engine {
  if (!isGame(game)) throw new GameError('invalid-game', `expected a game made by defineGame, not ${show(game)}`);
  const replaced = ruleMethods.filter((method) => {
    const original: AnyGame | undefined = Object(game[method])[originKey];
    return original?.rules !== game.rules || original[method] !== game[method];
  });
  const ignored = replaced.find((method) => method !== 'start' && method !== 'reduce');
  if (ignored) refuseCopy(game, replaced.length === ruleMethods.length ? 'rules' : ignored);

  const derived = createEngine(rules);
  const engine = { ...derived };
  // A wrapper around `start` or `reduce`, such as one that logs, is still called. It must agree with the rules.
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

function refuseCopy({ name }: AnyGame, member: string): never {
  throw new GameError(
    'invalid-game',
    `this copy of ${name} replaces ${member}, which its logs would ignore: change a rule with defineGame({ ...game.rules })`,
  );
}
