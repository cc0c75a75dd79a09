import { engineOf } from '../../core/engine';
import { show } from '../../core/error';
import type { Game, Tagged } from '../../core/game';
import { sameJson } from '../../core/json';
import { refusalOf } from '../../core/legal-commands';
import { playerCount, toMove } from '../../core/players';
import { replay } from '../../core/replay';
import { seeded } from '../../core/seeded';
import { commandsAt, evenly, tryMove } from '../moves';
import type { Run } from '../script';
import { firstFault, frozenCopy, playersOf } from './law';

/** `toMove` throws if its answer is not one of the players. */
export function toMoveFault(game: Game, run: Run): string | undefined {
  if (!game.rules.players) return undefined;
  const players = playersOf(game, run);
  const blind = players.find((player) => !run.steps[0]?.events.some((event) => engineOf(game).sees(event, player)));
  if (blind !== undefined) return `player ${blind} sees no event of the opening`;
  return firstFault(run.steps, ({ after }) => {
    toMove(game, after);
    return playerCount(game, after) === players.length ? undefined : 'the number of players changed';
  });
}

const MAY_BE_STUCK =
  'A game may be stuck: it was still in play, but no command on offer, other than a cheat, changed its state.';

/** A game that is stuck stays as it is, so only the last state of a run is looked at. */
export function stuckFault(game: Game, { steps }: Run, onUnsure: (why: string) => void): string | undefined {
  const state = steps.at(-1)?.after;
  if (state?.status !== 'playing') return undefined;
  const engine = engineOf(game);
  const { commands = [], schemas } = game.rules;
  const dice = seeded('stuck')(0);
  const offered = commandsAt(game, state).filter(({ command }) => !engine.cheats.has(command.type));
  if (offered.some((checked) => tryMove(game, state, checked, dice).after !== state)) return undefined;
  // A schema may accept a command that nothing lists, and a command that only answers may be all that a game is for.
  if (!schemas.command && commands.every((command) => refusalOf(engine, state, engine.checkCommand(command)))) {
    return 'its status is "playing", but every command is refused';
  }
  onUnsure(MAY_BE_STUCK);
  return undefined;
}

/** Each try replays a whole history, so this limit keeps the cost linear in the length of a game. */
const MAX_IMAGINED = 12;

/** Asks `imagine` for a history as `mcts` does: while the game is in play, and for the player to move. */
export function imagineFault(game: Game, { script, steps }: Run): string | undefined {
  if (!game.rules.imagine) return undefined;
  const dice = evenly(seeded(`imagine ${script.deal}`)(0));
  const inPlay = steps.filter(({ after }) => after.status === 'playing');
  const stride = Math.ceil(inPlay.length / MAX_IMAGINED);
  return firstFault(inPlay, ({ after }, seq) => {
    if ((inPlay.length - 1 - seq) % stride !== 0) return undefined;
    const player = toMove(game, after) as number;
    const seenIn = (events: readonly Tagged[]): Tagged[] =>
      events.filter((event) => event.type !== 'refused' && engineOf(game).sees(event, player));
    const seen = frozenCopy(seenIn(steps.slice(0, seq + 1).flatMap(({ events }) => events)));
    const history = game.rules.imagine?.(seen, dice, player) as readonly Tagged[];
    const mover = toMove(game, replay(game, history));
    const imagined = seenIn(history);
    const at = [...seen, undefined].findIndex((event, i) => !sameJson(event, imagined[i]));
    if (at >= 0)
      return `player ${player} saw ${show(seen[at], 300)} as event ${at}, but would have seen ${show(imagined[at], 300)}`;
    return mover === player ? undefined : `it is the move of player ${player}, but not after the imagined history`;
  });
}
