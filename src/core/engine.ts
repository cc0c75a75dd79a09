import type { CommandTable } from './commands';
import type { Dice } from './dice';
import { GameError, show } from './error';
import type { CommandOf, EventOf, Game, StateOf, ViewOf } from './game';
import { isRecord } from './json';
import type { Projection } from './projection';

/** The parts of a game that the library's free functions use, and that are no business of its users. */
export interface Engine<State, Command, Event, View> {
  readonly commands: CommandTable<Command>;
  readonly state: Projection<State, Event>;
  readonly view: Projection<View, Event>;
  readonly secret: ReadonlySet<string>;
  /** The opening events, for options that it checks. */
  setUp(options: unknown, dice: Dice): readonly Event[];
  /** As the game's, for dice that need no check. */
  decide(state: State, command: Command, dice: Dice): readonly Event[];
  /** What is wrong with a value as an event of this game, if anything. */
  eventFault(value: unknown): string | undefined;
}

/** Registered, so that a game made by one build of the library works with the functions of another. */
export const engineKey: unique symbol = Symbol.for('wumpus-cauldron.engine');

export function engineOf<G extends Game>(game: G): Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>> {
  const engine: unknown = isRecord(game) && Reflect.get(game, engineKey);
  if (engine) return engine as Engine<StateOf<G>, CommandOf<G>, EventOf<G>, ViewOf<G>>;
  throw new GameError('invalid-game', `expected a game made by defineGame, not ${show(game)}`);
}
