import { type Command, InvalidArgumentError } from 'commander';
import type { Game } from '../../core/game';
import { createSession } from '../../session/session';
import { builtIn, defaultGame } from '../built-in';
import { type OptionFlags, withOptions } from '../flags';
import { type GameFlags, ownVersions } from '../games';
import type { ServerSettings } from './server';

/** Adds the `serve` subcommand. */
export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('host games, with a web page to play them on')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets in other computers', readName, '127.0.0.1')
    .option('--port <n>', 'the port to listen on, or 0 for any that is free', readPort, 3000)
    .option('--data <folder>', 'the folder in which each game is kept as a log', readName, 'games');
  withOptions(command, 'the options of every new game, as a JSON object').action(serve);
}

async function serve(flags: GameFlags & OptionFlags & ServerSettings): Promise<void> {
  const own = await ownVersions(flags);
  const games = own.length > 0 ? own : flags.options ? [defaultGame] : builtIn;
  // Wrong options are reported now, and not to whoever starts the first game.
  createSession(games[0] as Game, { seed: 1, options: flags.options });
  // The other commands need not load a web server.
  const { runServer } = await import('./server');
  await runServer(games, flags);
}

/** Node would take an empty host for every address, as when a shell's variable is not set. */
function readName(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It must not be empty.');
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}
