import { type Command, InvalidArgumentError, Option } from 'commander';
import { orUndefined, show } from '../core/error';
import { isRecord, sameJson } from '../core/json';
import { caveFlags } from './built-in';
import { fail, USAGE } from './failure';

/** A game's options, not yet checked by the game. */
export type Options = Readonly<Record<string, unknown>>;

/** The flags that `withOptions` adds. Those of `withCave` are beside them, each under the name of its option. */
export interface OptionFlags {
  readonly options?: Options;
}

/** Adds `--options`. */
export function withOptions(command: Command, description = "the game's options, as a JSON object"): Command {
  return command.option('--options <json>', description, readOptions);
}

/** Adds a flag for each of the hunt's simple options. */
export function withCave(command: Command): Command {
  const read = (text: string): number | string => (/^[+-]?\d+$/.test(text) ? Number(text) : text.toLowerCase());
  for (const [name, value, description] of caveFlags) {
    command.addOption(
      new Option(`--${name} <${value}>`, description).helpGroup('Cave options, for wumpus:').argParser(read),
    );
  }
  return command;
}

/** Returns the options that `--options` and the cave flags give together. It fails if they disagree. */
export function optionsOf(flags: OptionFlags): Options {
  const options = { ...flags.options };
  for (const [name, value] of Object.entries(flags)) {
    if (!caveFlags.some(([flag]) => flag === name)) continue;
    if (name in options && !sameJson(options[name], value)) {
      fail(USAGE, `--${name} is ${show(value)}, but --options sets it to ${show(options[name])}: give only one`);
    }
    options[name] = value;
  }
  return options;
}

function readOptions(text: string, earlier: Options | undefined): Options {
  if (earlier) throw new InvalidArgumentError('Give --options once, with all the options in one object.');
  const options: unknown = orUndefined(() => JSON.parse(text));
  if (isRecord(options)) return options;
  // An example helps more than the parser's message, since the usual cause is the shell's quoting.
  throw new InvalidArgumentError(`It must be a JSON object, quoted for the shell: --options '{"width":5}'`);
}

/** Reads a flag whose value is a time. */
export function seconds(text: string): number {
  if (/^\d{0,6}\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, such as 2 or 0.5.');
}

/** Makes a reader for a flag whose value is a whole number. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more, of 15 digits at most.`);
  };
}
