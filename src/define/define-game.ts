import { createCommandTable, spell } from '../core/commands';
import { checkRng, type Dice, diceOf, type Rng } from '../core/dice';
import { type Engine, engineKey } from '../core/engine';
import { GameError, show } from '../core/error';
import { type Game, type GameOver, type GameState, statuses, type Tagged, type Transition } from '../core/game';
import { isRecord, sameJson } from '../core/json';
import { createProjection } from '../core/projection';
import { checkRules, type Fold, type Rules } from '../core/rules';
import { validate } from '../core/schema';
import { createParser } from '../text/parser';

/** Makes a game from its rules, ready for sessions, logs, the terminal and the testing kit. */
export function defineGame<
  State extends GameState,
  const Command extends Tagged,
  Event extends Tagged,
  View = null,
  Options = Record<string, never>,
  Settings = Options,
  const Secret extends string = never,
>(
  rules: Rules<State, Command, Event, View, Options, Settings, Secret>,
): Game<State, Command, Event | GameOver, View, Options> {
  checkRules(rules);
  const { name, rulesVersion, schemas, format = spell, narrate = JSON.stringify, recap = () => '' } = rules;
  const commands = createCommandTable(name, rules.commands);
  const afterEnd = new Set<string>(rules.afterEnd);
  const secret = new Set<string>(rules.secret);
  // A projection passes its recipe no refusal and no hidden event, which is what makes these casts safe.
  const states = createProjection(rules.state as Fold<State, Event | GameOver>);
  const views = rules.view
    ? createProjection(rules.view as Fold<View, Event | GameOver>, secret)
    : createProjection<View, Event | GameOver>({ initial: () => null as View, evolve() {} });

  function settingsFrom(options: unknown): Settings {
    const refuse = (fault: string): never => {
      throw new GameError('invalid-options', `bad options for ${name}: ${fault}`);
    };
    if (!isRecord(options)) return refuse(`they must be an object, not ${show(options)}`);
    if (!schemas.options)
      return sameJson(options, {}) ? ({} as Settings) : refuse(`it takes none, not ${show(options)}`);
    const result = validate(schemas.options, options);
    return result.fault === undefined ? result.value : refuse(result.fault);
  }

  function setUp(options: unknown, dice: Dice): readonly Event[] {
    return checkEvents(rules.setUp(settingsFrom(options), dice), 'setUp');
  }

  function start(rng: Rng, options: unknown = {}): Transition<State, Event> {
    checkRng(rng);
    const events = setUp(options, diceOf(rng, 0));
    const state = states.inPlace(undefined, events);
    if (state?.turn !== 0 || !statuses.includes(state.status)) {
      throw new GameError(
        'invalid-game',
        `the opening events of ${name} must leave a state with turn 0 and status "playing"`,
      );
    }
    if (rules.view && events.every(({ type }) => secret.has(type))) {
      throw new GameError('invalid-game', `the opening of ${name} needs a public event for its view to begin with`);
    }
    return { state, events };
  }

  function decide(state: State, given: Command, dice: Dice): readonly (Event | GameOver)[] {
    checkState(state);
    const command = commands.check(given);
    if (state.status !== 'playing' && !afterEnd.has(command.type)) return [{ type: 'refused', reason: 'game-over' }];
    return checkEvents(rules.decide(state, command, dice), 'decide');
  }

  function reduce(before: State, command: Command, rng: Rng): Transition<State, Event | GameOver> {
    checkState(before);
    checkRng(rng);
    let dice: Dice | undefined;
    const events = decide(before, command, (sides) => {
      dice ??= diceOf(rng, before.turn + 1);
      return dice(sides);
    });
    const state = states.next(before, events);
    if (dice && !(state.turn > before.turn)) {
      const fault = `${name} rolled dice for ${show(command)} without advancing turn`;
      throw new GameError('invalid-game', `${fault}, so the next command would get the same rolls`);
    }
    return { state, events };
  }

  const engine: Engine<State, Command, Event | GameOver, View> = {
    commands,
    state: states,
    view: views,
    secret,
    setUp,
    decide,
    eventFault: (value) => (isGameOver(value) ? undefined : validate(schemas.event, value).fault),
  };

  const game: Game<State, Command, Event | GameOver, View, Options> = {
    name,
    rulesVersion,
    commands: Object.freeze([...commands.all]),
    help: rules.help ?? `Commands: ${commands.all.map((command) => format(command)).join(', ')}.`,
    start,
    reduce,
    decide: (state, command, dice) =>
      decide(
        state,
        command,
        diceOf(() => dice, 0),
      ),
    evolve: (state, event) => states.next(state, [checkEvent(event)]),
    evolveView: (view, event) => views.next(view, [checkEvent(event)]),
    isCommand: (value): value is Command => commands.find(value) !== undefined,
    parse: rules.parse ?? createParser(commands.all.map((command) => [format(command), command])),
    format: (command) => format(commands.check(command)),
    narrate(event) {
      if (secret.has(checkEvent(event).type)) return '';
      return isGameOver(event) ? 'The game is over.' : ((narrate as (event: Event) => string)(event) ?? '');
    },
    recap,
  };
  return Object.assign(game, { [engineKey]: engine });
}

function isGameOver(value: unknown): value is GameOver {
  return isRecord(value) && value.type === 'refused' && value.reason === 'game-over';
}

function checkState(state: GameState): void {
  if (typeof state?.turn === 'number' && typeof state.status === 'string') return;
  throw new GameError(
    'invalid-state',
    `expected the state from start or reduce, with turn and status, not ${show(state)}`,
  );
}

function checkEvent<Event extends Tagged>(event: Event): Event {
  if (typeof event?.type === 'string') return event;
  throw new GameError('invalid-events', `an event is an object with a type, not ${show(event)}`);
}

function checkEvents<Event>(events: readonly unknown[], rule: string): readonly Event[] {
  if (Array.isArray(events)) return events;
  throw new GameError('invalid-game', `${rule} must return an array of events, not ${show(events)}`);
}
