import * as v from 'valibot';
import { GameError, show } from '../core/error';
import type { AnyGame } from '../core/game';
import { isRecord, isTagged } from '../core/json';
import { validate } from '../core/schema';
import type { Entry, Header, Log } from './types';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const rolls = v.optional(v.array(count));
// A game's own commands and schema say the rest.
const tagged = v.object({ type: v.string() });
const events = v.array(tagged);

function line<const Entries extends v.ObjectEntries>(what: string, entries: Entries) {
  const message = ({ expected }: v.BaseIssue<unknown>): string =>
    expected === 'never' ? `is not a field of ${what}` : 'is missing';
  return v.config(v.strictObject(entries, message), { abortEarly: true });
}

/** The four kinds of line. */
export const lineSchemas: Readonly<Record<'header' | 'opening' | 'command' | 'rewind', v.GenericSchema>> = {
  header: line('the header', {
    format: v.literal('wumpus-cauldron'),
    version: v.literal(1),
    game: v.pipe(v.string(), v.nonEmpty()),
    rulesVersion: v.pipe(count, v.minValue(1)),
    seed: v.optional(v.pipe(v.string(), v.nonEmpty())),
    options: v.record(v.string(), v.unknown()),
  }),
  opening: line('the opening', { seq: v.literal(0), rolls, events: v.pipe(events, v.nonEmpty()) }),
  command: line('an entry', { seq: count, command: tagged, rolls, events }),
  rewind: line('a rewind', { seq: count, rewind: count }),
};

export function checkHeader(value: unknown): Header {
  if (!isRecord(value) || value.format !== 'wumpus-cauldron') {
    const lacks = isRecord(value) && 'seq' in value ? 'the header is missing: a log' : 'this is not a log, which';
    throw new GameError('invalid-log', `${lacks} begins with {"format":"wumpus-cauldron", …}`);
  }
  if (typeof value.version === 'number' && value.version > 1) {
    throw new GameError(
      'newer-format',
      `this log is in format version ${value.version}: upgrade wumpus-cauldron to read it`,
    );
  }
  const { fault } = validate(lineSchemas.header, value);
  if (fault !== undefined) throw new GameError('invalid-log', `bad header: ${fault}`);
  return value as unknown as Header;
}

/** What keeps a value from being the entry at `seq` of any game's log, if anything. */
export function entryFault(value: unknown, seq: number): string | undefined {
  if (!isRecord(value)) return `expected entry ${seq}, not ${show(value)}`;
  if (value.seq !== seq) return orderFault(value, seq);
  if (seq > 0 && isPlainCommand(value)) return undefined;
  const isRewind = seq > 0 && value.rewind !== undefined;
  const { fault } = validate(lineSchemas[seq === 0 ? 'opening' : isRewind ? 'rewind' : 'command'], value);
  if (fault !== undefined) return `entry ${seq}: ${fault}`;
  if (isRewind && Number(value.rewind) >= seq) return `entry ${seq} rewinds to ${value.rewind}, which is not before it`;
  return undefined;
}

/** Most entries are a command that rolled nothing. The schema would pass them too, at a quarter of the cost of reading. */
function isPlainCommand(entry: Readonly<Record<string, unknown>>): boolean {
  const { command, events } = entry;
  return Object.keys(entry).length === 3 && isTagged(command) && Array.isArray(events) && events.every(isTagged);
}

function orderFault({ seq: found, format }: Readonly<Record<string, unknown>>, seq: number): string {
  if (format !== undefined) return `expected entry ${seq}, but another log begins here`;
  if (!Number.isSafeInteger(found) || Number(found) < 0) return `expected entry ${seq}, but its seq is ${show(found)}`;
  return Number(found) < seq ? `entry ${found} is repeated` : `entry ${seq} is missing: the next one is ${found}`;
}

/** Checks the outside of a log that a program passed in: its header, and that it has entries. */
export function checkLog(log: Log<AnyGame>): void {
  if (!isRecord(log) || !Array.isArray(log.entries)) {
    throw new GameError('invalid-log', `expected { header, entries }, as parseLog(...).log is, not ${show(log)}`);
  }
  checkHeader(log.header);
  if (log.entries.length === 0) throw new GameError('invalid-log', 'the log has no opening: entry 0 is missing');
}

export function checkSeq(entries: readonly Entry[], seq: number): void {
  if (Number.isInteger(seq) && seq >= 0 && seq < entries.length) return;
  throw new GameError('invalid-argument', `there is no entry ${show(seq)}: they run from 0 to ${entries.length - 1}`);
}
