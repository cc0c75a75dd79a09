import * as v from 'valibot';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { isRecord, isTagged } from '../core/json';
import { validate } from '../core/schema';
import type { Header, Log } from './types';

function line<const Entries extends v.ObjectEntries>(what: string, entries: Entries) {
  const message = ({ expected }: v.BaseIssue<unknown>): string =>
    expected === 'never' ? `is not a field of ${what}` : 'is missing';
  return v.config(v.strictObject(entries, message), { abortEarly: true });
}

type LineSchemas = Readonly<Record<'header' | 'opening' | 'command' | 'rewind', v.GenericSchema>>;

/** The four kinds of line. They are made in one call, which a bundle that reads no log can drop. */
export const lineSchemas: LineSchemas = /* @__PURE__ */ createLineSchemas();

function createLineSchemas(): LineSchemas {
  const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const rolls = v.optional(v.array(count));
  // The game's own commands and schema check the other fields.
  const tagged = v.object({ type: v.string() });
  const events = v.array(tagged);
  const opening = v.pipe(events, v.nonEmpty());
  const meta = v.optional(v.unknown());
  const mark = v.optional(v.pipe(count, v.minValue(2)));

  return {
    header: line('the header', {
      format: v.literal('wumpus-cauldron'),
      version: v.literal(1),
      game: v.pipe(v.string(), v.nonEmpty()),
      rulesVersion: v.pipe(count, v.minValue(1)),
      seed: v.optional(v.pipe(v.string(), v.nonEmpty())),
      // An array has always been read here, as some encoders write an empty object as `[]`.
      options: v.union([v.record(v.string(), v.unknown()), v.array(v.unknown())], 'must be an object'),
      undo: v.optional(v.boolean()),
      cheats: v.optional(v.boolean()),
      meta,
    }),
    opening: line('the opening', {
      seq: v.literal(0),
      rolls,
      events: opening,
      meta,
      stored: v.optional(line('stored', { events: opening })),
    }),
    command: line('an entry', {
      seq: v.pipe(count, v.minValue(1)),
      rulesVersion: mark,
      command: tagged,
      rolls,
      events,
      meta,
      stored: v.optional(line('stored', { command: tagged, events })),
    }),
    rewind: line('a rewind', { seq: v.pipe(count, v.minValue(1)), rulesVersion: mark, rewind: count, meta }),
  };
}

export function checkHeader(value: unknown): Header {
  if (!isRecord(value) || value.format !== 'wumpus-cauldron') {
    const lacks = isRecord(value) && 'seq' in value ? 'the header is missing: a log' : 'this is not a log, which';
    throw new GameError('invalid-log', `${lacks} begins with {"format":"wumpus-cauldron", …}`);
  }
  if (typeof value.version === 'number' && value.version > 1) {
    const advice = 'upgrade wumpus-cauldron to read it';
    throw new GameError('newer-format', `this log is in format version ${value.version}: ${advice}`);
  }
  const { fault } = validate(lineSchemas.header, value);
  if (fault !== undefined) throw new GameError('invalid-log', `bad header: ${fault}`);
  return value as unknown as Header;
}

/** Says why a value is not the entry at `seq` of any game's log, if it is not. `version` played the entry before. */
export function entryFault(value: unknown, seq: number, version = 1): string | undefined {
  if (!isRecord(value)) return `expected entry ${seq}, not ${show(value)}`;
  if (value.seq !== seq) return orderFault(value, seq);
  if (seq > 0 && isPlainCommand(value)) return undefined;
  const isRewind = seq > 0 && value.rewind !== undefined;
  const { fault } = validate(lineSchemas[seq === 0 ? 'opening' : isRewind ? 'rewind' : 'command'], value);
  if (fault !== undefined) return `entry ${seq}: ${fault}`;
  if (isRewind && Number(value.rewind) >= seq) return `entry ${seq} rewinds to ${value.rewind}, which is not before it`;
  if (!(Number(value.rulesVersion) <= version)) return undefined;
  return `entry ${seq} has rulesVersion ${value.rulesVersion}, but it may only go up from ${version}`;
}

/** Most entries are a command that rolled nothing. The schema would pass them too, but far more slowly. */
function isPlainCommand(entry: Readonly<Record<string, unknown>>): boolean {
  const { command, events, meta } = entry;
  const fields = meta === undefined ? 3 : 4;
  return Object.keys(entry).length === fields && isTagged(command) && Array.isArray(events) && events.every(isTagged);
}

function orderFault({ seq: found, format }: Readonly<Record<string, unknown>>, seq: number): string {
  if (format !== undefined) return `expected entry ${seq}, but another log begins here`;
  if (!Number.isSafeInteger(found) || Number(found) < 0) return `expected entry ${seq}, but its seq is ${show(found)}`;
  return Number(found) < seq ? `entry ${found} is repeated` : `entry ${seq} is missing: the next one is ${found}`;
}

/** Checks the header of a log that a program passed in, and that it has entries. */
export function checkLog(log: Log<Game>): void {
  if (!isRecord(log) || !Array.isArray(log.entries)) {
    throw new GameError('invalid-log', `expected { header, entries }, as parseLog(...).log is, not ${show(log)}`);
  }
  checkHeader(log.header);
  if (log.entries.length === 0) throw new GameError('invalid-log', 'the log has no opening: entry 0 is missing');
}

export function checkSeq(entries: readonly unknown[], seq: number): void {
  if (Number.isInteger(seq) && seq >= 0 && seq < entries.length) return;
  throw new GameError('invalid-argument', `there is no entry ${show(seq)}: they run from 0 to ${entries.length - 1}`);
}
