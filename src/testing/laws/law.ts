import type { Game } from '../../core/game';
import { copyJson, freezeJson } from '../../core/json';
import { playerCount } from '../../core/players';
import type { Run } from '../script';

/** Returns what is wrong with a run, or `undefined` if nothing is. A law that throws has failed too. */
export type Law = (run: Run) => string | undefined;

export function firstFault<Item>(
  items: readonly Item[],
  faultOf: (item: Item, index: number) => string | undefined,
): string | undefined {
  for (const [index, item] of items.entries()) {
    const fault = faultOf(item, index);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

/** Returns the numbers of the players of a run. If its set-up threw, there are none. */
export function playersOf(game: Game, { steps: [opening] }: Run): number[] {
  return Array.from({ length: opening ? playerCount(game, opening.after) : 0 }, (_, player) => player);
}

/** Returns everyone who has a view: `undefined`, which is the only player or an onlooker, and each of several players. */
export function viewersOf(game: Game, run: Run): (number | undefined)[] {
  return [undefined, ...(game.rules.players ? playersOf(game, run) : [])];
}

export function frozenCopy<Value>(value: Value): Value {
  return freezeJson(copyJson(value));
}
