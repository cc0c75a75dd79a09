// The library's errors speak to a game's author, so they quote events, commands and the numbers of entries.
import { GameError } from '../../core/error';
import { hidesEvents } from '../../core/players';
import type { ActiveGame } from './active-game';

/** Returns the error to show for a move that failed. Under `--player`, it says nothing that could be hidden. */
export function withoutSecrets({ only, session }: ActiveGame, error: unknown): unknown {
  if (!only || !hidesEvents(session.game) || !(error instanceof GameError)) return error;
  const advice = 'The cause may quote a secret; "simulate" with the same --game and --agent shows such causes';
  return new GameError(error.code, `the move could not be played (${error.code}). ${advice}`);
}

/** Makes the player's own move. An error about the command itself is kept, since it quotes only what they sent. */
export function keepingSecrets<Result>(active: ActiveGame, move: () => Result): Result {
  try {
    return move();
  } catch (error) {
    throw Object(error).code === 'invalid-command' ? error : withoutSecrets(active, error);
  }
}
