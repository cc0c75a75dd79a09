import { type Dice, diceOf, type Rng, recording, scripted } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, AnyGameState, CommandOf, Game, StateOf, Tagged } from '../core/game';
import { sameJson } from '../core/json';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { gameOf } from './parse-log';
import { checkLog, entryFault } from './schemas';
import type { Header, Log, PlayEntry } from './types';

/** A log of legal play. */
export interface Verified<G extends AnyGame = Game> {
  readonly ok: true;
  /** The state after the last entry. */
  readonly state: StateOf<G>;
  /** How many entries are an undo or a rewind. */
  readonly rewinds: number;
  /** How often each type of command was given before the end, undone ones too: `commands.map` shows a peek. */
  readonly commands: { readonly [Type in CommandOf<G>['type']]?: number };
}

/** The first place where a log is not what the rules give. */
export interface Unverified {
  readonly ok: false;
  /** The entry; 0 for a fault of the header. */
  readonly seq: number;
  readonly reason: 'rules-version' | 'seed' | 'options' | 'entry' | 'rolls' | 'events';
  readonly message: string;
  /** For `'rules-version'`, `'seed'`, `'rolls'` and `'events'`: what should be there, where that is known. */
  readonly expected?: unknown;
  /** And what is there. */
  readonly stored?: unknown;
}

/**
 * Decides every command again, and compares its rolls and events with those stored. `seed` demands that seed.
 * It proves legal play, not blind play: whoever knows the seed knows the cave.
 */
export function verifyLog<G extends AnyGame>(
  game: G,
  log: Log<G>,
  demands: { readonly seed?: string | number | undefined } = {},
): Verified<G> | Unverified {
  const projection = engineOf<AnyGame>(game).state;
  checkLog(log);
  checkSettings('verifyLog', demands, ['seed']);
  const { header, entries } = log;
  const refusal = checkDemands(gameOf([game], header), header, demands.seed);
  if (refusal) return refusal;

  const rng = header.seed === undefined ? undefined : seeded(header.seed);
  const lastRewindTo = new Map<number, number>();
  for (const entry of entries) if (entry?.rewind !== undefined) lastRewindTo.set(entry.rewind, entry.seq);
  const kept = new Map<number, AnyGameState | undefined>();
  const commands = new Map<string, number>();
  let state: AnyGameState | undefined;
  let rewinds = 0;

  for (const [seq, entry] of entries.entries()) {
    const fault = entryFault(entry, seq);
    if (fault !== undefined) return { ok: false, seq, reason: 'entry', message: fault };
    if (entry.rewind === undefined) {
      const difference = checkPlay(game, header, state, entry, rng);
      if (difference) return difference;
      const type = entry.command?.type;
      if (type && state?.status === 'playing') commands.set(type, (commands.get(type) ?? 0) + 1);
      state = projection.next(state, entry.events);
    } else {
      state = kept.get(entry.rewind);
      if (lastRewindTo.get(entry.rewind) === seq) kept.delete(entry.rewind);
      rewinds++;
    }
    if (lastRewindTo.has(seq)) kept.set(seq, state);
  }
  return { ok: true, state, rewinds, commands: Object.fromEntries(commands) } as Verified<G>;
}

function checkDemands(game: AnyGame, header: Header, seed: string | number | undefined): Unverified | undefined {
  if (header.rulesVersion !== game.rulesVersion) {
    const [expected, stored] = [game.rulesVersion, header.rulesVersion];
    const message = `the log was played by version ${stored} of the rules, and these are version ${expected}: it replays, but cannot be verified`;
    return { ok: false, seq: 0, reason: 'rules-version', message, expected, stored };
  }
  if (seed === undefined || seedText(seed) === header.seed) return undefined;
  return differs(0, 'seed', 'the seed', seedText(seed), header.seed);
}

function checkPlay(
  game: AnyGame,
  header: Header,
  state: AnyGameState | undefined,
  { seq, command, rolls: stored = [], events }: PlayEntry<AnyGame>,
  rng: Rng | undefined,
): Unverified | undefined {
  const rolls: number[] = [];
  const dice: Dice = diceOf(recording(rng ?? scripted(stored), rolls), state ? state.turn + 1 : 0);
  const { checkCommand, decide, setUp } = engineOf(game);
  let expected: readonly Tagged[];
  try {
    expected = state && command ? decide(state, checkCommand(command), dice) : setUp(header.options, dice);
  } catch (error) {
    const reason = error instanceof GameError && blame[error.code];
    if (!reason) throw error;
    return { ok: false, seq, reason, message: `entry ${seq}: ${error.message}`, ...(reason === 'rolls' && { stored }) };
  }
  if (!sameJson(rolls, stored)) return differs(seq, 'rolls', 'the rolls', rolls, stored);
  if (sameJson(expected, events)) return undefined;
  let at = 0;
  while (sameJson(expected[at], events[at])) at++;
  return differs(seq, 'events', `event ${at}`, expected[at], events[at]);
}

/** The errors that a log can cause, as against those of a faulty game. */
const blame: Partial<Record<GameError['code'], Unverified['reason']>> = {
  'invalid-options': 'options',
  'invalid-command': 'entry',
  'invalid-rng': 'rolls',
};

function differs(
  seq: number,
  reason: Unverified['reason'],
  what: string,
  expected: unknown,
  stored: unknown,
): Unverified {
  const quote = (value: unknown): string => (value === undefined ? 'nothing' : show(value, 300));
  const place = reason === 'seed' ? 'header' : `entry ${seq}`;
  return {
    ok: false,
    seq,
    reason,
    message: `${place}, ${what}: expected ${quote(expected)}, stored ${quote(stored)}`,
    expected,
    stored,
  };
}
