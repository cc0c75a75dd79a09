import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { createTally, type Simulation } from '../../agents/simulate/tally';
import { AGENT_FAILED, complain, fail, USAGE, withFileContext } from '../failure';
import { type OptionFlags, optionsOf, wholeNumber, withCave, withOptions } from '../flags';
import type { GameFlags } from '../games';
import { createProgress } from '../terminal/progress';
import { jsonLine, print, textLines } from '../terminal/screen';
import { type Contest, loadContest, type Plan } from './contest';
import { keepLogs, makeFolder } from './kept-logs';
import { reportOf } from './report';
import { playInBatches } from './schedule';

interface SimulateFlags extends GameFlags, OptionFlags {
  readonly agent?: readonly string[];
  /** The iterations of each bot. In `--bot cauldron`, the word is the game's name. */
  readonly bot?: readonly (number | string)[];
  readonly measure?: string;
  readonly games: number;
  readonly from: number;
  readonly seed?: string;
  readonly maxCommands?: number;
  readonly workers?: number;
  readonly logs?: string;
}

const ITERATIONS = 2000;

/** Adds the `simulate` subcommand. */
export function addSimulate(program: Command): void {
  const bot = new Option('--bot [iterations]', 'add the mcts bot; repeat it for self-play')
    .preset(String(ITERATIONS))
    .argParser((text, bots: unknown[] = []) => [...bots, /^\p{L}/u.test(text) ? text : wholeNumber(1)(text)]);
  withCave(withOptions(program.command('simulate')))
    .description('measure agents, or the balance of a game, over many games')
    .argument('[game]', 'wumpus (the default) or cauldron')
    .option(
      '--agent <file>',
      'add the agent that this module exports; it may be repeated',
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(bot)
    .option('--measure <file>', 'a module that exports (run) => ({ name: number }); each name gets a mean')
    .option('--games <n>', 'how many games to play', wholeNumber(1), 1000)
    .option('--from <n>', "the first game's number; without --seed, a game's number is its seed", wholeNumber(0), 1)
    .option('--seed <secret>', "hash each game's seed from this secret, so that an agent cannot guess it")
    .option('--max-commands <n>', 'the limit for each game (default: 100 a room in a hunt, else 1000)', wholeNumber(1))
    .option('--workers <n>', 'how many threads play (default: one for each core, or 1 with --agent)', wholeNumber(1))
    .option('--logs <dir>', 'keep the logs of the games that the first agent did not win in this folder')
    .option('--json', 'print the report as a line of JSON')
    .action(simulate);
}

async function simulate(name: string | undefined, flags: SimulateFlags): Promise<void> {
  const { games, from, logs, json } = flags;
  const contest = await loadContest(planOf(name, flags));
  if (logs !== undefined) withFileContext(logs, () => makeFolder(logs));
  const simulation = await playAll(contest, flags);
  const { agents, finished, seats, length, measures } = simulation;
  const { plan, names } = contest;
  if (agents.some(({ error }) => error > 0)) process.exitCode = AGENT_FAILED;
  if (json) {
    const columns = Object.fromEntries(names.map((name, i) => [name, agents[i]]));
    await print(jsonLine({ games, from, options: plan.options, ...columns, finished, seats, length, measures }));
    return;
  }
  const noun = nounOf(plan);
  const title = games === 1 ? `1 game, ${noun} ${from}` : `${games} games, ${noun}s ${from} to ${from + games - 1}`;
  await print(textLines([title, '', ...reportOf(simulation, names)]));
}

function planOf(given: string | undefined, flags: SimulateFlags): Plan {
  const { agent: agents = [], bot = [], measure, seed: secret, maxCommands, logs, game, world } = flags;
  if (logs === '') fail(USAGE, '--logs needs the name of a folder');
  if (agents.includes('')) fail(USAGE, '--agent needs the name of a file');
  if (measure === '') fail(USAGE, '--measure needs the name of a file');
  if (secret === '') fail(USAGE, '--seed needs a secret that is not empty');
  const [name, extra] = [given, ...bot].filter((word) => typeof word === 'string');
  if (extra !== undefined) fail(USAGE, `--bot takes a number of iterations, not "${extra}"`);
  const bots = bot.map((iterations) => (typeof iterations === 'string' ? ITERATIONS : iterations));
  const files = { ...(game !== undefined && { game }), ...(world !== undefined && { world }) };
  const keepsLogs = logs !== undefined;
  return { ...files, name, options: optionsOf(flags), agents, bots, measure, secret, maxCommands, keepsLogs };
}

/** What a game's number is called. It is its seed, unless that is hashed. */
function nounOf({ secret }: Plan): string {
  return secret === undefined ? 'seed' : 'number';
}

/** Only counts are kept from one batch to the next, so memory does not grow with the number of games. */
async function playAll(contest: Contest, flags: SimulateFlags): Promise<Simulation> {
  const { plan, trial, names } = contest;
  const { games, from, logs } = flags;
  const tally = createTally(trial);
  const progress = createProgress();
  const failed = new Set<number>();
  const tenthsOf = (played: number): number => Math.floor((10 * played) / games);
  let [played, won] = [0, 0];
  const standing = (): string => `${played} of ${games} games played${trial.players > 1 ? '' : `, ${won} won`}`;
  try {
    for await (const batch of playInBatches(contest, { from, to: from + games }, workersOf(flags))) {
      for (const { number, outcomes } of batch.games) {
        tally.count(outcomes);
        played++;
        if (outcomes[0]?.result === 'won') won++;
        for (const { seating, fault } of outcomes) {
          const agent = fault && (seating[fault.seat] as number);
          if (agent === undefined || failed.has(agent)) continue;
          failed.add(agent);
          progress.clear();
          const who = plan.agents[agent] ?? names[agent];
          complain(`${who}: ${nounOf(plan)} ${number}: ${fault?.error} (later errors are only counted)`);
        }
        if (games > 1000 && tenthsOf(played) > tenthsOf(played - 1)) progress.update(standing(), true);
      }
      progress.update(standing(), false);
      if (logs !== undefined) await keepLogs(logs, batch);
      if (batch.failure) fail(batch.failure.status, `${nounOf(plan)} ${from + played}: ${batch.failure.message}`);
    }
  } finally {
    progress.clear();
  }
  return tally.summarise();
}

function workersOf({ workers, agent, world }: SimulateFlags): number | undefined {
  // Each worker reads the world for itself, and a pipe can be read only once.
  if (world !== undefined && !statSync(world, { throwIfNoEntry: false })?.isFile()) return 1;
  // A user's agent may keep state from one game to the next.
  return workers ?? (agent ? 1 : undefined);
}
