import { type Command, InvalidArgumentError, Option } from 'commander';

/** Adds the flags that name a user's own game. */
export function withOwnGame(command: Command): Command {
  return command
    .addOption(new Option('--world <file>', 'an adventure of your own, as JSON').conflicts('game'))
    .option('--game <file>', 'a game of your own: a module that exports it by default');
}

/** The game checks these, so that its limits are stated once. */
export function withCave(command: Command): Command {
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

/** Makes a reader for a flag whose value is a whole number. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more, of 15 digits at most.`);
  };
}
