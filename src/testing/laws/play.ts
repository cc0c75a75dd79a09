import { engineOf } from '../../core/engine';
import type { Game } from '../../core/game';
import { refusalOf } from '../../core/legal-commands';
import { playerCount, toMove } from '../../core/players';
import { seeded } from '../../core/seeded';
import { commandsAt, tryMove } from '../moves';
import type { Run } from '../script';
import { type Findings, firstFault, playersOf } from './law';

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
export function stuckFault(game: Game, { steps }: Run, { unsure }: Findings): string | undefined {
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
  unsure.add(MAY_BE_STUCK);
  return undefined;
}
