import * as v from 'valibot';
import { allDirections } from './atlas';
import { MAX_FLAG } from './evolve';
import type { World } from './world';

export const roomId: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(1));
export const label: v.GenericSchema<string> = text(100);
export const itemId: v.GenericSchema<string> = v.pipe(
  label,
  v.regex(/^[a-z][a-z0-9-]*$/, 'must be small letters, digits and hyphens, from a letter'),
);

function text(max: number): v.GenericSchema<string> {
  // JSON Schema's maxLength counts code points. The converter knows that keyword only by valibot's name for it.
  return v.pipe(v.string(), v.nonEmpty(), { ...v.maxCodePoints(max), type: 'max_length' });
}

function list<Value>(schema: v.GenericSchema<Value>, min: number, max: number): v.GenericSchema<Value[]> {
  return v.pipe(v.array(schema), v.minLength(min), v.maxLength(max));
}

/** An optional list of up to 100 objects with these fields. */
function upTo100<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.optional(list(v.strictObject(entries), 0, 100));
}

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const notAList = /* @__PURE__ */ v.never('must be an object, not a list');

/** An object with any keys. valibot's `record` takes a list too, and silently drops `constructor` and `prototype`. */
function table<Value>(key: v.GenericSchema<string>, value: v.GenericSchema<Value>, max?: number) {
  const record = max ? v.pipe(v.record(key, value), v.maxEntries(max)) : v.record(key, value);
  return v.lazy((input) => {
    if (Array.isArray(input)) return notAList;
    const keys = Object.keys(input ?? {}).filter((name) => name !== '__proto__');
    return v.is(record, input) ? v.object(v.entriesFromList(keys, value)) : record;
  });
}

/** An object whose fields are all optional. valibot would take an empty list for one. */
function allOptional<Entries extends v.ObjectEntries>(entries: Entries) {
  const object = v.strictObject(entries);
  return v.lazy((input) => (Array.isArray(input) ? notAList : object));
}

/** The shape of a world. It is built in one pure call, so that a bundle which reads no world leaves it out. */
export const worldSchema: v.GenericSchema<World> = /* @__PURE__ */ createWorldSchema();

function createWorldSchema(): v.GenericSchema<World> {
  const prose = text(10_000);
  const replies = v.optional(table(label, prose));
  const yesOrNo = v.optional(v.boolean());
  const byId = <Value>(value: v.GenericSchema<Value>) => v.optional(table(itemId, value, 100));
  const flagValue = whole(0, MAX_FLAG);
  const range = allOptional({ min: v.optional(flagValue), max: v.optional(flagValue) });
  const condition = allOptional({
    in: v.optional(list(roomId, 1, 1000)),
    has: v.optional(list(itemId, 0, 100)),
    lacks: v.optional(list(itemId, 0, 100)),
    flags: byId(v.union([flagValue, range])),
  });
  const conditional = { if: v.optional(condition) };
  const verb = v.pipe(
    label,
    v.regex(/^(\*|[^\sA-Z*,.;!?]+( [^\sA-Z*,.;!?]+){0,2})$/, 'must be up to three words in small letters, or "*"'),
  );
  const effects = allOptional({
    set: byId(flagValue),
    add: byId(whole(-MAX_FLAG, MAX_FLAG)),
    put: byId(v.nullable(v.union([v.picklist(['here', 'carried']), roomId]))),
    go: v.optional(roomId),
    points: v.optional(whole(1, 100)),
    end: v.optional(v.picklist(['won', 'lost'])),
  });
  const action = v.strictObject({
    id: itemId,
    verb: v.optional(v.union([verb, list(verb, 1, 40)])),
    on: v.optional(label),
    with: v.optional(label),
    says: v.optional(v.union([label, list(label, 1, 40)])),
    ...conditional,
    text: prose,
    do: v.optional(effects),
  });

  const named = {
    name: label,
    words: v.optional(list(label, 0, 40)),
    article: v.optional(v.union([label, v.literal('')])),
    description: prose,
    replies,
  };
  const scenery = {
    ...named,
    person: yesOrNo,
    accepts: yesOrNo,
    topics: replies,
    leads: v.optional(v.picklist(allDirections)),
  };
  const exit = allOptional({
    to: v.optional(roomId),
    needs: v.optional(itemId),
    ...conditional,
    blocked: v.optional(prose),
    opens: v.optional(prose),
  });
  const exits = v.strictObject(v.entriesFromList(allDirections, v.optional(v.union([roomId, exit]))));
  const room = v.strictObject({
    id: roomId,
    name: label,
    description: prose,
    firstVisit: v.optional(prose),
    laterVisits: v.optional(prose),
    passages: upTo100({ ...conditional, text: prose }),
    scenery: upTo100({ ...scenery, ...conditional }),
    replies,
    // Stored worlds may have `[]` for a room with no exits.
    exits: v.union([exits, v.array(v.never())]) as v.GenericSchema<v.InferOutput<typeof exits>>,
    dark: v.optional(v.union([v.boolean(), condition])),
    deadly: v.optional(prose),
  });
  const item = v.strictObject({
    id: itemId,
    ...named,
    room: v.optional(v.union([roomId, v.literal('carried')])),
    inPlace: v.optional(prose),
    gone: v.optional(prose),
    scenery: upTo100({ ...scenery, when: v.optional(v.picklist(['inPlace', 'gone'])), ...conditional }),
    tool: yesOrNo,
    light: yesOrNo,
  });
  const character = {
    ...scenery,
    room: roomId,
    wants: itemId,
    gives: itemId,
    holding: v.optional(prose),
    thanks: prose,
    afterwards: v.optional(v.strictObject({ description: prose, replies, topics: replies })),
  };

  return v.strictObject({
    $schema: v.optional(v.string()),
    format: v.literal('wumpus-cauldron-world'),
    version: v.picklist([1, 2, 3], ({ received }) => `must be 1, 2 or 3, not ${received.slice(0, 80)}`),
    name: label,
    rulesVersion: v.optional(whole(1, Number.MAX_SAFE_INTEGER)),
    start: roomId,
    goal: v.optional(roomId),
    opening: v.optional(prose),
    ending: v.optional(prose),
    flags: byId(flagValue),
    rooms: list(room, 1, 1000),
    items: list(item, 0, 100),
    characters: upTo100(character),
    actions: v.optional(list(action, 0, 1000)),
    replies,
  });
}

/** A copy of a world, or a sentence about its first misshapen field. Stopping there bounds the work that junk can cause. */
export function readShape(value: unknown): World | string {
  const { success, output, issues } = v.safeParse(worldSchema, value, { abortEarly: true, message: complaint });
  if (success) return output;
  let [issue] = issues;
  const path = [v.getDotPath(issue)];
  // A union fails in each of its options. The one to report is the first that took the value's type.
  while (issue.issues) {
    issue = issue.issues.find((option) => option.path || option.kind === 'validation') ?? issue.issues[0];
    path.push(v.getDotPath(issue));
  }
  return `${path.filter(Boolean).join('.').slice(0, 100)} ${issue.message}`;
}

function complaint({ kind, type, expected, received }: v.BaseIssue<unknown>): string {
  const found = received.slice(0, 80);
  if (expected === 'never') return 'is not a field of a world';
  if (found === 'undefined') return 'is missing';
  if (type === 'non_empty' || type === 'min_length') return 'must not be empty';
  if (type === 'max_length') return `must have a length ${expected}, not ${found}`;
  if (type === 'max_entries') return `must have ${expected} entries, not ${found}`;
  const isType = kind === 'schema' && type !== 'literal' && type !== 'picklist';
  return `must be ${isType ? `of type ${expected}` : (expected ?? 'a whole number')}, not ${found}`;
}
