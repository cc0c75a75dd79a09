import { createHmac } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { type AgentRun, playGame } from '../../agents/run-agent';
import { shorten, show } from '../../core/error';
import type { Game } from '../../core/game';
import { playerCount, toMove } from '../../core/players';
import { SECURE_PREFIX, seeded } from '../../core/seeded';
import { formatLog } from '../../log/format-log';
import { defaultGame } from '../built-in';
import { BAD_LOG, complain, fail, USAGE, withFileContext } from '../failure';
import { replaceFile } from '../files/files';
import { type OptionFlags, optionsOf, wholeNumber, withCave, withOptions } from '../flags';
import { divertConsole, type GameFlags, namedVersions } from '../games';
import { createProgress } from '../terminal/progress';
import { jsonLine, print } from '../terminal/screen';
import { baselineFor, type Entrant, entrantsOf, seatings } from './players';
import { count, summarise, tabulate } from './tally';

interface SimulateFlags extends GameFlags, OptionFlags {
  readonly agent?: readonly string[];
  readonly bot?: number | true;
  readonly games: number;
  readonly from: number;
  readonly seed?: string;
  readonly maxCommands?: number;
  readonly logs?: string;
  readonly json?: boolean;
}

/** Adds the `simulate` subcommand. */
export function addSimulate(program: Command): void {
  withCave(withOptions(program.command('simulate')))
    .description('measure an agent over many games')
    .argument('[game]', 'wumpus (the default) or cauldron')
    .option(
      '--agent <file>',
      'a module that exports an agent by default, to compare with the hunter or random play',
      (file, files: string[] = []) => [...files, file],
    )
    .option('--bot [iterations]', 'add the mcts bot as a player', wholeNumber(1))
    .option('--games <n>', 'how many games to play', wholeNumber(1), 1000)
    .option('--from <n>', "the first game's number; without --seed, a game's number is its seed", wholeNumber(0), 1)
    .option('--seed <secret>', "hash each game's seed from this secret, so that an agent cannot guess it")
    .option('--max-commands <n>', 'the limit for each game (default: 100 a room in a hunt, else 1000)', wholeNumber(1))
    .option('--logs <dir>', 'keep the logs of the games that were not won in this folder')
    .option('--json', 'print the counts as a line of JSON')
    .action(simulate);
}

/** Only counts are kept from one game to the next, so memory does not grow with the number of games. */
async function simulate(name: string | undefined, flags: SimulateFlags): Promise<void> {
  const { agent: files = [], games, from, seed: secret, maxCommands, logs, json } = flags;
  if (logs === '') fail(USAGE, '--logs needs the name of a folder');
  if (files.includes('')) fail(USAGE, '--agent needs the name of a file');
  if (secret === '') fail(USAGE, '--seed needs a secret that is not empty');
  if (flags.game !== undefined) divertConsole();
  const [game = defaultGame] = await namedVersions(name, flags);
  const options = optionsOf(flags);
  const players = playerCount(game, game.start(seeded(1), options).state);
  const baseline = baselineFor(game, options);
  const entrants = await entrantsOf(game, players, flags, baseline);
  if (logs !== undefined) withFileContext(logs, () => makeFolder(logs));

  const progress = createProgress();
  const tenthsOf = (played: number): number => Math.floor((10 * played) / games);
  const noun = secret === undefined ? 'seed' : 'number';
  let number = from;
  const warn = (who: string, message: string): void => {
    progress.clear();
    complain(`${who}: ${noun} ${number}: ${message}`);
  };

  async function play(seating: readonly Entrant[]): Promise<void> {
    const seed = secret === undefined ? number : hashSeed(secret, number);
    const agents = seating.map(({ agent }) => agent);
    // The agents' dice come from the game's number alone, so they say nothing about a secret seed.
    const limits = { agentSeed: number, defaultLimit: baseline.maxCommands };
    const run = await playGame(game, agents, { seed, options, maxCommands }, limits);
    const mover = toMove(game, run.state) ?? 0;
    for (const entrant of new Set(seating)) {
      const seats = [...seating.keys()].filter((seat) => seating[seat] === entrant);
      count(entrant.tally, run, seats, mover);
      if (logs !== undefined && entrant === entrants[0] && !isWin(run, seats)) keep(logs, number, run);
    }
    const { name, file = name, tally } = seating[mover] as Entrant;
    if (run.result === 'error' && tally.results.error === 1)
      warn(file, `${describe(run.error)} (later errors are only counted)`);
  }

  const stalled = (): void => {
    warn(files.join(' or '), "the agent's promise never settled");
    process.exitCode = USAGE;
  };
  process.once('beforeExit', stalled);
  try {
    for (; number < from + games; number++) {
      for (const seating of seatings(entrants, players, number)) await play(seating);
      const played = number - from + 1;
      const isMilestone = games > 1000 && tenthsOf(played) > tenthsOf(played - 1);
      const won = entrants[0]?.tally.results.won;
      progress.update(`${played} of ${games} games played${won === undefined ? '' : `, ${won} won`}`, isMilestone);
    }
  } finally {
    process.off('beforeExit', stalled);
    progress.clear();
  }

  const columns = Object.fromEntries(entrants.map(({ name, tally }) => [name, summarise(tally, games)]));
  const title = games === 1 ? `1 game, ${noun} ${from}` : `${games} games, ${noun}s ${from} to ${number - 1}`;
  await print(
    json ? jsonLine({ games, from, options, ...columns }) : `${title}\n\n${tabulate(columns, baseline.causes)}`,
  );
}

/** A game of several players is won by a payoff above that of every other seat. */
function isWin({ result, payoffs = [] }: AgentRun<Game>, seats: readonly number[]): boolean {
  if (payoffs.length < 2) return result === 'won';
  const best = Math.max(...payoffs);
  const isShared = payoffs.indexOf(best) !== payoffs.lastIndexOf(best);
  return result === 'ended' && !isShared && seats.includes(payoffs.indexOf(best));
}

/** HMAC is one-way, so the seed in a kept log gives away neither the secret nor any other game's seed. */
function hashSeed(secret: string, number: number): string {
  return SECURE_PREFIX + createHmac('sha256', secret).update(String(number)).digest('hex').slice(0, 32);
}

function describe(error: unknown): string {
  return error instanceof Error ? shorten(error.message) : `the agent threw ${show(error)}`;
}

function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

/** Saves a log as NUMBER.jsonl. If that file holds a different game, it tries NUMBER-2.jsonl, and so on. */
function keep(folder: string, number: number, { log }: AgentRun<Game>): void {
  const text = formatLog(log);
  const write = (): void => {
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${number}${copy === 1 ? '' : `-${copy}`}.jsonl`);
      if (!existsSync(path)) replaceFile(path, [text]);
      else if (readFileSync(path, 'utf8') !== text) continue;
      return;
    }
  };
  withFileContext(folder, write, BAD_LOG);
}
