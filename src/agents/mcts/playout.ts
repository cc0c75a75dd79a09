import type { CheckedCommand } from '../../core/commands';
import type { Dice } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { GameError } from '../../core/error';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { movesAmong } from '../../search/commands-to-try';

/** A command need not take a turn, so a limit on turns alone would not stop every playout. */
const MAX_COMMANDS_IN_A_TURN = 200;

/** Lists the commands that are neither cheats nor refused. There is at least one. */
export function movesOf(game: Game, state: AnyGameState): CheckedCommand[] {
  const moves = movesAmong(game, state, engineOf(game).candidates(state));
  if (moves.length > 0) return moves;
  throw new GameError('invalid-game', `${game.name} is still in play at turn ${state.turn}, but has no legal command`);
}

/** Plays random moves until the game ends or reaches `lastTurn`. It returns the last state and the number of moves. */
export function playOut(game: Game, start: AnyGameState, lastTurn: number, dice: Dice): [AnyGameState, number] {
  const { rules } = game;
  const { candidates, checkCommand, cheats, decide, state: states } = engineOf<Game>(game);
  // No state on the way is kept, so a shallow fold can change one copy throughout.
  const inPlace = rules.state.shallow;
  let state = inPlace ? { ...start } : start;

  /** Trying commands until one is accepted is as fair as listing the legal ones, and several times as fast. */
  function randomEvents(): readonly Tagged[] {
    // Checking a command against a schema is slow, so only those that are picked are checked.
    const offered = rules.candidates ? [...rules.candidates(state)] : candidates(state);
    for (let tries = 0; tries < offered.length; tries++) {
      const picked = offered[dice(offered.length)];
      const move = rules.candidates ? checkCommand(picked) : (picked as CheckedCommand);
      if (cheats.size > 0 && cheats.has(move.command.type)) continue;
      const events = decide(state, move, dice);
      if (events[0]?.type !== 'refused') return events;
    }
    const moves = movesOf(game, state);
    return decide(state, moves[dice(moves.length)] as CheckedCommand, dice);
  }

  let [length, inTurn] = [0, 0];
  for (; state.status === 'playing' && state.turn < lastTurn && inTurn < MAX_COMMANDS_IN_A_TURN; length++) {
    const { turn } = state;
    if (inPlace) for (const event of randomEvents()) rules.state.evolve(state, event);
    else state = states.next(state, randomEvents());
    inTurn = state.turn === turn ? inTurn + 1 : 0;
  }
  return [state, length];
}
