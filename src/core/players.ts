// Reads a game's `players` and `payoff`, and checks what they return. A game without them has one player, number 0.
import { engineOf } from './engine';
import { GameError, show } from './error';
import type { AnyGameState, Game, Tagged } from './game';
import { checkSettings } from './settings';

/** Whose part of a game is wanted. With no `player`, it is an onlooker's. @inline */
export interface Viewpoint {
  readonly player?: number | undefined;
}

/** Returns how many players a game has. */
export function playerCount({ name, rules }: Game, state: AnyGameState): number {
  const { count = 1 } = rules.players ?? {};
  const value = typeof count === 'function' ? count(state) : count;
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new GameError('invalid-game', `players.count of ${name} must be a whole number, 1 or more, not ${show(value)}`);
}

/** Returns the player whose move it is, or `undefined` if the game is over. */
export function toMove(game: Game, state: AnyGameState): number | undefined {
  if (state.status !== 'playing') return undefined;
  const { players } = game.rules;
  if (!players) return 0;
  const player = players.toMove(state);
  const count = playerCount(game, state);
  if (isPlayer(player, count)) return player;
  const fault = `must return a player from 0 to ${count - 1}, not ${show(player)}`;
  throw new GameError('invalid-game', `players.toMove of ${game.name} ${fault}`);
}

/** Returns what a state is worth to a player. */
export function payoffOf({ name, rules }: Game, state: AnyGameState, player: number): number {
  if (!rules.payoff) return state.status === 'won' ? 1 : 0;
  const payoff = rules.payoff(state, player);
  if (Number.isFinite(payoff)) return payoff;
  throw new GameError('invalid-game', `payoff of ${name} must return a finite number, not ${show(payoff)}`);
}

/** Returns what a state is worth to each player. */
export function payoffsOf(game: Game, state: AnyGameState): number[] {
  return Array.from({ length: playerCount(game, state) }, (_, player) => payoffOf(game, state, player));
}

/** Returns whether a game keeps any event from any player. */
export function hidesEvents({ rules }: Game): boolean {
  return !!rules.secret?.length || !!rules.players?.sees;
}

/**
 * Returns whether a player, or an onlooker, can tell that a command was played: they saw one of its events, it was
 * their own move, or the move passed to someone else.
 */
export function notices(
  game: Game,
  player: number | undefined,
  before: AnyGameState,
  events: readonly Tagged[],
  after: AnyGameState,
): boolean {
  const { sees } = engineOf(game);
  if (events.some((event) => sees(event, player))) return true;
  if (events[0]?.type === 'refused') return false;
  const mover = toMove(game, before);
  return (mover !== undefined && mover === player) || mover !== toMove(game, after);
}

/** Checks a caller's number of a player. Without a state, a `count` that depends on one sets no upper limit. */
export function checkPlayer(game: Game, player: unknown, state?: AnyGameState): number {
  const { count: declared = 1 } = game.rules.players ?? {};
  const count = state ? playerCount(game, state) : typeof declared === 'number' ? declared : Infinity;
  if (isPlayer(player, count)) return player;
  const range = count === 1 ? 'only the player 0' : `players from 0${count < Infinity ? ` to ${count - 1}` : ''}`;
  throw new GameError('invalid-argument', `${game.name} has ${range}, not ${show(player)}`);
}

/** Reads the `{ player }` that the function `of` was given. It returns `undefined` for an onlooker. */
export function viewpointOf(game: Game, of: string, settings?: Viewpoint, state?: AnyGameState): number | undefined {
  // With one player there is nothing to choose, and released programs may pass an index here, as `map` does.
  if (settings === undefined || (!game.rules.players && typeof settings !== 'object')) return undefined;
  checkSettings(of, settings, ['player']);
  return settings.player === undefined ? undefined : checkPlayer(game, settings.player, state);
}

function isPlayer(value: unknown, count: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;
}
