import { type CheckedCommand, readByList, readBySchema } from './commands';
import { checkRng, type Dice, diceOf, type Rng } from './dice';
import { GameError, show } from './error';
import { type AnyGameState, type GameOver, statuses, type Tagged, type Transition } from './game';
import { isRecord, sameJson } from './json';
import { createProjection, type Projection } from './projection';
import type { Rules } from './rules';
import { type Validated, validate } from './schema';
import { unwatched } from './turn';

/** Runs a game's rules. It is derived from them alone, and both a game's methods and the library's functions use it. */
export interface Engine<State = AnyGameState, Command = Tagged, Event = Tagged, View = unknown> {
  readonly state: Projection<State, Event>;
  /** The view of the only player, or in a game of several, of an onlooker. */
  readonly view: Projection<View, Event>;
  /** Returns the view of one of several players. */
  viewOf(player: number | undefined): Projection<View, Event>;
  /** Returns whether a player, or by default an onlooker, sees an event. In a game of several, nobody sees a refusal. */
  sees(event: Event, player?: number): boolean;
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

/** Derives the engine of these rules. */
export function createEngine(rules: Rules): Engine {
  const { name, schemas, players, commands = [] } = rules;
  const afterEnd = new Set(rules.afterEnd);
  const secret = new Set(rules.secret);
  const states = createProjection(rules.state);
  const readCommand = schemas.command ? readBySchema(schemas.command) : readByList(commands);

  function sees(event: Tagged, player?: number): boolean {
    if (secret.has(event.type)) return false;
    if (!players) return true;
    if (event.type === 'refused') return false;
    const answer: unknown = !players.sees || players.sees(event, player);
    if (typeof answer === 'boolean' || !Object(answer).then) return !!answer;
    throw new GameError('invalid-game', `players.sees of ${name} must return true or false, not a promise`);
  }

  function viewOf(player?: number): Projection<unknown, Tagged> {
    return rules.view ? createProjection(rules.view, sees, player) : createProjection(noView);
  }

  function checkCommand(value: unknown, code: GameError['code'] = 'invalid-command'): CheckedCommand {
    const result = readCommand(value);
    if (result.fault === undefined) return result.value;
    throw new GameError(code, `${show(value)} is not a command of ${name}: ${result.fault}`);
  }

  const checkOffered = (value: unknown): CheckedCommand => checkCommand(value, 'invalid-game');
  const listed = commands.map(checkOffered);

  function candidates(state: AnyGameState): readonly CheckedCommand[] {
    if (!rules.candidates) return listed;
    const offered = rules.candidates(state);
    if (Symbol.iterator in Object(offered)) return Array.from(offered, checkOffered);
    throw new GameError('invalid-game', `candidates must return a list of commands, not ${show(offered)}`);
  }

  function readOptions(options: unknown): Validated<unknown> {
    if (!isRecord(options)) return { fault: `they must be an object, not ${show(options)}` };
    if (schemas.options) return validate(schemas.options, options);
    return sameJson(options, {}) ? { value: {} } : { fault: `it takes none, not ${show(options)}` };
  }

  function setUp(options: unknown, dice: Dice): readonly Tagged[] {
    const result = readOptions(options);
    if (result.fault !== undefined) throw new GameError('invalid-options', `bad options for ${name}: ${result.fault}`);
    return checkEvents(rules.setUp(result.value, dice), 'setUp');
  }

  function start(rng: Rng, options: unknown = {}): Transition<AnyGameState, Tagged> {
    checkRng(rng);
    const events = setUp(options, diceOf(rng, 0));
    const state = states.next(undefined, events);
    if (state?.turn !== 0 || !statuses.includes(state.status)) {
      throw new GameError(
        'invalid-game',
        `the opening events of ${name} must leave a state with turn 0 and status "playing"`,
      );
    }
    if (rules.view && !events.some((event) => sees(event))) {
      throw new GameError('invalid-game', `the opening of ${name} needs a public event for its view to begin with`);
    }
    return { state, events };
  }

  function decide(state: AnyGameState, { command }: CheckedCommand, dice: Dice): readonly Tagged[] {
    if (state.status === 'playing' || afterEnd.has(command.type)) {
      return checkEvents(rules.decide(state, command, dice), 'decide');
    }
    return [{ type: 'refused', reason: 'game-over' } as GameOver];
  }

  function reduce(before: AnyGameState, checked: CheckedCommand, rng: Rng): Transition<AnyGameState, Tagged> {
    let dice: Dice | undefined;
    const events = decide(before, checked, function (this: unknown, sides) {
      dice ??= diceOf(rng, before.turn + 1);
      return dice.call(this, sides);
    });
    const state = states.next(before, events);
    if (dice && !(state.turn > before.turn)) {
      const fault = `${name} rolled dice for ${show(checked.given)} without advancing turn`;
      throw new GameError('invalid-game', `${fault}, so the next command would get the same rolls`);
    }
    return { state, events };
  }

  return {
    state: states,
    view: viewOf(),
    viewOf,
    sees,
    secret,
    cheats: new Set(rules.cheats),
    readCommand,
    checkCommand: (value) => checkCommand(value),
    readEvent: (value) => (isGameOver(value) ? { value } : validate(schemas.event, value)),
    candidates,
    setUp,
    decide,
    start,
    reduce,
  };
}

const noView = { initial: (): unknown => null, evolve() {} };

export function isGameOver(value: unknown): value is GameOver {
  return isRecord(value) && value.type === 'refused' && value.reason === 'game-over';
}

export function checkState<State extends AnyGameState>(state: State): State {
  if (typeof unwatched(state)?.turn === 'number' && typeof state.status === 'string') return state;
  throw new GameError(
    'invalid-state',
    `expected the state from start or reduce, with turn and status, not ${show(state)}`,
  );
}

function checkEvents(events: readonly Tagged[], rule: string): readonly Tagged[] {
  if (!Array.isArray(events)) {
    throw new GameError('invalid-game', `${rule} must return an array of events, not ${show(events)}`);
  }
  // A log that held anything else could not be opened.
  for (const event of events) {
    if (typeof event?.type === 'string') continue;
    throw new GameError(
      'invalid-game',
      `${rule} must return events, which are objects with a type, not ${show(event)}`,
    );
  }
  return events;
}
