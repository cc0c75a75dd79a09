import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { checkSettings } from '../core/settings';
import { answerError } from './errors';
import { createMatches } from './matches';
import { type Allow, createRoutes } from './routes';
import type { Store } from './store';

/** Games on the web. Its methods work unbound. */
export interface Host {
  /** Answers a request for `/games` or a path below it. Give it to any server that takes such a function. */
  fetch(request: Request): Promise<Response>;
  /** Finishes the requests under way, ends all streams and waits, and lets go of the store. Later requests get 503. */
  close(): Promise<void>;
}

/** @inline */
interface Settings {
  readonly store: Store;
  readonly allow?: Allow | undefined;
  readonly maxCommands?: number | undefined;
}

/** A store serves one host, since closing that host lets go of it. */
const taken = new WeakSet<Store>();

const noOptions: Allow = (_, options) => Object.keys(options).length === 0;

/**
 * Hosts games over HTTP. It rolls the dice, keeps the secrets, and stores each move before anybody hears of it.
 * @param games - A game, or several. Of several versions of one game, the newest is played, and the others verify old logs.
 * @param settings - `store` is a `folderStore` or a `postgresStore`. `allow` says which options a client may ask for;
 * without it, none. `maxCommands` is how many commands each player may give in one game, by default 10,000.
 * @returns The host. docs/hosting.md lists its routes.
 * @throws `GameError` with the code `invalid-game` or `invalid-argument`.
 * @example
 * ```ts
 * import { createHost, folderStore } from 'wumpus-cauldron/host';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const host = createHost([wumpus], { store: folderStore('games') });
 * const request = new Request('http://localhost/games', { method: 'POST', body: '{"game":"wumpus"}' });
 * console.log((await host.fetch(request)).status); // => 201
 * await host.close();
 * ```
 */
export function createHost(games: Game | readonly Game[], settings: Settings): Host {
  return openHost(games, settings);
}

/** As `createHost`. A client that asks for no options gets `defaults`, which it is never sent. */
export function openHost(games: Game | readonly Game[], settings: Settings, defaults: unknown = {}): Host {
  checkSettings('createHost', settings, ['store', 'allow', 'maxCommands']);
  const { store, allow = noOptions, maxCommands = 10_000 } = settings;
  const all = [games].flat();
  const newest = newestOf(all);
  if (typeof store?.open !== 'function') refuse('store is a folderStore or a postgresStore', store);
  if (typeof allow !== 'function') refuse('allow is a function', allow);
  if (!Number.isSafeInteger(maxCommands) || maxCommands < 1) refuse('maxCommands is 1 or more', maxCommands);
  if (taken.has(store)) throw new GameError('invalid-argument', 'another host has had this store: make a new one');
  taken.add(store);

  const matches = createMatches(all, store, maxCommands);
  const app = createRoutes(newest, matches, allow, defaults);
  // Hono catches only what is an `Error`, and a game may throw anything.
  const fetch = async (request: Request): Promise<Response> => app.fetch(request);
  return { fetch: (request) => fetch(request).catch(answerError), close: matches.close };
}

function refuse(rule: string, value: unknown): never {
  throw new GameError('invalid-argument', `${rule}, not ${show(value)}`);
}

/** Returns the newest version of each game, by its name. */
function newestOf(games: readonly Game[]): Map<string, Game> {
  if (games.length === 0) refuse('a host needs a game', games);
  const newest = new Map<string, Game>();
  for (const game of games) {
    engineOf(game);
    const { name, rulesVersion } = game;
    if (games.some((other) => other !== game && other?.name === name && other.rulesVersion === rulesVersion)) {
      throw new GameError('invalid-argument', `two games are version ${rulesVersion} of ${name}: rename one of them`);
    }
    if (rulesVersion > (newest.get(name)?.rulesVersion ?? -1)) newest.set(name, game);
  }
  return newest;
}
