import { statSync } from 'node:fs';
import { constants } from 'node:os';
import type { Command } from 'commander';
import { seedText } from '../../core/seeded';
import { builtIn, builtInNames, defaultGame } from '../built-in';
import { fail, USAGE, withFileContext } from '../failure';
import { openJournal } from '../files/journal';
import { type OptionFlags, optionsOf, seconds, wholeNumber, withCave, withOptions } from '../flags';
import { type GameFlags, namedVersions } from '../games';
import { openGame } from './active-game';
import { playJson } from './json';
import { chooseSides } from './opponents';
import { playText } from './text';

interface PlayFlags extends GameFlags, OptionFlags {
  readonly seed?: string;
  readonly log?: string;
  readonly fair?: boolean;
  readonly json?: boolean;
  readonly player?: number;
  readonly agent?: string;
  readonly think: number;
}

/** The bot stops at this many iterations for each second that it is given, so in a quick game its moves can be repeated. */
const ITERATIONS_PER_SECOND = 1000;

/** Adds the `play` subcommand. */
export function addPlay(program: Command): void {
  withCave(withOptions(program.command('play')))
    .description('play a game, at a prompt or through a pipe')
    .argument('[game]', `${builtInNames}; left out, you are asked`)
    .option('--seed <seed>', 'fix the dice; left out, a seed is picked and printed')
    .option('--log <file>', 'save every move to this file, resuming it if it exists')
    .option('--fair', 'forbid cheats, undo, restart and restore; a new game stays so when it is resumed')
    .option('--player <n>', 'in a game of several players, play only this one, from 0', wholeNumber(0))
    .option('--agent <file>', 'with --player, a module whose agent plays the others; left out, the bot does')
    .option('--think <seconds>', 'the most time that the bot takes for a move or a hint', seconds, 2)
    .option('--json', 'for programs: answer each line with a line of JSON')
    .action(play);
}

async function play(name: string | undefined, flags: PlayFlags): Promise<void> {
  const { seed, log, json, fair = false } = flags;
  const options = optionsOf(flags);
  if (seed !== undefined) seedText(seed);
  if (log === '') fail(USAGE, '--log needs the name of a file');
  const named = await namedVersions(name, flags);
  const think = { seconds: flags.think, iterations: Math.ceil(ITERATIONS_PER_SECOND * flags.think) };
  const only = await chooseSides(named[0] ?? defaultGame, flags, think);
  const reader = { games: named.length > 0 ? named : builtIn, keepsSecrets: only !== undefined };

  // Opening or writing a named pipe can block, and no handler runs until it returns. A pipe has no lock to release.
  const mayBlock = log && withFileContext(log, () => statSync(log, { throwIfNoEntry: false })?.isFIFO());
  const cleanups = mayBlock ? [] : exitOnSignals();
  try {
    const journal = log === undefined ? undefined : openJournal(reader, log, cleanups);
    const game = named[0] ?? journal?.stored?.game ?? (Object.keys(options).length > 0 ? defaultGame : undefined);
    const settings = { ...reader, seed, options, journal, fair, think, only };
    if (!json) await playText(game, settings);
    else await playJson(openGame(game ?? fail(USAGE, `with --json, name the game: ${builtInNames}`), settings));
  } finally {
    for (const cleanup of cleanups.reverse()) cleanup();
  }
}

/** Makes signals exit the process rather than kill it, which releases its locks. Returns the steps that undo this. */
function exitOnSignals(): (() => void)[] {
  return (['SIGINT', 'SIGTERM', 'SIGHUP'] as const).map((signal) => {
    // Ctrl-C is an ordinary way to leave.
    const exit = (): never => process.exit(signal === 'SIGINT' ? 0 : 128 + constants.signals[signal]);
    process.on(signal, exit);
    return () => process.off(signal, exit);
  });
}
