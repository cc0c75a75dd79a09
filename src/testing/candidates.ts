import type { CheckedCommand } from '../core/commands';
import { engineOf } from '../core/engine';
import { orUndefined } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { sameJson } from '../core/json';

interface Memory {
  readonly byJson: Map<unknown, CheckedCommand | undefined>;
  latest: readonly CheckedCommand[];
}

const memories = new WeakMap<Game, Memory>();
const MAX_REMEMBERED = 20_000;

/**
 * Returns a state's candidates. A schema is slow, and most states offer the same commands, so each is checked only once.
 * If the list is the same as the last, it is the same array.
 */
export function candidatesAt(game: Game, state: AnyGameState): readonly CheckedCommand[] {
  const { candidates, readCommand } = engineOf(game);
  const offered = game.rules.schemas.command && game.rules.candidates?.(state);
  if (!offered || !(Symbol.iterator in Object(offered))) return candidates(state);
  const memory: Memory = memories.get(game) ?? { byJson: new Map(), latest: [] };
  memories.set(game, memory);
  const { byJson, latest } = memory;
  if (byJson.size > MAX_REMEMBERED) byJson.clear();

  const list = [...offered].map((command, i) => {
    if (sameJson(latest[i]?.given, command)) return latest[i];
    const json = orUndefined(() => JSON.stringify(command));
    if (!byJson.has(json)) {
      const result = readCommand(command);
      byJson.set(json, result.fault === undefined ? result.value : undefined);
    }
    return byJson.get(json);
  });
  // The engine says what is wrong with one that is no command.
  if (list.includes(undefined)) return candidates(state);
  if (list.length !== latest.length || list.some((checked, i) => checked !== latest[i])) {
    memory.latest = list as CheckedCommand[];
  }
  return memory.latest;
}
