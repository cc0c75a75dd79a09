import { createHmac } from 'node:crypto';
import type { Agent } from '../../agents/agent';
import { hunter } from '../../agents/hunter/hunter';
import { createBot, whyBotCannotPlay } from '../../agents/mcts/mcts';
import { createTrial, randomAgent, type Trial, type TrialSettings } from '../../agents/simulate/trial';
import type { Game } from '../../core/game';
import { SECURE_PREFIX } from '../../core/seeded';
import { wumpus } from '../../wumpus/game';
import { defaultGame } from '../built-in';
import { fail, USAGE, withFileName } from '../failure';
import type { Options } from '../flags';
import { divertConsole, type GameFlags, loadAgent, loadFunction, namedVersions } from '../games';

/** What is to be played. It names files, since a worker can be sent no function. */
export interface Plan extends GameFlags {
  readonly name: string | undefined;
  readonly options: Options;
  readonly agents: readonly string[];
  /** The iterations of each bot. */
  readonly bots: readonly number[];
  readonly measure: string | undefined;
  readonly secret: string | undefined;
  readonly maxCommands: number | undefined;
  readonly keepsLogs: boolean;
}

/** A plan whose files have been loaded. */
export interface Contest {
  readonly plan: Plan;
  readonly trial: Trial;
  /** The name of each agent's column. The user's agents come first. */
  readonly names: readonly string[];
  seedOf(number: number): string;
}

export async function loadContest(plan: Plan): Promise<Contest> {
  const { options, maxCommands, secret } = plan;
  if (plan.game !== undefined) divertConsole();
  const [game = defaultGame] = await namedVersions(plan.name, plan);
  const entrants = await entrantsOf(game, plan);
  const measure = plan.measure === undefined ? undefined : await loadMeasure(plan.measure);
  return {
    plan,
    trial: createTrial(game, { agents: [...entrants.values()], options, maxCommands, measure }),
    names: [...entrants.keys()],
    seedOf: (number) => (secret === undefined ? String(number) : hashSeed(secret, number)),
  };
}

/** Returns the agents by name. If there are fewer than two to compare, the hunter or random play is added. */
async function entrantsOf(game: Game, { agents, bots }: Plan): Promise<Map<string, Agent>> {
  const entrants = new Map<string, Agent>();
  for (const [i, file] of agents.entries())
    entrants.set(`agent${agents.length > 1 ? i + 1 : ''}`, await loadAgent(file));
  const obstacle = bots.length > 0 && whyBotCannotPlay(game);
  if (obstacle) fail(USAGE, obstacle);
  for (const [i, iterations] of bots.entries()) {
    entrants.set(`bot${bots.length > 1 ? i + 1 : ''}`, createBot(game, { iterations }));
  }
  if (entrants.size > 1) return entrants;
  return game === wumpus ? entrants.set('hunter', hunter as unknown as Agent) : entrants.set('random', randomAgent);
}

async function loadMeasure(file: string): Promise<TrialSettings['measure']> {
  const measure = await loadFunction(file, 'a function: (run) => ({ name: number })');
  return async (run) => {
    try {
      return await measure(run);
    } catch (error) {
      throw withFileName(file, error);
    }
  };
}

/** HMAC is one-way, so the seed in a kept log gives away neither the secret nor any other game's seed. */
function hashSeed(secret: string, number: number): string {
  return SECURE_PREFIX + createHmac('sha256', secret).update(String(number)).digest('hex').slice(0, 32);
}
