import { GameError, show } from '../core/error';
import type { Game, OptionsOf, StateOf, ViewOf } from '../core/game';
import { copyJson } from '../core/json';
import { checkSettings } from '../core/settings';
import type { Log } from '../log/types';
import { ownOf } from '../session/internals';
import { createSession } from '../session/session';
import { checkAgents, type InlineAgent } from './agent';
import { type Played, playGame } from './play-game';

export type { Agent } from './agent';

/** What `runAgent` returns. */
export interface AgentRun<G extends Game = Game> {
  /**
   * The game's final status, which can be `'ended'` only for a game that has that status. It is `'timeout'` if a limit
   * on commands was reached, and `'error'` if the agent to move threw, cheated or gave something that is not a command.
   */
  readonly result: 'won' | 'lost' | 'timeout' | 'error' | (StateOf<G>['status'] & 'ended');
  /** Every command that was played. It verifies, whatever the result. */
  readonly log: Log<G>;
  /** The final state, secrets included. */
  readonly state: StateOf<G>;
  /** What the agent knew at the end. With several players, it is what an onlooker knew. */
  readonly view: ViewOf<G>;
  /** What the final state is worth to each player, if the game has the rule `payoff`. */
  readonly payoffs?: readonly number[];
  /** What was thrown, if the result is `'error'`. */
  readonly error?: unknown;
}

/** @inline */
interface Settings<G extends Game> {
  readonly seed: string | number;
  readonly options?: OptionsOf<G> | undefined;
  readonly maxCommands?: number | undefined;
}

/**
 * Plays one game with agents. Each sees only what its player may know, and may not use the game's `cheats`.
 *
 * @param game Any game.
 * @param agents The player, or an array with an agent for each player, in order.
 * @param settings `seed` fixes the game's dice and each agent's, and `options` are the game's. It times out after
 * `maxCommands` commands. Without that setting, it times out after 100,000 commands or 1,000 refusals in a row.
 * @returns How the game ended, with its log. A fault in the agent is the result `'error'`, and is not thrown.
 * @throws `GameError`, as a rejection, if an argument is wrong. An error in the game's own rules is passed on too.
 * @example
 * ```ts
 * import { runAgent } from 'wumpus-cauldron/agents';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const { result, view } = await runAgent(wumpus, () => () => ({ type: 'shoot', direction: 'north' }), { seed: 42 });
 * console.log(result, view.cause); // => lost arrows
 * ```
 */
export async function runAgent<G extends Game>(
  game: G,
  agents: InlineAgent<NoInfer<G>> | readonly InlineAgent<NoInfer<G>>[],
  settings: Settings<G>,
): Promise<AgentRun<G>> {
  checkSettings('runAgent', settings, ['seed', 'options', 'maxCommands']);
  const { seed, options, maxCommands } = settings;
  const checked = checkAgents(agents);
  if (maxCommands !== undefined && (!Number.isSafeInteger(maxCommands) || maxCommands < 0)) {
    throw new GameError('invalid-argument', `maxCommands must be a whole number, 0 or more, not ${show(maxCommands)}`);
  }
  // A session checks the seed, the options and the opening.
  const { header } = ownOf(createSession(game, { seed, options })).log;
  const limits = { agentSeed: String(seed), maxCommands, defaultLimit: 100_000 };
  return runOf(await playGame(game, checked, header, limits)) as AgentRun<G>;
}

/** Copies a game that was played, for the caller to keep. */
export function runOf({ result, log, state, view, payoffs, error }: Played): AgentRun {
  const copies = { log: copyJson(log), state: copyJson(state), view: copyJson(view()) };
  return {
    result,
    ...copies,
    ...(payoffs && { payoffs: [...payoffs] }),
    ...(result === 'error' && { error }),
  } as AgentRun;
}
