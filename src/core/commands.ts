import type { StandardSchemaV1 } from '@standard-schema/spec';
import { show } from './error';
import { createFlatMap, isFlat } from './flat-map';
import type { Tagged } from './game';
import { freezeJson, isRecord, isTagged, jsonWithin, sameJson } from './json';
import { type Validated, validate } from './schema';

/** A command that has been checked. Only the engine makes one, so nothing needs to check it again. */
export interface CheckedCommand<Command = Tagged> {
  /** A plain copy of what the caller gave. A log stores this, so it can always be checked again. */
  readonly given: Command;
  /** What the rules get: the output of `schemas.command`, if there is one. */
  readonly command: Command;
}

export type CommandReader = (value: unknown) => Validated<CheckedCommand>;

/** These keep a command within what a log can hold, even if its schema lets unknown fields through. */
const MAX_COMMAND_LENGTH = 100_000;
const MAX_COMMAND_DEPTH = 64;

/** Reads commands with a schema. It checks the command's JSON, since that is what a log will give back. */
export function readBySchema(schema: StandardSchemaV1<unknown, Tagged>): CommandReader {
  // The same few candidates are checked in every state, and a schema costs more than most rules do.
  const checked = createFlatMap<CheckedCommand>();
  return (value) => {
    if (!isTagged(value)) return { fault: 'a command is an object with a type; to read text, use parse' };
    const known = checked.get(value);
    // The rules may change the output that they are given.
    if (known) return { value: { given: known.given, command: { ...known.command } } };
    const text = jsonWithin(value, MAX_COMMAND_LENGTH, MAX_COMMAND_DEPTH);
    if (!text) return { fault: 'it is too large, or is not plain JSON' };
    const given = JSON.parse(text);
    const result = validate(schema, given);
    if (result.fault !== undefined) return result;
    // The output may share parts with the copy, which a log keeps. The rest of it may be the author's, and is not frozen.
    freezeJson(given);
    if (isFlat(result.value)) checked.set(value, { given, command: { ...result.value } });
    return { value: { given, command: result.value } };
  };
}

/** Reads commands by a list: a value is a command if it equals one of them. */
export function readByList(commands: readonly Tagged[]): CommandReader {
  const results = commands.map((command) => ({ value: { given: command, command } }));
  const own = new Map<unknown, Validated<CheckedCommand>>(results.map((result) => [result.value.command, result]));
  let find: Finder | undefined;

  return (value) => {
    const known = own.get(value);
    if (known) return known;
    if (!isRecord(value)) {
      return { fault: `a command is an object such as ${show(commands[0])}; to read text, use parse` };
    }
    find ??= finderOf(commands as readonly Listed[], [...new Set(commands.flatMap(Object.keys))]);
    const found = own.get(find(value));
    if (found) return found;
    const sameType = commands.filter(({ type }) => type === value.type) as Listed[];
    return {
      fault: sameType.length > 0 ? explain(value, sameType) : `type must be ${oneOf(commands.map(({ type }) => type))}`,
    };
  };
}

type Listed = Tagged & Fields;
type Finder = (value: Fields) => Listed | undefined;

/** Makes a function that finds the command equal to a value. Each of these fields in turn narrows the list, by a map. */
function finderOf(commands: readonly Listed[], [name, ...rest]: readonly string[]): Finder {
  if (name === undefined || commands.length === 1)
    return (value) => commands.find((command) => sameJson(command, value));
  const groups = new Map<unknown, Listed[]>();
  for (const command of commands) {
    const key = keyOf(command[name]);
    if (!groups.get(key)?.push(command)) groups.set(key, [command]);
  }
  const finders = new Map([...groups].map(([key, group]) => [key, finderOf(group, rest)]));
  return (value) => finders.get(keyOf(value[name]))?.(value);
}

/** Equal values get the same key, in any order of fields. It reads only a few levels, as a value may contain itself. */
function keyOf(value: unknown, levels = 3): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const fields = levels > 0 ? Object.entries(value).filter(([, part]) => part !== undefined) : [];
  return String(fields.map(([name, part]) => name + String(keyOf(part, levels - 1))).sort());
}

type Fields = Readonly<Record<string, unknown>>;

function explain(value: Fields, sameType: readonly Fields[]): string {
  for (const key of Object.keys({ ...sameType[0], ...value })) {
    const allowed = sameType.map((command) => (Object.hasOwn(command, key) ? command[key] : undefined));
    if (allowed.some((option) => sameJson(option, value[key]))) continue;
    if (allowed.every((option) => option === undefined)) return `it has no field ${show(key)}`;
    return `${key} must be ${oneOf(allowed)}`;
  }
  return 'those fields do not go together';
}

function oneOf(values: readonly unknown[]): string {
  const shown = [...new Set(values.map((value) => show(value)))];
  return `one of ${shown.slice(0, 12).join(', ')}${shown.length > 12 ? ', …' : ''}`;
}
