import { diceOf } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, orUndefined, show } from '../core/error';
import type { AnyGameState, Game, OptionsOf } from '../core/game';
import { copyJson, sameJson } from '../core/json';
import { payoffsOf } from '../core/players';
import { validate } from '../core/schema';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { checkPlay, differs, EDITED_OR_CHANGED, rngOf } from './check-play';
import { verifyStoredFields } from './old-logs/stored-field';
import { checkLog } from './schemas';
import type { Entry, Log, PlayEntry, Unverified, Verified } from './types';
import { checkContent, createWalker, type Walker } from './walker';

/**
 * Decides every command again, and compares its rolls and events with those that were stored. That proves legal play,
 * but not blind play: whoever knows the seed knows the secrets.
 * @param games - The game, or several versions of it. Each entry is checked by the version that played it.
 * @param log - The log.
 * @param demands - The `seed` that the log must have, and `options` whose opening it must have. With a `seed`,
 * they are by default the game's own.
 * @returns The verdict.
 * @throws `GameError` with the code `wrong-game`, `invalid-log` for a bad header, or `invalid-options` for a bad demand.
 * @example
 * ```ts
 * import { createSession, verifyLog } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const log = createSession(wumpus, { seed: 42, options: { arrows: 99 } }).log();
 * console.log(verifyLog(wumpus, log, { seed: 42 }).ok); // => false
 * ```
 */
export function verifyLog<G extends Game>(
  games: G | readonly G[],
  log: Log<G>,
  demands: { readonly seed?: string | number | undefined; readonly options?: OptionsOf<G> | undefined } = {},
): Verified<G> | Unverified {
  checkLog(log);
  checkSettings('verifyLog', demands, ['seed', 'options']);
  const walker = createWalker(games, log.header);
  const seed = demands.seed === undefined ? log.header.seed : seedText(demands.seed);
  if (seed !== log.header.seed) return differs({ seq: 0, reason: 'seed', expected: seed, stored: log.header.seed });

  const verdict = checkEntries(walker, log.entries);
  const missing = walker.missing();
  if (missing && (verdict.ok || verdict.reason === 'entry')) return missing;
  if (!verdict.ok) {
    // If the opening rolled nothing, the game is probably a world, which its author may have edited since.
    const isLikely = verdict.reason === 'events' && !log.entries[0]?.rolls;
    return isLikely ? { ...verdict, message: `${verdict.message}. ${EDITED_OR_CHANGED}` } : verdict;
  }
  const fault = verifyStoredFields(walker, log.entries);
  if (fault) return fault;
  const { options = demands.seed === undefined ? undefined : defaultOptions(walker.newest) } = demands;
  if (options !== undefined && !meetsOptions(walker, options)) {
    return differs({ seq: 0, reason: 'options', expected: options, stored: log.header.options });
  }
  const game = walker.newest;
  const isPaid = game.rules.payoff && verdict.state.status !== 'playing';
  return (isPaid ? { ...verdict, payoffs: payoffsOf(game, verdict.state) } : verdict) as Verified<G>;
}

/** Verifies the entries whose version is given. It adds to the walker those that it does not have yet. */
export function checkEntries(walker: Walker, entries: readonly Entry[]): Verified<Game> | Unverified {
  const { header, newest, stored } = walker;
  let misshapen: Unverified | undefined;
  try {
    while (stored.length < entries.length) walker.add(entries[stored.length]);
  } catch (error) {
    misshapen = blame(error, stored.length);
  }
  const today = walker.under(newest);
  const rng = rngOf(header);
  const commands = new Map<string, number>();
  const cheats = new Set<string>();
  let rewinds = 0;
  let state: AnyGameState | undefined;

  for (const entry of stored.slice(0, entries.length)) {
    const { seq } = entry;
    const playedBy = walker.playedBy(seq);
    try {
      if (playedBy && entry.events) {
        const before = playedBy === newest ? state : walker.under(playedBy).stateBefore(seq);
        const difference = checkPlay(playedBy, header, before, entry, rng);
        if (difference) return difference;
        const cheat = cheatIn(playedBy, entry);
        if (cheat && header.cheats === false) return forbidden(seq, `the cheat ${show(cheat)}`, 'cheats');
        if (cheat && before?.status === 'playing') cheats.add(cheat);
      }
      if (!entry.events && header.undo === false) return forbidden(seq, 'a rewind', 'undo');
      if (playedBy !== newest) checkContent(walker, seq);
      const type = state?.status === 'playing' ? typeIn(newest, today.entry(seq)) : undefined;
      if (type !== undefined) commands.set(type, (commands.get(type) ?? 0) + 1);
      if (!entry.events) rewinds++;
      state = today.stateBefore(seq + 1);
    } catch (error) {
      return blame(error, seq, entry.rolls, playedBy !== newest);
    }
  }
  const counts = { rewinds, commands: Object.fromEntries(commands), cheats: [...cheats] };
  return misshapen ?? { ok: true, state: state as AnyGameState, ...counts };
}

/** Returns the type that the rules see in an entry's command. */
function typeIn(game: Game, { command }: Entry): string | undefined {
  return command && game.rules.schemas.command ? engineOf(game).checkCommand(command).command.type : command?.type;
}

function cheatIn(game: Game, entry: Entry): string | undefined {
  const type = game.rules.cheats && typeIn(game, entry);
  return type && game.rules.cheats?.includes(type) ? type : undefined;
}

function forbidden(seq: number, what: string, setting: 'undo' | 'cheats'): Unverified {
  return { ok: false, seq, reason: 'entry', message: `entry ${seq} is ${what}, but the header has ${setting}: false` };
}

function defaultOptions({ name, rules }: Game): object {
  const { fault } = rules.schemas.options ? validate(rules.schemas.options, {}) : {};
  if (fault === undefined) return {};
  throw new GameError('invalid-options', `${name} has no default options (${fault}), so demand options with the seed`);
}

/** Whether the demanded options, with the log's dice, give the same opening as the log's own. */
function meetsOptions({ header, newest, stored, playedBy }: Walker, demanded: unknown): boolean {
  const openingOf = (options: unknown) => engineOf(newest).setUp(options, diceOf(seeded(header.seed ?? 1), 0));
  if (header.rulesVersion < newest.rulesVersion && newest.rules.upcastOptions) {
    const options = newest.rules.upcastOptions(copyJson(Object(header.options)), header.rulesVersion);
    const opening = orUndefined(() => openingOf(options));
    return sameJson(openingOf(demanded), opening);
  }
  try {
    return !checkPlay(playedBy(0) as Game, { ...header, options: demanded }, undefined, stored[0] as PlayEntry);
  } catch (error) {
    // Options that the newest rules refuse are the caller's mistake. Older rules may simply not have had them.
    if (blame(error, 0).reason === 'options') openingOf(demanded);
    return false;
  }
}

/** The errors that a log can cause. Any other is a fault of the game. */
const reasons: Partial<Record<GameError['code'], Unverified['reason']>> = {
  'invalid-options': 'options',
  'invalid-command': 'entry',
  'invalid-log': 'entry',
  'invalid-rng': 'rolls',
};

/** Turns an error into a verdict. An older entry may be unverified, so it may make `evolve` throw anything. */
function blame(error: unknown, seq: number, rolls: unknown = [], isOlder = false): Unverified {
  if (error instanceof GameError && error.code === 'newer-format') return error.cause as Unverified;
  const { code, message: cause } =
    error instanceof GameError ? error : { code: undefined, message: show(String(error)) };
  const reason = (code && reasons[code]) ?? (isOlder && code !== 'invalid-game' && 'entry');
  if (!reason) throw error;
  const message = code === 'invalid-log' ? cause : `entry ${seq}: ${cause}`;
  return { ok: false, seq, reason, message, ...(reason === 'rolls' && { stored: rolls }) };
}
