import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { cauldron, createAdventure, type World } from '../cauldron/index';
import { isGame } from '../core/engine';
import { GameError } from '../core/error';
import type { Game } from '../core/game';
import { decodeFile } from '../log/encoding';
import { MAX_CHARACTERS, readJsonValues } from '../log/json-values';
import { wumpus } from '../wumpus/index';
import { fail, failureOf, USAGE, withFileContext } from './failure';
import { readBytes } from './files/files';

export interface GameFlags {
  readonly world?: string;
  readonly game?: string;
}

export const builtIn: readonly Game[] = [wumpus, cauldron];

/** The user's own game, if a flag names one. */
export async function ownGame({ world, game }: GameFlags): Promise<Game | undefined> {
  if (world !== undefined) return withFileContext(world, () => readWorld(readBytes(world, 4 * MAX_CHARACTERS)), USAGE);
  if (game === undefined) return undefined;
  const exported = await importDefault(game);
  if (!isGame(exported)) fail(USAGE, `${game}: its default export must be a game made by defineGame`);
  return exported as Game;
}

/** The games whose logs can be opened. The user's own comes first, as it may share a name with one of ours. */
export async function knownGames(flags: GameFlags): Promise<readonly Game[]> {
  const own = await ownGame(flags);
  return own ? [own, ...builtIn] : builtIn;
}

export function readWorld(bytes: Uint8Array): Game {
  const worlds: unknown[] = [];
  readJsonValues(decodeFile(bytes, 'invalid-world'), 'invalid-world', (value) => {
    if (worlds.push(value) > 1)
      throw new GameError('invalid-world', 'a world is one JSON object, but a second begins here');
  });
  return createAdventure(worlds[0] as World);
}

/** Runs a module of the user's. */
export async function importDefault(file: string): Promise<unknown> {
  withFileContext(file, () => statSync(file));
  try {
    const { default: exported } = await import(pathToFileURL(file).href);
    // A compiler's CommonJS puts the default export one level down.
    return exported?.__esModule ? exported.default : exported;
  } catch (error) {
    const needsCompiling = Object(error).code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.([cm]?ts|tsx)$/i.test(file);
    const advice =
      'this version of Node cannot run TypeScript. Compile it to JavaScript, use Node 22.18 or later, or install tsx and set NODE_OPTIONS=--import=tsx';
    return fail(USAGE, `${file}: ${needsCompiling ? advice : failureOf(error).message}`);
  }
}
