import { setImmediate } from 'node:timers/promises';
import { createBot, whyBotCannotPlay } from '../../agents/mcts/mcts';
import type { Game, Tagged } from '../../core/game';
import { type Part, toldOf } from '../../session/parts';
import { fail, USAGE, withFileName } from '../failure';
import { loadAgent } from '../games';
import type { ActiveGame, PlaySettings } from './active-game';
import { withoutSecrets } from './secrets';

/** Agents that send this many commands before the player's next turn are stuck. */
const MAX_MOVES = 10_000;

/** Reads `--player` and `--agent`. Without them, all the players take turns at the keyboard. */
export async function chooseSides(
  game: Game,
  { player, agent }: { readonly player?: number; readonly agent?: string },
  think: PlaySettings['think'],
): Promise<PlaySettings['only']> {
  const { name, rules } = game;
  if (player === undefined) {
    if (agent !== undefined) fail(USAGE, '--agent plays the other players, so say which you are with --player');
    if (rules.players?.sees) fail(USAGE, `the players of ${name} have secrets, so say which you are: --player 0`);
    return undefined;
  }
  if (!rules.players) fail(USAGE, '--player is for a game of several players');
  if (agent !== undefined) return { player, opponent: await loadAgent(agent) };
  const obstacle = whyBotCannotPlay(game);
  return obstacle ? fail(USAGE, `${obstacle}: give an --agent`) : { player, opponent: createBot(game, think) };
}

/** Plays the others until it is the player's turn or the game ends. `tell` gets what the player sees of each move. */
export async function playOpponents(active: ActiveGame, tell: (seen: Part[]) => void): Promise<void> {
  const { session, seat, opponents } = active;
  let refusal: Tagged | undefined;
  for (let moves = 0; ; moves++) {
    const { toMove } = session.get();
    const ask = toMove !== undefined && opponents.get(toMove);
    if (!ask) return;
    const who = `the agent of player ${toMove}`;
    if (moves === MAX_MOVES) fail(USAGE, `${who} is stuck: ${MAX_MOVES} commands have not brought your turn`);
    // This lets a signal in.
    await setImmediate();
    const before = seat.get();
    try {
      const events = session.player(toMove).dispatch(await ask(refusal));
      refusal = events.find(({ type }) => type === 'refused');
    } catch (error) {
      throw withFileName(who, withoutSecrets(active, error));
    }
    if (seat.get() !== before) tell(toldOf(seat, seat.get().events, before.view));
  }
}
