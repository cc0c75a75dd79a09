import { engineOf } from '../core/engine';
import { GameError, shorten, show } from '../core/error';
import type { AnyGame, Tagged } from '../core/game';
import { copyJson, isRecord, isTagged, sameJson } from '../core/json';
import type { StoredEntry } from '../core/rules';
import { entryFault } from './schemas';
import type { Entry, Header, Unverified } from './types';

/** The game that upcast a log, by its header. `verifyLog` asks for it when it is given only older versions. */
export const upcastBy: WeakMap<Header, AnyGame> = new WeakMap();

/** Returns the versions of the game that a log names, oldest first. Of two with one number, the first given is kept. */
export function versionsOf(games: AnyGame | readonly AnyGame[], header: Header): AnyGame[] {
  const all: readonly AnyGame[] = [games].flat();
  const named = all.filter(({ name }) => name === header.game).reverse();
  const versions = [...new Map(named.map((game) => [game.rulesVersion, game])).values()];
  if (versions.length > 0) return versions.sort((a, b) => a.rulesVersion - b.rulesVersion);
  const names = [...new Set(all.map(({ name }) => show(name)))].join(' or ');
  throw new GameError('wrong-game', `this is a log of ${show(header.game)}, not of ${names}`);
}

/** Returns a function that takes the entries of a log in order, checks each, and returns it as this game reads it. */
export function createReader(game: AnyGame, header: Header): (value: unknown, seq: number, json?: string) => Entry {
  let version = checkVersion(game, header.rulesVersion, 0);
  if (version < game.rulesVersion) upcastBy.set(header, game);
  // A long log repeats itself, and a schema costs as much as parsing, so the lines that it has passed are remembered.
  const passed = new Set<string>();
  return (value, seq, json) => {
    const fault = entryFault(value, seq, version);
    if (fault !== undefined) throw new GameError('invalid-log', fault);
    const entry = storedForm(value as Entry);
    version = checkVersion(game, entry.rulesVersion ?? version, seq);
    if (version < game.rulesVersion) return upcastEntry(game, entry, version);
    // An entry of these rules is what `evolve` was given in play, so the schema's output must not replace it.
    const content = json?.replace(/^\{"seq":\d+,/, '');
    if (content && passed.has(content)) return entry;
    checkContent(game, entry, `. ${EDITED_OR_CHANGED}`);
    if (content && passed.size < 4096) passed.add(content);
    return entry;
  };
}

export const EDITED_OR_CHANGED =
  'Unless the log was edited, the game or its world seems to have changed since it was played, and needs a new rulesVersion';

/** Refuses a version that is newer than the game. The error's cause is the verdict that `verifyLog` would give. */
export function checkVersion(game: AnyGame, version: number, seq: number): number {
  if (version <= game.rulesVersion) return version;
  const cause = missingVersion([game], version, seq);
  throw new GameError('newer-format', `${cause.message}: upgrade ${game.name} to open it`, { cause });
}

export function missingVersion(versions: readonly AnyGame[], stored: number, seq: number): Unverified {
  const given = versions.map(({ rulesVersion }) => rulesVersion);
  const message = `the log was played by version ${stored} of the rules, and these are version ${given.join(' and ')}, so it cannot be verified`;
  return { ok: false, seq, reason: 'rules-version', message, expected: given.at(-1), stored };
}

/** Checks that a game knows an entry's command and events, and returns the schema's output for each event. */
export function checkContent(
  game: AnyGame,
  { seq, command, events = [] }: Entry,
  advice = '',
  eventAdvice = '',
): Tagged[] {
  const { readCommand, readEvent } = engineOf(game);
  if (command && readCommand(command).fault !== undefined) {
    throw new GameError('invalid-log', `entry ${seq}: ${show(command)} is not a command of ${game.name}${advice}`);
  }
  return events.map((event) => {
    const result = readEvent(event);
    if (result.fault === undefined) return result.value;
    throw new GameError('invalid-log', `entry ${seq}: bad event ${show(event.type)}: ${result.fault}${eventAdvice}`);
  });
}

/** Returns an entry as it is stored. Every reading starts from this, so nothing is ever upcast twice. */
export function storedForm(entry: Entry): Entry {
  if (!entry?.stored) return entry;
  const { stored, ...rest } = entry;
  return { ...rest, ...stored };
}

/** Returns a stored entry of an older version as this game would have stored it: by `upcast`, and then by its schema. */
export function upcastEntry(game: AnyGame, entry: Entry, from: number): Entry {
  if (!entry.events) return entry;
  const stored = { ...(entry.command && { command: entry.command }), events: entry.events } as StoredEntry;
  const { command = stored.command, events } = runUpcast(game, stored, from, entry.seq);
  const today = { ...(stored.command && { command }), events };
  const advice = `. Version ${from} of the rules stored it, and version ${game.rulesVersion} needs an upcast that converts it`;
  if (entry.seq === 0 && events.every(({ type }) => type === 'refused')) {
    throw new GameError('invalid-log', `entry 0: the opening has no event to begin the game with${advice}`);
  }
  const outputs = checkContent(game, { seq: entry.seq, ...today } as Entry, advice, advice);
  today.events = events.map((event, i) => withUndeclaredFields(game, event, outputs[i] as typeof event));
  return sameJson(today, stored) ? entry : ({ ...entry, ...today, stored } as Entry);
}

function runUpcast({ rules }: AnyGame, stored: StoredEntry, from: number, seq: number): StoredEntry {
  let result: StoredEntry;
  try {
    result = rules.upcast ? rules.upcast(copyJson(stored), from) : stored;
  } catch (cause) {
    throw new GameError('invalid-log', `entry ${seq}: upcast threw: ${shorten(String(cause))}`, { cause });
  }
  if (Array.isArray(result?.events) && result.events.every(isTagged) && result.command !== null) return result;
  throw new GameError('invalid-game', `upcast must return { command, events }, not ${show(result)}`);
}

type Fields = StoredEntry['events'][number];

/** A schema such as `v.object` drops the fields that it does not declare, but the rules may use them. */
function withUndeclaredFields(game: AnyGame, event: Fields, output: Fields): Fields {
  if (sameJson(event, output)) return event;
  const { readEvent } = engineOf(game);
  // If the output depends on fields that it lacks, a transform has renamed them, and they must not come back.
  const isEnough = (fields: object): boolean => sameJson(readEvent(fields), readEvent(event));
  const shared = Object.entries(event).filter(([key]) => Object.hasOwn(output, key));
  const kept: Record<string, unknown> = Object.fromEntries(shared);
  const ignored = isEnough(kept) && event;
  for (const [key, part] of shared) {
    const pruned = prune(part, output[key]);
    if (!sameJson(pruned, part) && !isEnough({ ...event, [key]: pruned })) kept[key] = pruned;
  }
  return overlay({ ...ignored, ...kept }, output) as Fields;
}

/** Returns the input without the fields, at any depth, that the output lacks. */
function prune(input: unknown, output: unknown): unknown {
  if (Array.isArray(input) && Array.isArray(output)) return input.map((part, i) => prune(part, output[i]));
  if (!isRecord(input) || !isRecord(output)) return input;
  const shared = Object.keys(input).filter((key) => Object.hasOwn(output, key));
  return Object.fromEntries(shared.map((key) => [key, prune(input[key], output[key])]));
}

function overlay(input: unknown, output: unknown): unknown {
  if (Array.isArray(output) && Array.isArray(input) && input.length === output.length) {
    return output.map((part, i) => overlay(input[i], part));
  }
  if (!isRecord(input) || !isRecord(output)) return output;
  return {
    ...input,
    ...Object.fromEntries(Object.entries(output).map(([key, part]) => [key, overlay(input[key], part)])),
  };
}
