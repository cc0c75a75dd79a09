import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { addCheck } from './check/check';
import { complain, failureOf, USAGE } from './failure';
import { addSalvage } from './files/salvage';
import { addPlay } from './play/play';
import { addReplay } from './replay';
import { addServe } from './serve';
import { addSimulate } from './simulate/simulate';
import { addSolve } from './solve';
import { addVerify } from './verify';

/** The command line. It throws where commander would exit. */
export function createProgram(): Command {
  const program = new Command('wumpus-cauldron')
    .description(
      'Play Hunt the Wumpus, the Cauldron or your own game, serve them to friends, replay and verify their logs, measure agents, and check and solve games.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });

  for (const add of [addPlay, addServe, addReplay, addVerify, addSalvage, addSimulate, addCheck, addSolve])
    add(program);
  for (const command of program.commands) {
    command
      .addOption(new Option('--world <file>', 'an adventure of your own, as JSON').conflicts('game'))
      .option('--game <file>', 'a game of your own: a JavaScript or TypeScript module that exports it by default');
  }
  return program;
}

/** Runs a command line. It reports any error on standard error, and sets `process.exitCode`. */
export async function run(words: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words.length > 0 ? words : ['play'], { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE;
    else {
      const { status, message } = failureOf(error);
      complain(message);
      process.exitCode = status;
    }
  }
}
