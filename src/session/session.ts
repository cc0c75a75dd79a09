import { recording } from '../core/dice';
import { engineOf } from '../core/engine';
import { show } from '../core/error';
import type { Game, OptionsOf, Tagged } from '../core/game';
import { seeded, seedText } from '../core/seeded';
import { checkSettings } from '../core/settings';
import { createEntry, createHeader } from '../log/entry';
import { createHistory } from '../log/history';
import { withMeta } from './meta';
import { openSession } from './open-session';
import type { Permissions, Session } from './types';

/**
 * Starts a game and keeps its log.
 * @param game - The game.
 * @param settings - The `seed` of its dice, the game's `options`, and `meta`: any JSON of yours for the log's header.
 * `undo: false` forbids undo, redo and rewind, and `cheats: false` forbids the game's cheats.
 * @returns The session. The view in each of its snapshots is frozen.
 * @throws `GameError` with the code `invalid-seed`, `invalid-options` or `invalid-argument`.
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
export function createSession<G extends Game>(
  game: G,
  settings: {
    readonly seed: string | number;
    readonly options?: OptionsOf<G> | undefined;
    readonly meta?: unknown;
  } & Permissions,
): Session<G> {
  const { start } = engineOf(game);
  checkSettings('createSession', settings, ['seed', 'options', 'undo', 'cheats', 'meta']);
  const seed = seedText(settings.seed);
  const rng = seeded(seed);
  const rolls: number[] = [];
  const { state, events } = start(recording(rng, rolls), settings.options);
  warnIfAsynchronous(game, events);
  const history = createHistory(game);
  history.append(createEntry(0, undefined, rolls, events), state);
  const header = withMeta(createHeader(game, settings.options, seed), settings.meta);
  return openSession(game, { header, history, version: game.rulesVersion, verified: true }, rng, settings);
}

const warned = /* @__PURE__ */ new WeakSet<object>();

/** A game with an asynchronous event schema can be played, and released programs do so. So this does not throw. */
function warnIfAsynchronous(game: Game, [first]: readonly Tagged[]): void {
  if (warned.has(game.rules)) return;
  warned.add(game.rules);
  try {
    engineOf(game).readEvent(first);
  } catch (error) {
    console.warn(`wumpus-cauldron: the events of ${show(game.name)} cannot be checked: ${Object(error).message}`);
  }
}
