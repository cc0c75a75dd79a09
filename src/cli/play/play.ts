import { constants } from 'node:os';
import type { Command } from 'commander';
import { cauldron } from '../../cauldron/index';
import { show } from '../../core/error';
import type { Game } from '../../core/game';
import { seedText } from '../../core/seeded';
import { wumpus } from '../../wumpus/index';
import { fail, USAGE } from '../failure';
import { openJournal } from '../files/journal';
import { type OptionFlags, optionsOf, withCave, withOptions, withOwnGame } from '../flags';
import { builtIn, type GameFlags, ownGame } from '../games';
import { openGame } from './active-game';
import { playJson } from './json';
import { playText } from './text';

interface PlayFlags extends GameFlags, OptionFlags {
  readonly seed?: string;
  readonly log?: string;
  readonly json?: boolean;
}

/** Adds the `play` subcommand. */
export function addPlay(program: Command): void {
  withCave(withOptions(withOwnGame(program.command('play'))))
    .description('play a game, at a prompt or through a pipe')
    .argument('[game]', 'wumpus or cauldron; left out, you are asked')
    .option('--seed <seed>', 'fix the dice; left out, a seed is picked and printed')
    .option('--log <file>', 'save every move to this file, resuming it if it exists')
    .option('--json', 'for programs: answer each line with a line of JSON')
    .action(play);
}

async function play(name: string | undefined, flags: PlayFlags): Promise<void> {
  const { seed, log, json, world } = flags;
  const options = optionsOf(flags);
  if (seed !== undefined) seedText(seed);
  if (log === '') fail(USAGE, '--log needs the name of a file');
  const asked = gameAsked(name?.toLowerCase(), await ownGame(flags), world !== undefined);

  // Exiting, rather than being killed, releases the lock. Ctrl-C is an ordinary way to leave.
  process.on('SIGINT', () => process.exit(0));
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  const journal = log === undefined ? undefined : openJournal(asked ? [asked] : builtIn, log);
  const game = asked ?? journal?.stored?.game ?? (Object.keys(options).length > 0 ? wumpus : undefined);
  const request = { seed, options, journal };
  if (!json) return playText(game, request);
  return playJson(openGame(game ?? fail(USAGE, 'with --json, name the game: wumpus or cauldron'), request));
}

function gameAsked(name: string | undefined, own: Game | undefined, isWorld: boolean): Game | undefined {
  if (name === undefined) return own;
  if (!own) {
    const game = builtIn.find((known) => known.name === name);
    return game ?? fail(USAGE, `there is no game ${show(name)}: play wumpus or cauldron`);
  }
  if (name === own.name.toLowerCase() || (isWorld && name === cauldron.name)) return own;
  return fail(USAGE, `--${isWorld ? 'world' : 'game'} gives the game ${show(own.name)}, so leave out ${show(name)}`);
}
