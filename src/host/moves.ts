import { engineOf } from '../core/engine';
import { show } from '../core/error';
import type { Tagged } from '../core/game';
import { refusalOf } from '../core/legal-commands';
import { toMove } from '../core/players';
import { narrateAll } from '../log/timeline';
import { textOf } from '../session/parts';
import { answerLine } from '../session/respond';
import { fail, wrongSeq } from './errors';
import type { Match, Viewer } from './match';
import type { Move } from './requests';
import type { Answer } from './types';

/** Plays a move in a match's session, or ends the request. The caller stores the new entries. */
export function play(match: Match, viewer: Viewer, move: Move): Answer {
  const { game } = match.session;
  const { player, part } = viewer;
  if (game.rules.players && player === undefined) fail('player-needed', "send a move to its player's own address");
  if (move.seq !== viewer.seq()) wrongSeq(move.seq);

  const events: Tagged[] = [];
  function dispatch(command: unknown): readonly Tagged[] {
    const caused = playCommand(match, viewer, command);
    events.push(...caused);
    return caused;
  }
  if ('command' in move) return { events, text: narrateAll(game, dispatch(move.command), player) };
  const { parts, stop } = answerLine({ ...part, dispatch }, move.text);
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
