import { GameError } from '../../core/error';
import type { Game, OptionsOf } from '../../core/game';
import { anything, callable, checkKinds, count } from '../../search/settings';
import { checkAgents, type InlineAgent } from '../agent';
import type { AgentRun } from '../run-agent';
import { createTally, type Simulation } from './tally';
import { createTrial, randomAgent, type TrialSettings } from './trial';

/** @inline */
interface Settings<G extends Game> {
  readonly agents?: readonly InlineAgent<G>[] | undefined;
  readonly games?: number | undefined;
  readonly from?: number | undefined;
  readonly options?: OptionsOf<G> | undefined;
  readonly maxCommands?: number | undefined;
  readonly measure?: ((run: AgentRun<G>) => Readonly<Record<string, number | undefined>>) | undefined;
  readonly onProgress?: ((progress: { readonly played: number; readonly games: number }) => void) | undefined;
}

/**
 * Plays many games, and reports on each agent, each seat, the games' lengths, and any measures of your own.
 *
 * With several players the agents share a table, where the last fills any spare seats, and every order of them is equally
 * frequent, to within one game. With one player, each agent plays every game.
 * @param game Any game.
 * @param settings Without `agents`, play is random. It plays 1,000 `games`, whose seeds count up `from` 1. A game times out
 * after `maxCommands`: by default 1,000, or 100 for each room of a hunt. `measure` is given each finished game, and returns
 * numbers by name. `onProgress` is called after each game.
 * @returns The report. An agent's fault is counted, and is not thrown.
 * @throws `GameError`, as a rejection, if an argument is wrong. An error in the rules or in `measure` is passed on too.
 * @example
 * ```ts
 * import { hunter, simulate } from 'wumpus-cauldron/agents';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const { agents } = await simulate(wumpus, { agents: [hunter], games: 100, options: { edges: 'walls' } });
 * console.log(agents[0].winRate); // => 0.92
 * ```
 */
export async function simulate<G extends Game>(game: G, settings: Settings<NoInfer<G>> = {}): Promise<Simulation> {
  checkKinds('simulate', settings, {
    agents: ['an array of one or more agents', (value) => Array.isArray(value) && value.length > 0],
    games: count,
    from: ['a whole number, 0 or more', (value) => Number.isSafeInteger(value) && Number(value) >= 0],
    options: anything,
    maxCommands: count,
    measure: callable,
    onProgress: callable,
  });
  const { games = 1000, from = 1, onProgress } = settings;
  if (!Number.isSafeInteger(from + games)) throw new GameError('invalid-argument', 'the seeds would pass 2 ** 53');
  const agents = checkAgents(settings.agents ?? randomAgent);
  const trial = createTrial(game, { ...(settings as Omit<TrialSettings, 'agents'>), agents });
  const tally = createTally(trial);
  let firstError: Simulation['firstError'];
  for (let seed = from; seed < from + games; seed++) {
    const { outcomes } = await trial.play(seed);
    tally.count(outcomes);
    for (const { seating, fault } of outcomes) {
      if (fault) firstError ??= { seed, agent: seating[fault.seat] as number, error: fault.error };
    }
    onProgress?.({ played: seed - from + 1, games });
  }
  return { ...tally.summarise(), ...(firstError && { firstError }) };
}
