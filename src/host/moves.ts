import { engineOf } from '../core/engine';
import { show } from '../core/error';
import type { GameOver, Tagged } from '../core/game';
import { refusalOf } from '../core/legal-commands';
import { toMove } from '../core/players';
import { narrateAll } from '../log/timeline';
import { interpret } from '../session/interpret';
import { textOf } from '../session/parts';
import { fail, wrongSeq } from './errors';
import type { Match, Viewer } from './match';
import type { Move } from './requests';
import type { Answer } from './types';

const GAME_OVER: GameOver = { type: 'refused', reason: 'game-over' };

/** Plays a move in a match's session, or ends the request. The caller stores the new entries. */
export function play(match: Match, viewer: Viewer, move: Move): Answer {
  const { game } = match.session;
  const { player, part } = viewer;
  if (game.rules.players && player === undefined) fail('player-needed', "send a move to its player's own address");
  if (move.seq !== viewer.seq()) wrongSeq(move.seq);

  if ('command' in move) {
    const events = playCommand(match, viewer, move.command);
    return { events, text: narrateAll(game, events, player) };
  }
  const events: Tagged[] = [];
  const line = interpret(part, move.text);
  let step = line.next();
  while (!step.done) {
    const hasEnded = viewer.seq() > move.seq && match.state().status !== 'playing';
    const caused = hasEnded ? [GAME_OVER] : playCommand(match, viewer, step.value);
    events.push(...caused);
    step = line.next(caused);
  }
  const { parts, stop } = step.value;
  return { events, text: textOf(parts.filter(({ board }) => !board)), understood: stop !== 'not-understood' };
}

function playCommand(match: Match, { player, part, isAtLimit }: Viewer, command: unknown): readonly Tagged[] {
  const { game } = part;
  const engine = engineOf(game);
  const state = match.state();
  const mover = toMove(game, state);
  if (mover === undefined) fail('game-over', 'this game has ended');
  if (mover !== (player ?? 0)) fail('out-of-turn', `it is the turn of player ${mover}`);
  if (isAtLimit()) fail('game-too-long', 'this game has had all the commands that the host allows');
  const read = engine.readCommand(command);
  if (read.fault !== undefined) {
    fail('invalid-command', `${show(command)} is not a command of ${game.name}: ${read.fault}`);
  }
  const { type } = read.value.command;
  if (engine.cheats.has(type)) fail('map-forbidden', `${type} is off on this server`);
  // One of several players is refused in private, so that nothing is stored.
  const refusal = game.rules.players && refusalOf(engine, state, read.value);
  return refusal ? [refusal] : part.dispatch(read.value.given);
}
