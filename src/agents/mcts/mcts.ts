import { engineOf } from '../../core/engine';
import { GameError } from '../../core/error';
import type { AnyGameState, CommandOf, EventOf, Game, Tagged } from '../../core/game';
import { copyJson, sameJson } from '../../core/json';
import { checkPlayer, hidesEvents, toMove } from '../../core/players';
import { redact, replay } from '../../core/replay';
import { seeded, seedText } from '../../core/seeded';
import { anything, callable, checkKinds, count } from '../../search/settings';
import type { Agent } from '../run-agent';
import { searchTree } from './tree';

/** To imagine a history takes time for each event, so one that is longer than this is used for several games. */
const EVENTS_FOR_A_GAME = 128;
/** However long the history, a search imagines this many, or one for each game. */
const MIN_SAMPLES = 64;

/**
 * Chooses a move by Monte Carlo tree search. It redacts the events first, so it knows only what the player knows. The
 * same seed and events give the same move.
 *
 * @param game Any game. If it hides anything, it needs the rule `imagine`.
 * @param events The game's events from the opening on, such as `session.events()` or `session.player(n).events()`.
 * @param settings `seed` fixes the search's own dice. It plays `iterations` games ahead (2,000 by default), each for at
 * most `maxTurns` turns (200 by default). `player` is the one to move, which a game with `players.sees` must be told.
 * `until` is called after each game, and stops the search early by returning true.
 * @returns The `command`, which is never a cheat, and an `estimate` of its payoff: the mean of the games that began with it.
 * @throws `GameError` with the code `invalid-argument` if the game is over or it is not that player's move, or
 * `invalid-game` if it lacks `imagine` or is in play with no legal command.
 */
export function mcts<G extends Game>(
  game: G,
  events: readonly EventOf<G>[],
  settings: {
    readonly seed: string | number;
    readonly iterations?: number | undefined;
    readonly maxTurns?: number | undefined;
    readonly player?: number | undefined;
    readonly until?: (() => boolean) | undefined;
  },
): { readonly command: CommandOf<G>; readonly estimate: number } {
  engineOf(game);
  checkKinds('mcts', settings, {
    seed: anything,
    iterations: count,
    maxTurns: count,
    player: anything,
    until: callable,
  });
  const { seed, iterations = 2000, maxTurns = 200, player, until } = settings;
  const obstacle = whyBotCannotPlay(game);
  if (obstacle) throw new GameError('invalid-game', obstacle);
  if (game.rules.players?.sees && player === undefined) {
    throw new GameError('invalid-argument', `the players of ${game.name} see different events, so mcts needs a player`);
  }

  const seenIn = (history: readonly Tagged[]): Tagged[] =>
    redact<Game>(game, history, { player }).filter(({ type }) => type !== 'refused');
  const seen = seenIn(events);
  if (seen.length === 0) throw new GameError('invalid-events', 'mcts needs the events of a game, from its opening on');
  // With the game's own seed and no prefix, `imagine` could roll the very dice that were hidden.
  const dice = seeded(`mcts of ${seedText(seed)}`)(seen.length);
  const imagine = (): readonly Tagged[] => game.rules.imagine?.(seen, dice, player ?? 0) ?? [];

  const isHidden = hidesEvents(game);
  const history = isHidden ? imagine() : seen;
  if (!Array.isArray(history) || !sameJson(seenIn(history), seen)) {
    const fault = `imagine did not return a history that fits these events. Either they are not what player ${player ?? 0} saw`;
    throw new GameError('invalid-game', `${fault}, or that rule of ${game.name} is wrong`);
  }
  const state = replay<Game>(game, history);
  checkMove(game, state, player);
  const sample = isHidden ? () => replay<Game>(game, imagine()) : () => state;
  const batch = isHidden ? Math.max(1, Math.min(history.length / EVENTS_FOR_A_GAME, iterations / MIN_SAMPLES)) : 1;
  const { command, estimate } = searchTree(game, sample, dice, { iterations, maxTurns, batch, until });
  return { command: copyJson(command), estimate };
}

function checkMove(game: Game, state: AnyGameState, player: number | undefined): void {
  const mover = toMove(game, state);
  if (mover === undefined) throw new GameError('invalid-argument', 'the game is over, so there is no move to choose');
  if (player === undefined || checkPlayer(game, player, state) === mover) return;
  throw new GameError('invalid-argument', `it is the move of player ${mover}, not of player ${player}`);
}

/** Returns why `mcts` cannot play a game, or `undefined` if its rules have all that it needs. */
export function whyBotCannotPlay(game: Game): string | undefined {
  const { name, rules } = game;
  if (hidesEvents(game) && !rules.imagine) return `${name} hides events, so the bot needs the rule imagine to play it`;
  if (!rules.candidates && !rules.commands?.length) return `${name} lists no commands or candidates for the bot to try`;
  return undefined;
}

/** Makes an agent that plays by `mcts`, and that thinks about a move for at most `seconds`. */
export function createBot(
  game: Game,
  {
    iterations,
    seconds = Infinity,
  }: { readonly iterations?: number | undefined; readonly seconds?: number | undefined } = {},
): Agent<Game> {
  return (dice) => {
    const seed = dice(2 ** 32);
    return ({ toMove: player }, events) => {
      const deadline = Date.now() + 1000 * seconds;
      return mcts(game, events(), { seed, iterations, player, until: () => Date.now() >= deadline }).command;
    };
  };
}
