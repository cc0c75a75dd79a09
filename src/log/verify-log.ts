import type { CheckedCommand } from '../core/commands';
import { diceOf, type Rng, recording, scripted } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, orUndefined, show } from '../core/error';
import type { AnyGame, AnyGameState, OptionsOf, Tagged } from '../core/game';
import { copyJson, sameJson } from '../core/json';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { createHistory, type History } from './history';
import { checkLog, entryFault } from './schemas';
import type { Entry, Log, PlayEntry, Unverified, Verified } from './types';
import { EDITED_OR_CHANGED, missingVersion, storedForm, upcastBy, upcastEntry, versionsOf } from './upcast';

type Verdict = Verified<AnyGame> | Unverified;

/**
 * Decides every command again, and compares its rolls and events with those that were stored. That proves legal play,
 * but not blind play: whoever knows the seed knows the secrets.
 * @param games - The game, or several versions of it. Each entry is checked by the version that played it.
 * @param log - The log.
 * @param demands - The `seed` that the log must have, and `options` whose opening it must have. A leaderboard needs both.
 * @returns The verdict.
 * @throws `GameError` with the code `wrong-game`, `invalid-log` for a bad header, or `invalid-options` for a bad demand.
 * @example
 * ```ts
 * import { createSession, verifyLog } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const log = createSession(wumpus, { seed: 42, options: { arrows: 99 } }).log();
 * console.log(verifyLog(wumpus, log, { seed: 42, options: {} }).ok); // => false
 * ```
 */
export function verifyLog<G extends AnyGame>(
  games: G | readonly G[],
  log: Log<G>,
  demands: { readonly seed?: string | number | undefined; readonly options?: OptionsOf<G> | undefined } = {},
): Verified<G> | Unverified {
  for (const game of [games].flat()) engineOf(game as G);
  checkLog(log);
  checkSettings('verifyLog', demands, ['seed', 'options']);
  const versions = versionsOf(games, log.header);
  const seed = demands.seed === undefined ? log.header.seed : seedText(demands.seed);
  if (seed !== log.header.seed) return differs(0, 'seed', 'the seed', seed, log.header.seed);

  const { verdict, missing } = checkHistory(versions, log, createHistory(versions.at(-1) as G, false));
  if (missing && (verdict.ok || verdict.reason === 'entry')) return missing;
  if (verdict.ok)
    return checkUpcasts(versions, log) ?? checkOptions(versions, log, demands.options) ?? (verdict as Verified<G>);
  // An opening that rolls nothing is laid out by the game itself, and authors often edit such a world.
  const isLikely = verdict.reason === 'events' && !log.entries[0]?.rolls;
  return isLikely ? { ...verdict, message: `${verdict.message}. ${EDITED_OR_CHANGED}` } : verdict;
}

/**
 * Verifies the entries whose version is given, and fills `history` with the log as the newest version reads it.
 * `missing` names the first version that played and is not given, and `version` is the one that played last.
 */
export function checkHistory(
  versions: readonly AnyGame[],
  log: Log<AnyGame>,
  history: History,
): { verdict: Verdict; missing?: Unverified | undefined; version: number } {
  const newest = versions.at(-1) as AnyGame;
  const played = new Set<number>();
  let [version, missing]: [number, Unverified?] = [log.header.rulesVersion];
  for (const [seq, entry] of log.entries.entries()) {
    const fault = entryFault(entry, seq, version);
    if (fault === undefined) version = entry.rulesVersion ?? version;
    if (!played.has(version) && !versions.some(({ rulesVersion }) => rulesVersion === version)) {
      if (version > newest.rulesVersion) return { verdict: missingVersion(versions, version, seq), version };
      missing ??= missingVersion(versions, version, seq);
    }
    if (fault !== undefined) return { verdict: { ok: false, seq, reason: 'entry', message: fault }, missing, version };
    played.add(version);
  }
  const cheats = new Set<string>();
  for (const game of versions.slice(0, -1).filter(({ rulesVersion }) => played.has(rulesVersion))) {
    const verdict = playThrough(game, log, createHistory(game, false), cheats);
    if (!verdict.ok) return { verdict, version };
  }
  return { verdict: playThrough(newest, log, history, cheats), missing, version };
}

/** Follows a log as one version saw it. It upcasts older entries, checks its own, and stops at newer ones. */
function playThrough(game: AnyGame, { header, entries }: Log<AnyGame>, history: History, cheats: Set<string>): Verdict {
  const engine = engineOf(game);
  const rng = header.seed === undefined ? undefined : seeded(header.seed);
  const commands = new Map<string, number>();
  let [version, rewinds] = [header.rulesVersion, 0];
  for (const given of entries) {
    let entry = storedForm(given);
    version = entry.rulesVersion ?? version;
    if (version > game.rulesVersion) break;
    const state: AnyGameState | undefined = history.now()?.state;
    try {
      if (version < game.rulesVersion) entry = upcastEntry(game, entry, version);
      const checked = entry.command && engine.checkCommand(entry.command);
      const difference =
        entry.events && version === game.rulesVersion && checkPlay(game, state, checked, header.options, entry, rng);
      if (difference) return difference;
      const type = checked?.command.type;
      if (state?.status === 'playing' && type) {
        commands.set(type, (commands.get(type) ?? 0) + 1);
        if (version === game.rulesVersion && engine.cheats.has(type)) cheats.add(type);
      }
      history.append(entry);
    } catch (error) {
      return blame(error, entry, version < game.rulesVersion);
    }
    if (!entry.events) rewinds++;
  }
  return { ok: true, state: history.now().state, rewinds, commands: Object.fromEntries(commands), cheats: [...cheats] };
}

/** Compares an entry with what the rules give for its command, or for `options` if it is the opening. */
function checkPlay(
  game: AnyGame,
  state: AnyGameState | undefined,
  command: CheckedCommand | undefined,
  options: unknown,
  { seq, rolls: stored = [], events }: PlayEntry<AnyGame>,
  rng: Rng | undefined,
): Unverified | undefined {
  const engine = engineOf(game);
  const rolls: number[] = [];
  const dice = diceOf(recording(rng ?? scripted(stored), rolls), state ? state.turn + 1 : 0);
  const expected: readonly Tagged[] =
    state && command ? engine.decide(state, command, dice) : engine.setUp(options, dice);
  if (!sameJson(rolls, stored)) return differs(seq, 'rolls', 'the rolls', rolls, stored);
  if (sameJson(expected, events)) return undefined;
  let at = 0;
  while (sameJson(expected[at], events[at])) at++;
  const difference = differs(seq, 'events', `event ${at}`, expected[at], events[at]);
  // An `evolve` that changes an event changes the log too, and then even an honest log differs.
  const applied = copyJson(expected);
  engine.state.next(state, applied);
  if (sameJson(applied, expected)) return difference;
  const law = 'evolve changes these events: it must copy any array or object that it keeps from an event';
  return { ...difference, message: `${difference.message}. The game's ${law}` };
}

/** `eventsOf` trusts an entry that was upcast, so that must be what some version makes of the stored one. */
function checkUpcasts(versions: readonly AnyGame[], { header, entries }: Log<AnyGame>): Unverified | undefined {
  const readers = [upcastBy.get(header) ?? [], versions].flat();
  let version = header.rulesVersion;
  for (const entry of entries) {
    version = entry.rulesVersion ?? version;
    if (!entry.stored || readers.some((game) => isUpcastBy(game, entry, version))) continue;
    const message = `entry ${entry.seq} is not what any of these versions makes of its stored line`;
    return { ok: false, seq: entry.seq, reason: 'entry', message };
  }
  return undefined;
}

function isUpcastBy(game: AnyGame, entry: Entry, from: number): boolean {
  const upcast = game.rulesVersion > from && orUndefined(() => upcastEntry(game, storedForm(entry), from));
  return sameJson(upcast, entry);
}

/** Checks that the demanded options, with the log's dice, give its opening. */
function checkOptions(
  versions: readonly AnyGame[],
  { header, entries }: Log<AnyGame>,
  options: unknown,
): Unverified | undefined {
  if (options === undefined) return undefined;
  const game = versions.find(({ rulesVersion }) => rulesVersion === header.rulesVersion) as AnyGame;
  const rng = header.seed === undefined ? undefined : seeded(header.seed);
  const opening = storedForm(entries[0] as Entry) as PlayEntry;
  try {
    if (!checkPlay(game, undefined, undefined, options, opening, rng)) return undefined;
  } catch (error) {
    const { reason } = blame(error, opening);
    // Options that the newest rules refuse are the caller's mistake. Older rules may simply not have had them.
    if (reason === 'options') (versions.at(-1) as AnyGame).start(seeded(1), options);
  }
  return differs(0, 'options', 'the options', options, header.options);
}

/** The errors that a log can cause. Any other is a fault of the game. */
const reasons: Partial<Record<GameError['code'], Unverified['reason']>> = {
  'invalid-options': 'options',
  'invalid-command': 'entry',
  'invalid-log': 'entry',
  'invalid-rng': 'rolls',
};

/** Turns an error into a verdict. An older entry may be unverified, so it may make `evolve` throw anything. */
function blame(error: unknown, { seq, rolls = [] }: Pick<Entry, 'seq' | 'rolls'>, isOlder = false): Unverified {
  const { code, message: cause } =
    error instanceof GameError ? error : { code: undefined, message: show(String(error)) };
  const reason = (code && reasons[code]) ?? (isOlder && code !== 'invalid-game' && 'entry');
  if (!reason) throw error;
  const message = code === 'invalid-log' ? cause : `entry ${seq}: ${cause}`;
  return { ok: false, seq, reason, message, ...(reason === 'rolls' && { stored: rolls }) };
}

function differs(
  seq: number,
  reason: Unverified['reason'],
  what: string,
  expected: unknown,
  stored: unknown,
): Unverified {
  const quote = (value: unknown): string => (value === undefined ? 'nothing' : show(value, 300));
  const place = reason === 'seed' || reason === 'options' ? 'header' : `entry ${seq}`;
  const message = `${place}, ${what}: expected ${quote(expected)}, stored ${quote(stored)}`;
  return { ok: false, seq, reason, message, expected, stored };
}
