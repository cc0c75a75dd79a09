import { Console } from 'node:console';
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Agent } from '../agents/agent';
import { createAdventure, type World } from '../cauldron/index';
import { isGame } from '../core/engine';
import { show } from '../core/error';
import type { Game } from '../core/game';
import { MAX_CHARACTERS } from '../log/json-values';
import { anyWorld, builtIn, builtInNames } from './built-in';
import { fail, failureOf, USAGE, withFileContext } from './failure';
import { readInput } from './files/files';
import { readWorldJson } from './files/world-file';

/** The flags that name a user's own game, which every command has. */
export interface GameFlags {
  readonly world?: string;
  readonly game?: string;
  readonly json?: boolean;
}

/** Loads every version of the game that a name or a flag asks for, newest first. */
export async function namedVersions(given: string | undefined, flags: GameFlags): Promise<readonly Game[]> {
  const name = given?.toLowerCase();
  const versions = await ownVersions(flags);
  const [own] = versions;
  if (name === undefined) return versions;
  if (!own) {
    const game = builtIn.find((known) => known.name === name);
    return game ? [game] : fail(USAGE, `there is no game ${show(name)}: choose ${builtInNames}`);
  }
  const isWorld = flags.world !== undefined;
  if (name === own.name.toLowerCase() || (isWorld && name === anyWorld)) return versions;
  return fail(USAGE, `--${isWorld ? 'world' : 'game'} gives the game ${show(own.name)}, so leave out ${show(name)}`);
}

/** Loads the games whose logs can be opened. The user's own replaces a built-in game of the same name. */
export async function knownGames(flags: GameFlags): Promise<readonly Game[]> {
  const own = await ownVersions(flags);
  return [...own, ...builtIn.filter(({ name }) => name !== own[0]?.name)];
}

/** Loads every version of the user's own game, newest first, if a flag names one. */
export async function ownVersions({ world, game: file, json }: GameFlags): Promise<readonly Game[]> {
  if (world !== undefined) return [await loadWorld(world, (value) => createAdventure(value as World))];
  if (file === undefined) return [];
  if (json) divertConsole();
  const games = [await importDefault(file)].flat();
  if (games.length === 0 || !games.every(isGame)) {
    fail(USAGE, `${file}: its default export must be a game made by defineGame, or an array of its versions`);
  }
  const distinct = (key: 'name' | 'rulesVersion'): number => new Set(games.map((game) => game[key])).size;
  if (distinct('name') > 1 || distinct('rulesVersion') < games.length) {
    fail(USAGE, `${file}: the versions that it exports must share one name, and each have its own rulesVersion`);
  }
  return games.sort((a, b) => b.rulesVersion - a.rulesVersion);
}

/** Reads a world file, and passes its JSON to `use`. Any error names the file. */
export async function loadWorld<Result>(file: string, use: (json: unknown) => Result): Promise<Result> {
  const bytes = await readInput(file, 4 * MAX_CHARACTERS).catch((error) => fail(USAGE, error.message));
  return withFileContext(file, () => use(readWorldJson(bytes)), USAGE);
}

/** Imports the user's agent. */
export function loadAgent(file: string): Promise<Agent> {
  return loadFunction(file, 'an agent: (dice) => (snapshot) => command') as Promise<Agent>;
}

/** Imports a function of the user's. `what` says which kind, for the error. */
export async function loadFunction(file: string, what: string): Promise<(argument: unknown) => unknown> {
  divertConsole();
  const exported = await importDefault(file);
  if (typeof exported === 'function') return exported as (argument: unknown) => unknown;
  return fail(USAGE, `${file}: its default export must be ${what}`);
}

/** Sends what the user's modules print to standard error, so that it does not mix with a report or a reply. */
export function divertConsole(): void {
  globalThis.console = new Console(process.stderr);
}

/** Runs a user's module, and returns its default export. */
async function importDefault(file: string): Promise<unknown> {
  withFileContext(file, () => statSync(file));
  try {
    const url = pathToFileURL(file).href;
    const { default: exported } = await (/\.[cm]?ts$/.test(file) ? importTypeScript(url) : import(url));
    // A compiler's CommonJS puts the default export one level down.
    return exported?.__esModule ? exported.default : exported;
  } catch (error) {
    return fail(USAGE, `${file}: ${failureOf(error).message}`);
  }
}

/** jiti leaves JavaScript packages to Node, so the module gets the copy of this library that is running. */
async function importTypeScript(url: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  // Its cache of compiled code could be in the temporary folder, where other users can write.
  return createJiti(url, { fsCache: false, tsconfigPaths: true }).import(url);
}
