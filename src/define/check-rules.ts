import * as v from 'valibot';
import { GameError, show } from '../core/error';
import { copyJson, freezeJson, isRecord, isTagged } from '../core/json';
import type { Rules } from '../core/rules';
import { lacksType, runSchema } from '../core/schema';
import { messageFault } from './check-messages';
import type { Extension } from './extension';

/** A field that must pass a test. The message says what it should be. */
const field = (what: string, test: (value: unknown) => boolean) => v.custom(test, what);
const isFunction = (value: unknown): boolean => typeof value === 'function';

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 1;

const rule = field('a function', isFunction);
const schema = field('a Standard Schema', (value) => '~standard' in Object(value));
const types = v.optional(v.array(v.string('a type'), 'an array of types'));
const fold = v.looseObject(
  { initial: rule, evolve: rule, shallow: v.optional(v.boolean('true or false')) },
  '{ initial, evolve }, two functions',
);

// The objects are strict, because a misspelt `secret` would otherwise leak.
const rulesSchema = v.strictObject({
  name: field('a non-empty string', (value) => typeof value === 'string' && value !== ''),
  rulesVersion: field('a whole number, 1 or more', isCount),
  schemas: v.strictObject({ event: schema, options: v.optional(schema), command: v.optional(schema) }),
  commands: v.optional(v.array(field('an object with a type', isTagged), 'an array of commands')),
  afterEnd: types,
  cheats: types,
  secret: types,
  state: fold,
  view: v.optional(fold),
  setUp: rule,
  decide: rule,
  candidates: v.optional(rule),
  players: v.optional(
    v.strictObject({
      count: field('a whole number, 1 or more, or a function', (value) => isCount(value) || isFunction(value)),
      toMove: rule,
      sees: v.optional(rule),
    }),
  ),
  payoff: v.optional(rule),
  imagine: v.optional(rule),
  upcast: v.optional(rule),
  upcastOptions: v.optional(rule),
  parse: v.optional(rule),
  dialogue: v.optional(
    v.strictObject({
      parse: rule,
      read: v.optional(rule),
      continues: v.optional(rule),
      quotes: v.optional(rule),
      interrupts: v.optional(rule),
    }),
  ),
  format: v.optional(rule),
  narrate: v.optional(rule),
  recap: v.optional(rule),
  render: v.optional(rule),
  help: v.optional(v.string('a string')),
  messages: v.optional(field('an object', isRecord)),
});

/** Returns a frozen copy of a game's rules, or throws an error that names the first part that is wrong. */
export function checkRules(value: unknown): Rules {
  const given = Object(value);
  if (given.rules) refuse('the rules of a game, not the game: spread game.rules');
  const rules = checkFields('defineGame', rulesSchema, value) as unknown as Rules;
  // The copy of an instance would have lost its private fields and its other methods.
  if ([given, given.state, given.view].some(isInstance)) refuse('plain objects, not instances of a class');
  const fault = messageFault(rules.messages ?? {});
  if (fault) refuse(fault);
  if (rules.players && !rules.payoff) refuse('payoff, since it has players');
  if (!rules.schemas.command && !rules.commands?.length) refuse('commands, or else schemas.command');
  // An asynchronous schema throws here, before it can write a log that could not be read.
  for (const schema of Object.values(rules.schemas)) if (schema) runSchema(schema, null);
  checkTypes(rules);

  // The schema made new objects and arrays, but not new commands or messages. The caller's own are never frozen.
  const { commands, messages, state, view } = rules;
  // `shallow` is a promise about one `evolve`, so `{ ...fold, evolve }` must not pass it on to another.
  for (const fold of [state, view]) if (fold?.shallow) Object.defineProperty(fold, 'shallow', { enumerable: false });
  const copy = { ...rules, ...freezeJson(copyJson({ ...(commands && { commands }), ...(messages && { messages }) })) };
  for (const part of Object.values(copy)) if (typeof part === 'object') Object.freeze(part);
  return Object.freeze(copy);
}

/** Refuses a type that does not exist. A misspelt one would leave a secret public, or a cheat allowed. */
function checkTypes({ name, schemas, commands = [], ...lists }: Rules): void {
  for (const type of lists.secret ?? []) {
    if (lacksType(schemas.event, type)) refuse(`secret to name events, not ${show(type)}`, name);
  }
  for (const key of ['afterEnd', 'cheats'] as const) {
    for (const type of lists[key] ?? []) {
      if (commands.some((command) => command.type === type)) continue;
      if (!schemas.command || lacksType(schemas.command, type))
        refuse(`${key} to name commands, not ${show(type)}`, name);
    }
  }
}

/** Returns an extension as it is, or throws an error that names the first field that is wrong. */
export function checkExtension(base: Rules, value: unknown): Extension {
  const { name, rulesVersion, commands, help } = rulesSchema.entries;
  const addedFold = v.strictObject({ initial: v.optional(rule), evolve: v.optional(rule) });
  const extensionSchema = v.strictObject({
    name,
    rulesVersion: v.optional(rulesVersion),
    commands,
    help,
    schemas: v.optional(v.strictObject({ event: schema })),
    ...v.entriesFromList(['state', 'view'], v.optional(addedFold)),
    ...v.entriesFromList(['afterEnd', 'cheats', 'secret'], types),
    ...v.entriesFromList(
      ['upcast', 'upcastOptions', 'setUp', 'decide', 'react', 'narrate', 'parse', 'format', 'recap'],
      v.optional(rule),
    ),
  });
  const own = checkFields('extendGame', extensionSchema, value);
  if (Number(own.rulesVersion ?? Infinity) >= base.rulesVersion) return value as Extension;
  refuse(`a rulesVersion of at least ${base.rulesVersion}, since it counts on from that of ${base.name}`, 'extendGame');
}

/** Checks the object of rules that the function `of` was given. */
function checkFields<Output>(of: string, schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  if (!isRecord(value)) refuse(`an object of rules, not ${show(value)}`, of);
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => key).join('.');
  if (issue.expected === 'never') refuse(`no ${show(issue.input)}: it may be misspelt`, of);
  refuse(issue.type === 'strict_object' ? `${path}` : `${path}: ${issue.message}`, of);
}

/** It does not compare with `Object.prototype`, since a test runner may have more than one. */
function isInstance(value: object | undefined): boolean {
  const prototype = value && Object.getPrototypeOf(value);
  return !!prototype && Object.getPrototypeOf(prototype) !== null;
}

function refuse(need: string, of = 'defineGame'): never {
  throw new GameError('invalid-game', `${of} needs ${need}`);
}
