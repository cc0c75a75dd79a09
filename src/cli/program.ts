import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { complain } from './failure';
import { play } from './play/play';
import { replay } from './replay';
import { simulate } from './simulate/simulate';
import { verify } from './verify';

/** The command line. It throws where commander would exit. */
export function createProgram(): Command {
  const program = new Command('wumpus-cauldron')
    .description('Play Hunt the Wumpus or the Cauldron, replay and verify their logs, and measure agents.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });

  withCave(withOwnGame(program.command('play')))
    .description('play a game, at a prompt or through a pipe')
    .argument('[game]', 'wumpus or cauldron; left out, you are asked')
    .option('--seed <seed>', 'fix the dice; left out, a seed is picked and printed')
    .option('--log <file>', 'save every move to this file, resuming it if it exists')
    .option('--json', 'for programs: answer each line with a line of JSON')
    .action(play);

  withOwnGame(program.command('replay'))
    .description('print the transcript of a log')
    .argument('<file>', 'a log')
    .option('--to <seq>', 'stop after this entry, and tell where the game stood', wholeNumber(0))
    .option('--json', 'print { state, view } instead')
    .action(replay);

  withOwnGame(program.command('verify'))
    .description('check that logs hold legal play')
    .argument('<file...>', 'logs')
    .option('--seed <seed>', 'demand this seed')
    .option('--json', 'print a line of JSON for each file')
    .action(verify);

  withCave(program.command('simulate'))
    .description('measure an agent over many hunts')
    .option('--agent <file>', 'a module that exports an agent by default, to compare with the hunter')
    .option('--games <n>', 'how many games to play', wholeNumber(1), 1000)
    .option('--from <seed>', 'the first seed, a whole number; the rest follow on', wholeNumber(0), 1)
    .option('--logs <dir>', 'keep the logs of the games that were not won in this folder')
    .option('--json', 'print the counts as a line of JSON')
    .action(simulate);

  return program;
}

function withOwnGame(command: Command): Command {
  return command
    .addOption(new Option('--world <file>', 'an adventure of your own, as JSON').conflicts('game'))
    .option('--game <file>', 'a game of your own: a module that exports it by default');
}

/** The game checks these, so that its limits are stated once. */
function withCave(command: Command): Command {
  const number = (text: string): number | string => (/^[+-]?\d+$/.test(text) ? Number(text) : text);
  const option = (flags: string, description: string): Option =>
    new Option(flags, description).helpGroup('Cave options, for wumpus:');
  return command
    .addOption(option('--width <n>', 'rooms from west to east, 3 to 100 (default: 8)').argParser(number))
    .addOption(option('--height <n>', 'rooms from north to south, 3 to 100 (default: 8)').argParser(number))
    .addOption(option('--pits <n>', 'bottomless pits (default: one for every 16 rooms)').argParser(number))
    .addOption(option('--bats <n>', 'bats (default: one for every 16 rooms)').argParser(number))
    .addOption(option('--arrows <n>', 'arrows, 1 to 100 (default: 4)').argParser(number))
    .addOption(option('--edges <kind>', 'wrap or walls (default: wrap)').argParser((text) => text.toLowerCase()));
}

function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more, of 15 digits at most.`);
  };
}
