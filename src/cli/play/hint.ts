import { advise } from '../../agents/hunter/advice';
import { mcts, whyBotCannotPlay } from '../../agents/mcts/mcts';
import { saying } from '../../session/parts';
import type { Request } from '../../session/requests';
import type { PlayerSession } from '../../session/types';
import { type Wumpus, wumpus } from '../../wumpus/game';
import { failureOf } from '../failure';
import type { ActiveGame } from './active-game';

/** Returns the request `hint`, if the hunter or the bot can play the game. A house rule may mislead the hunter. */
export function hintRequests(active: ActiveGame): Request[] {
  const { game } = active.seat;
  if (game !== wumpus && whyBotCannotPlay(game)) return [];
  const run = () => saying(game === wumpus ? askHunter(active.seat as PlayerSession<Wumpus>) : askBot(active));
  return [{ words: active.say.hintWords, rank: 'last', help: active.say.hintHelp, run }];
}

function askHunter({ events }: PlayerSession<Wumpus>): string {
  const { command, reason } = advise(events());
  if (!('direction' in command)) return reason;
  return `Hint: ${command.type === 'move' ? 'go' : 'shoot'} ${command.direction}. ${reason}`;
}

function askBot({ seat: { game, get, events }, say, think }: ActiveGame): string {
  const deadline = Date.now() + 1000 * think.seconds;
  const limits = { iterations: think.iterations, until: () => Date.now() >= deadline };
  try {
    const { command, estimate } = mcts(game, events(), { seed: 'hint', player: get().toMove, ...limits });
    // With no win in sight and no other payoff, every move looks the same, and the bot's choice means nothing.
    return estimate === 0 && !game.rules.payoff ? say.noHint : say.hint(game.format(command));
  } catch (error) {
    // The game may be over, or the search may have met a fault in its rules. Neither is a reason to end play.
    return Object(error).code === 'invalid-argument' ? say.gameOver : failureOf(error).message;
  }
}
