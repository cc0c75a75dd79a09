import { Console } from 'node:console';
import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { type Agent, type AgentRun, hunter, runAgent } from '../../agents/index';
import { shorten, show } from '../../core/error';
import { seeded } from '../../core/seeded';
import { formatLog } from '../../log/format-log';
import { roomCount } from '../../wumpus/cave';
import { type Wumpus, wumpus } from '../../wumpus/game';
import { BAD_LOG, complain, fail, USAGE, withFileContext } from '../failure';
import { replaceFile } from '../files/files';
import { wholeNumber, withCave } from '../flags';
import { importDefault } from '../games';
import { jsonLine, print } from '../terminal/screen';
import { createProgress } from './progress';
import { count, createTally, type Summary, summarise, tabulate } from './tally';

interface SimulateFlags {
  readonly agent?: string;
  readonly games: number;
  readonly from: number;
  readonly logs?: string;
  readonly json?: boolean;
}

/** Adds the `simulate` subcommand. */
export function addSimulate(program: Command): void {
  withCave(program.command('simulate'))
    .description('measure an agent over many hunts')
    .option('--agent <file>', 'a module that exports an agent by default, to compare with the hunter')
    .option('--games <n>', 'how many games to play', wholeNumber(1), 1000)
    .option('--from <seed>', 'the first seed, a whole number; the rest follow on', wholeNumber(0), 1)
    .option('--logs <dir>', 'keep the logs of the games that were not won in this folder')
    .option('--json', 'print the counts as a line of JSON')
    .action(simulate);
}

// Far more than a search of the whole cave takes, yet an agent that walks in circles is soon stopped.
const COMMANDS_PER_ROOM = 100;

/** The flags that are not `SimulateFlags` are the cave's options. Nothing of a game outlives it but its counts. */
async function simulate(flags: SimulateFlags): Promise<void> {
  const { agent: file, games, from, logs, json, ...options } = flags;
  if (logs === '') fail(USAGE, '--logs needs the name of a folder');
  if (file === '') fail(USAGE, '--agent needs the name of a file');
  const maxCommands = COMMANDS_PER_ROOM * roomCount(wumpus.start(seeded(from), options).state.cave);
  const agent = file === undefined ? hunter : await loadAgent(file);
  if (logs !== undefined) withFileContext(logs, () => makeFolder(logs));

  const [tally, baseline] = [createTally(), createTally()];
  const progress = createProgress(games);
  let seed = from;
  const stalled = (): void => {
    progress.clear();
    complain(`${file}: seed ${seed}: the agent's promise never settled`);
    process.exitCode = USAGE;
  };
  process.once('beforeExit', stalled);
  try {
    for (; seed < from + games; seed++) {
      const run = await runAgent(wumpus, agent, { seed, options, maxCommands });
      count(tally, run);
      if (run.result === 'error' && tally.error === 1) {
        progress.clear();
        complain(`${file}: seed ${seed}: ${describe(run.error)} (later errors are only counted)`);
      }
      if (logs !== undefined && run.result !== 'won') keep(logs, run);
      if (file !== undefined) count(baseline, await runAgent(wumpus, hunter, { seed, options, maxCommands }));
      progress.update(seed - from + 1, tally.won);
    }
  } finally {
    process.off('beforeExit', stalled);
    progress.clear();
  }

  const first = summarise(tally, games);
  const columns: Record<string, Summary> =
    file === undefined ? { hunter: first } : { agent: first, hunter: summarise(baseline, games) };
  const title = games === 1 ? `1 game, seed ${from}` : `${games} games, seeds ${from} to ${seed - 1}`;
  await print(json ? jsonLine({ games, from, options, ...columns }) : `${title}\n\n${tabulate(columns)}`);
}

async function loadAgent(file: string): Promise<Agent<Wumpus>> {
  // What an agent prints must not mix with the report.
  globalThis.console = new Console(process.stderr);
  const exported = await importDefault(file);
  if (typeof exported === 'function') return exported as Agent<Wumpus>;
  return fail(USAGE, `${file}: its default export must be an agent: (dice) => (snapshot) => command`);
}

function describe(error: unknown): string {
  return error instanceof Error ? shorten(error.message) : `the agent threw ${show(error)}`;
}

function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

/** As SEED.jsonl. If that holds another game, such as another agent's, then as SEED-2.jsonl, and so on. */
function keep(folder: string, { log }: AgentRun<Wumpus>): void {
  const text = formatLog(log);
  const write = (): void => {
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${log.header.seed}${copy === 1 ? '' : `-${copy}`}.jsonl`);
      if (!existsSync(path)) replaceFile(path, text);
      else if (readFileSync(path, 'utf8') !== text) continue;
      return;
    }
  };
  withFileContext(folder, write, BAD_LOG);
}
