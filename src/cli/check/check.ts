import { type Command, Option } from 'commander';
import { worldKey } from '../../adventure/game';
import { readWorld } from '../../adventure/read-world';
import { checkWorld, type World } from '../../cauldron/index';
import type { Game } from '../../core/game';
import { fail, UNFINISHED, USAGE } from '../failure';
import { type OptionFlags, wholeNumber, withOptions } from '../flags';
import { type GameFlags, loadWorld, ownVersions } from '../games';
import { type OnSteps, showingSteps } from '../terminal/progress';
import { jsonLine, print, textLines } from '../terminal/screen';
import { drawWorld } from './map';
import { describe, type Report } from './report';
import { searchGame } from './search-game';

/** The exit status for a game that cannot be won from some opening, or has a dead end. */
const FLAWED = 1;

interface CheckFlags extends GameFlags, OptionFlags {
  readonly seed?: string;
  readonly maxSteps?: number;
  readonly json?: boolean;
  readonly map?: boolean;
}

/** Adds the `check` subcommand. */
export function addCheck(program: Command): void {
  withOptions(program.command('check'))
    .description('find out whether a game can be won, and whether it has dead ends')
    .option('--seed <seed>', 'the seed of the opening and the walkthrough (default: every opening)')
    .option('--max-steps <n>', 'give up a search after this many steps', wholeNumber(1))
    .option('--json', 'print the report as a line of JSON')
    .addOption(new Option('--map', 'print the world as a Mermaid diagram instead').conflicts('json'))
    .action(check);
}

async function check(flags: CheckFlags): Promise<void> {
  const { world, map, maxSteps, options = {} } = flags;
  function answerForWorld(json: unknown): string {
    if (Object.keys(options).length > 0) fail(USAGE, 'a world takes no options');
    if (map) return drawWorld(readWorld(json, { allowUnwinnable: true }));
    return conclude((onProgress) => checkWorld(json as World, { maxSteps, onProgress }), flags);
  }
  function answerForGame(game: Game | undefined): string {
    if (!game) fail(USAGE, 'say what to check, with --world FILE or --game FILE');
    if (worldKey in game) return answerForWorld(game[worldKey]);
    if (map) fail(USAGE, `--map needs a world, and ${game.name} is not one`);
    return conclude((onProgress) => searchGame(game, flags, { maxSteps, onProgress }), flags);
  }
  if (world === undefined) await print(answerForGame((await ownVersions(flags))[0]));
  else await print(await loadWorld(world, answerForWorld));
}

/** Runs a search, sets the exit status by what it found, and returns the report to print. */
function conclude(search: (onProgress: OnSteps) => Report, { json }: CheckFlags): string {
  const report = showingSteps(search);
  if (report.winnable === false || report.deadEnds > 0 || report.openings?.unwinnable) process.exitCode = FLAWED;
  else if (!report.complete || report.winnable === null) process.exitCode = UNFINISHED;
  return json ? jsonLine(report) : textLines(describe(report).split('\n'));
}
