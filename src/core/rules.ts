import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Draft } from 'immer';
import type { Dice } from './dice';
import { GameError, show } from './error';
import type { GameState, Parsed, Tagged } from './game';
import { isRecord, isTagged } from './json';
import { isSchema } from './schema';

/** How events add up to a value: the state of a game, or the player's view of it. */
export interface Fold<Value, Event> {
  /** The value before any event. It is shown the first event, which is then passed to `evolve` like any other. */
  initial(first: Event): Value;
  /**
   * Changes `value` in place, as an immer recipe does. It never sees a refusal. It must copy any array or object
   * that it keeps from the event, since bulk work runs it without immer.
   */
  evolve(value: Draft<NoInfer<Value>>, event: Event): void;
}

/** The events of other types than these. */
type Without<Event, Type extends string> = NoInfer<Exclude<Event, { readonly type: Type }>>;

type Literal =
  '' | (string & {}) | 0 | (number & {}) | boolean | null | readonly Literal[] | { readonly [key: string]: Literal };

/** No value has this type. It keeps `'began'` from widening to `string` in a function that has no parameters. */
type KeepLiterals = { readonly [key: string]: Literal; readonly ' ': never };

/** What `defineGame` takes. Types are inferred from `schemas`, `commands` and what each `initial` returns. */
export interface Rules<
  State extends GameState,
  Command extends Tagged,
  Event extends Tagged,
  View,
  Options,
  Settings,
  Secret extends string,
> {
  /** The name that logs carry. */
  readonly name: string;
  /** From 1. Raise it when the same commands and rolls would give other events. */
  readonly rulesVersion: number;
  /** Synchronous schemas, from any Standard Schema library. */
  readonly schemas: {
    /** Every event that `setUp` and `decide` give. Logs are read with it. */
    readonly event: StandardSchemaV1<unknown, Event>;
    /** Checks the options of `start`; its output goes to `setUp`. Without it the game takes none. */
    readonly options?: StandardSchemaV1<Options, Settings>;
  };
  /** Every command there is, as plain JSON. */
  readonly commands: readonly Command[];
  /** The types of command that still answer once the game is over. All others are then refused with `'game-over'`. */
  readonly afterEnd?: readonly NoInfer<Command>['type'][];
  /** The types of event that the player must not see. */
  readonly secret?: readonly (Secret & NoInfer<Event>['type'])[];
  // NoInfer goes round the whole of these two, or the literals that they return would be widened to string.
  /** The opening events: one at least. */
  readonly setUp: NoInfer<(settings: Settings, dice: Dice) => readonly (Event | KeepLiterals)[]>;
  /**
   * The events that a command causes. Refuse with the one event `{ type: 'refused', reason }`, before any roll.
   * A command that rolls must advance `turn`.
   */
  readonly decide: NoInfer<(state: State, command: Command, dice: Dice) => readonly (Event | KeepLiterals)[]>;
  /** The state, from all events. */
  readonly state: Fold<State, Without<Event, 'refused'>>;
  /** What the player knows, from the public events. Without it the view is `null`. */
  readonly view?: Fold<View, Without<Event, 'refused' | Secret>>;
  /** Reads a typed line; see `createParser`. By default each command is read as `format` writes it. */
  parse?(text: string): Parsed<NoInfer<Command>>;
  /** A command as it is typed. By default, its type and then its other values: `move north`. */
  format?(command: NoInfer<Command>): string;
  /** A public event in words. By default, its JSON. */
  narrate?(event: Without<Event, Secret>): string;
  /** Where the player stands, in words. By default, nothing. */
  recap?(view: NoInfer<View>): string;
  /** What to type. By default, the list of commands. */
  readonly help?: string;
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isFold = (value: unknown): boolean => isRecord(value) && isFunction(value.initial) && isFunction(value.evolve);

/** Names the first part that is missing, misspelt or misshapen, for those who write a game without the compiler. */
export function checkRules(rules: unknown): void {
  if (!isRecord(rules)) throw new GameError('invalid-game', `defineGame needs an object of rules, not ${show(rules)}`);
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new GameError('invalid-game', `defineGame needs ${what}`);
  };
  const { name, rulesVersion, schemas, commands, afterEnd = [], secret = [], state, view, help = '', ...rest } = rules;
  const { setUp, decide, parse, format, narrate, recap, ...strangers } = rest;
  const { event, options, ...strangeSchemas } = Object(schemas);
  // A misspelt `secret` would otherwise leak.
  for (const key in { ...strangers, ...strangeSchemas }) need(false, `no ${show(key)}`);
  need(typeof name === 'string' && name !== '', 'name: a non-empty string');
  need(Number.isSafeInteger(rulesVersion) && Number(rulesVersion) >= 1, 'rulesVersion: a whole number, 1 or more');
  need(isSchema(event), 'schemas.event: a Standard Schema');
  need(!options || isSchema(options), 'schemas.options: a Standard Schema');
  need(Array.isArray(commands) && commands.length > 0 && commands.every(isTagged), 'commands: objects with a type');
  const isCommandType = (type: unknown): boolean => (commands as Tagged[]).some((command) => command.type === type);
  need(Array.isArray(afterEnd) && afterEnd.every(isCommandType), 'afterEnd: an array of types of command');
  need(Array.isArray(secret), 'secret: an array of types of event');
  for (const [key, rule] of Object.entries({ setUp, decide, parse, format, narrate, recap })) {
    need(isFunction(rule) || (rule === undefined && key !== 'setUp' && key !== 'decide'), `${key}: a function`);
  }
  need(isFold(state), 'state: { initial, evolve }, two functions');
  need(view === undefined || isFold(view), 'view: { initial, evolve }, two functions');
  need(typeof help === 'string', 'help: a string');
}
