import { recording } from '../core/dice';
import { engineOf } from '../core/engine';
import type { Game, OptionsOf } from '../core/game';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { createEntry, createHeader } from '../log/entry';
import { createHistory } from '../log/history';
import { checkReadable, readBack } from '../log/readable';
import { withMeta } from './meta';
import { openSession } from './open-session';
import { forbiddenBy } from './permissions';
import type { Permissions, Session } from './types';

/** @inline */
type Settings<G extends Game> = {
  readonly seed: string | number;
  readonly options?: OptionsOf<G> | undefined;
  readonly meta?: unknown;
} & Permissions;

/**
 * Starts a game and keeps its log.
 * @param game - The game.
 * @param settings - The `seed` of its dice, the game's `options`, and `meta`: any JSON of yours for the log's header.
 * The options are played as their JSON reads back. `undo: false` forbids undo, redo and rewind, and `cheats: false`
 * forbids the game's cheats. The header records both, so they hold when the game is resumed.
 * @returns The session. The view in each of its snapshots is frozen.
 * @throws `GameError` with the code `invalid-seed`, `invalid-options` or `invalid-argument`, or `too-large` if a log
 * could not hold the opening.
 * @example
 * ```ts
 * import { createSession } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const session = createSession(wumpus, { seed: 42 });
 * session.dispatch({ type: 'move', direction: 'north' });
 * console.log(session.get().view.room); // => 34
 * ```
 */
export function createSession<G extends Game>(game: G, settings: Settings<G>): Session<G> {
  return startSession(game, settings, settings);
}

/** As `createSession`, but the session allows `permissions`, which may be less than the header records from `settings`. */
export function startSession<G extends Game>(game: G, settings: Settings<G>, permissions: Permissions): Session<G> {
  const { start, readEvent } = engineOf(game);
  checkSettings('createSession', settings, ['seed', 'options', 'undo', 'cheats', 'meta']);
  const seed = seedText(settings.seed);
  const options = settings.options === undefined ? {} : readBack(settings.options, 'options', 'invalid-options');
  const header = withMeta({ ...createHeader<Game>(game, options, seed), ...forbiddenBy(settings) }, settings.meta);
  checkReadable(header);

  const rng = seeded(seed);
  const rolls: number[] = [];
  const { state, events } = start(recording(rng, rolls), options);
  // This throws if the schema is asynchronous, and so could not check a log.
  readEvent(events[0]);
  const opening = createEntry(0, undefined, rolls, events);
  checkReadable(opening);
  const history = createHistory(game);
  history.append(opening, state);
  return openSession(game, { header, history, version: game.rulesVersion, verified: true }, rng, permissions);
}
