import { engineOf } from '../core/engine';
import { GameError, shorten, show } from '../core/error';
import type { AnyGameState, Game, Tagged } from '../core/game';
import { copyJson, isRecord, isTagged, sameJson } from '../core/json';
import type { StoredEntry, UpcastContext } from '../core/rules';
import type { Validated } from '../core/schema';
import type { Entry, PlayEntry } from './types';

type Fields = StoredEntry['events'][number];

/** Puts an event through a game's schema. A schema that throws has refused it, so that the log may still open. */
export function readEvent(game: Game, event: Tagged): Validated<Tagged> {
  try {
    const result = engineOf(game).readEvent(event);
    return result.fault === undefined ? result : { fault: `bad event ${show(event.type)}: ${result.fault}` };
  } catch (error) {
    return { fault: `the event ${show(event.type)} cannot be checked: ${Object(error).message}` };
  }
}

/** Returns the complaints of a game's schema about these events. */
export function faultsOf(game: Game, events: readonly Tagged[]): string[] {
  return events.map((event) => readEvent(game, event).fault).filter((fault) => fault !== undefined);
}

/** Returns an entry as it is stored. Every reading starts from this, so nothing is ever upcast twice. */
export function storedForm(entry: Entry): Entry {
  if (!entry?.stored) return entry;
  const { stored, ...rest } = entry;
  return { ...rest, ...stored };
}

/**
 * Returns a stored entry of an older version as this game would have stored it: by `upcast`, and then by its schema.
 * An event that the schema refuses stays as `upcast` left it, and has a message in `faults`. Only
 * old-logs/without-context.ts leaves out `stateBefore`.
 */
export function upcastEntry(
  game: Game,
  entry: PlayEntry,
  from: number,
  stateBefore?: (seq: number) => AnyGameState | undefined,
): { entry: PlayEntry; faults: string[] } {
  const { seq } = entry;
  const stored = { ...(entry.command && { command: entry.command }), events: entry.events } as StoredEntry;
  // Most upcasts never read the state, and then `parseLog` need not work it out.
  const context = stateBefore && {
    seq,
    get state() {
      return stateBefore(seq);
    },
  };
  let result = stored;
  try {
    if (game.rules.upcast) result = game.rules.upcast(copyJson(stored), from, context as UpcastContext<AnyGameState>);
  } catch (cause) {
    throw new GameError('invalid-log', `entry ${seq}: upcast threw: ${shorten(String(cause))}`, { cause });
  }
  if (!Array.isArray(result?.events) || result.events.some((event) => !isTagged(event)) || result.command === null) {
    throw new GameError('invalid-game', `upcast must return { command, events }, not ${show(result)}`);
  }
  if (seq === 0 && result.events.every(({ type }) => type === 'refused')) {
    throw new GameError('invalid-log', 'entry 0: after upcast, the opening has no event to begin the game with');
  }
  const faults: string[] = [];
  const events = result.events.map((event) => {
    const output = readEvent(game, event);
    if (output.fault === undefined) return withUndeclaredFields(game, event, output.value as Fields);
    faults.push(output.fault);
    return event;
  });
  const today = { ...(stored.command && { command: result.command ?? stored.command }), events };
  return { entry: sameJson(today, stored) ? entry : { ...entry, ...today, stored }, faults };
}

/** A schema such as `v.object` drops the fields that it does not declare, but the rules may use them. */
function withUndeclaredFields(game: Game, event: Fields, output: Fields): Fields {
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
