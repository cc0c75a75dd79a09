import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Messages } from '../messages';
import type { Dialogue } from './dialogue';
import type { Dice } from './dice';
import type { Fold } from './fold';
import type { AnyGameState, Parsed, Tagged, Viewpoint } from './types';

/** An entry of a log as `upcast` sees it. The opening has no command. */
export interface StoredEntry {
  readonly command?: (Tagged & Readonly<Record<string, unknown>>) | undefined;
  readonly events: readonly (Tagged & Readonly<Record<string, unknown>>)[];
}

/** Where an entry stands in its log. @inline */
export interface UpcastContext<State> {
  readonly seq: number;
  readonly state: State | undefined;
}

/** Who plays a game of several players. They are numbered from 0, and move one at a time. */
export interface Players<State = AnyGameState, Event = Tagged> {
  /** How many there are. If that depends on the options, it is a function of the state, and never changes in play. */
  readonly count: number | Method<[state: State], number>;
  /** Returns the player whose move it is. It is asked only while the game is in play. */
  toMove(state: State): number;
  /**
   * Returns whether a player sees an event that is not `secret`. `player` is `undefined` for an onlooker. By default,
   * everybody sees it. Everybody must see one event of the opening.
   */
  sees?(event: Event, player: number | undefined): boolean;
}

/** The events that do not have these types. If that leaves none, the types are not known, and it is all of them. */
export type Without<Event, Type extends string> = NoInfer<
  [Event] extends [{ readonly type: Type }] ? Event : Exclude<Event, { readonly type: Type }>
>;

type Literal =
  '' | (string & {}) | 0 | (number & {}) | boolean | null | readonly Literal[] | { readonly [key: string]: Literal };

/**
 * The same as `Value`. While `Value` is still `Tagged`, before it is inferred, the extra branch keeps a literal such as `'began'` from
 * widening to `string` in a function that has no parameters.
 */
export type KeepLiterals<Value> =
  Value | (Tagged extends Value ? { readonly type: '' | (string & {}); readonly [key: string]: Literal } : never);

/** A function type whose parameters are compared as a method's are, so that every game is a `Game`. */
export type Method<Parameters extends unknown[], Result> = NoInfer<{ method(...values: Parameters): Result }['method']>;

/** What a caller may give as a command: the input of `schemas.command`, if its type is known. */
export type Given<Command, Input> = [Input] extends [Tagged] ? Input : Command;

/** What `defineGame` takes. The types are inferred from `schemas`, `commands` and what each `initial` returns. */
export interface Rules<
  State extends AnyGameState = AnyGameState,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  View = unknown,
  Options = unknown,
  Settings = unknown,
  Secret extends string = string,
  Input = unknown,
> {
  /** The name that logs carry. */
  readonly name: string;
  /** A whole number from 1. Raise it when the same commands and rolls would give other events. */
  readonly rulesVersion: number;
  /** Synchronous schemas, from any Standard Schema library. The game gets the output of each. */
  readonly schemas: {
    /** Every event that `setUp` and `decide` return. Logs are read with it. */
    readonly event: StandardSchemaV1<unknown, Event>;
    /** The options of `start`. Without it, the game takes none. */
    readonly options?: StandardSchemaV1<Options, Settings> | undefined;
    /** Every command. Without it, the commands are those in `commands`. */
    readonly command?: StandardSchemaV1<Input, Command> | undefined;
  };
  /** Every command, as plain JSON. With `schemas.command`, it may list only some, or be left out. */
  readonly commands?: readonly Command[] | undefined;
  /** The types of command that still answer once the game is over. All others are then refused with `'game-over'`. */
  readonly afterEnd?: readonly NoInfer<Command>['type'][] | undefined;
  /** The types of command that are cheating. Agents may not use them, and `verify` reports them. */
  readonly cheats?: readonly NoInfer<Command>['type'][] | undefined;
  /** The types of event that no player may see. `defineGame` refuses one that the event schema says does not exist. */
  readonly secret?: readonly (Secret & NoInfer<Event>['type'])[] | undefined;
  /** How all events add up to the state. */
  readonly state: Fold<State, Without<Event, 'refused'>>;
  /** How the public events add up to what the player knows. Without it, the view is `null`. */
  readonly view?: Fold<View, Without<Event, 'refused' | Secret>> | undefined;
  /** Returns the opening events, of which there must be at least one. */
  readonly setUp: Method<[settings: Settings, dice: Dice], readonly KeepLiterals<Event>[]>;
  /**
   * Returns the events that a command causes. To refuse, return the one event `{ type: 'refused', reason }`, before
   * any roll. A command that rolls must advance `turn`.
   */
  readonly decide: Method<[state: State, command: Command, dice: Dice], readonly KeepLiterals<Event>[]>;
  /**
   * Returns the commands that are worth offering or trying now; by default, `commands`. Those that would not be
   * refused are a snapshot's `legal`, so the list must not depend on a secret.
   */
  readonly candidates?: Method<[state: State], Iterable<KeepLiterals<Given<Command, Input>>>> | undefined;
  /** Makes it a game of several players, which ends as `'ended'`. */
  readonly players?: NoInfer<Players<State, Without<Event, 'refused' | Secret>>> | undefined;
  /**
   * Returns what a state is worth to a player. A game with `players` needs it. For one player it is by default 1 if the
   * game is won, and otherwise 0.
   */
  readonly payoff?: Method<[state: State, player: number], number> | undefined;
  /**
   * Returns a whole history, secrets included, that fits the events that a player has seen. `mcts` needs it to play a
   * game with secrets.
   */
  readonly imagine?:
    | Method<
        [events: readonly Without<Event, 'refused' | Secret>[], dice: Dice, player: number],
        readonly KeepLiterals<Event>[]
      >
    | undefined;
  /**
   * Returns an entry that an older version of the rules stored, as these rules would have stored it. The context's
   * `state` is the one before this entry, under these rules, and is `undefined` for the opening.
   */
  upcast?(entry: StoredEntry, fromVersion: number, context: UpcastContext<NoInfer<State>>): StoredEntry;
  /** Returns the options in an older version's log, as these rules would take them. */
  upcastOptions?(options: Readonly<Record<string, unknown>>, fromVersion: number): NoInfer<Options>;
  /**
   * Reads a typed line; see `createParser`. By default, each command is read as `format` writes it. If it returns
   * something that is not a command, the line was not understood.
   */
  parse?(text: string): Parsed<NoInfer<Given<Command, Input>>>;
  /** Lets a line hold several commands, and reads each where the player stands. Only `respond` uses it. */
  readonly dialogue?: NoInfer<Dialogue<Given<Command, Input>, Without<Event, Secret>, View>> | undefined;
  /** Returns a command as it is typed. By default, that is its type and then its other values: `move north`. */
  format?(command: NoInfer<Command>): string;
  /**
   * Returns an event in words, for a `player` who sees it, or for an onlooker if that is `undefined`. By default, it
   * returns the event's JSON.
   */
  narrate?(event: Without<Event, Secret>, viewpoint: Viewpoint): string;
  /** Returns where the player stands, in words. By default, it returns nothing. */
  recap?(view: NoInfer<View>): string;
  /** Returns the board as text, which text front ends show after each change. */
  render?(view: NoInfer<View>): string;
  /** Text that tells a player what to type. By default, it lists the commands, or five of each type if there are over 100. */
  readonly help?: string | undefined;
  /** Replacements for the library's own words, such as "Undone." and `quit`. */
  readonly messages?: Partial<Messages> | undefined;
}
