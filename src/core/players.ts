// Reads a game's `players` and `payoff`, and checks what they return. A game without them has one player, number 0.
import { engineOf } from './engine';
import { GameError, show } from './error';
import type { AnyGameState, Game, Tagged, Viewpoint } from './game';
import { checkSettings } from './settings';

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
  if (settings === undefined) return undefined;
  checkSettings(of, settings, ['player']);
  return settings.player === undefined ? undefined : checkPlayer(game, settings.player, state);
}

/**
 * Reads the `{ player }` that the method `of` was given with an event. It may be missing, or be the index from `map` or
 * `reduce`, unless the event is private: to show it might leak it, and to skip it would lose it.
 */
export function viewpointFor(game: Game, of: string, event: Tagged, given: unknown): number | undefined {
  if (given !== undefined && typeof given !== 'number') {
    const player = viewpointOf(game, of, given as Viewpoint);
    if ('player' in (given as Viewpoint)) return player;
  }
  if (!game.rules.players?.sees || event.type === 'refused') return undefined;
  const { sees, secret } = engineOf(game);
  if (secret.has(event.type) || sees(event)) return undefined;
  const fault = `${of} needs { player } for ${show(event.type)}, which only some players of ${game.name} see`;
  throw new GameError('invalid-argument', `${fault}; for an onlooker, give { player: undefined }`);
}

function isPlayer(value: unknown, count: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;
}
