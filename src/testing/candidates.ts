import type { CheckedCommand } from '../core/commands';
import { engineOf } from '../core/engine';
import type { AnyGameState, Game } from '../core/game';
import { sameJson } from '../core/json';

const latestLists = new WeakMap<Game, readonly CheckedCommand[]>();

/** Returns a state's candidates. Most states offer the same commands, and a list that equals the last is the same array. */
export function candidatesAt(game: Game, state: AnyGameState): readonly CheckedCommand[] {
  const { candidates, readCommand } = engineOf(game);
  const offered = game.rules.schemas.command && game.rules.candidates?.(state);
  if (!offered || !(Symbol.iterator in Object(offered))) return candidates(state);
  const latest = latestLists.get(game) ?? [];

  const list = [...offered].map((command, i) => {
    if (sameJson(latest[i]?.given, command)) return latest[i];
    const result = readCommand(command);
    return result.fault === undefined ? result.value : undefined;
  });
  // The engine says what is wrong with one that is no command.
  if (list.includes(undefined)) return candidates(state);
  if (list.length === latest.length && list.every((checked, i) => checked === latest[i])) return latest;
  latestLists.set(game, list as CheckedCommand[]);
  return list as CheckedCommand[];
}
