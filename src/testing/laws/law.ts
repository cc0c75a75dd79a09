import type { Game, Tagged } from '../../core/game';
import { copyJson, freezeJson } from '../../core/json';
import { playerCount } from '../../core/players';
import type { Run } from '../script';

/** A law, or a claim that is checked like one. */
export interface Law {
  /** Returns what is wrong with a run, or `undefined` if nothing is. A law that throws has failed too. */
  (run: Run): string | undefined;
  /** Once every run has passed, returns what is wrong with them as a whole. */
  conclude?(): string | undefined;
}

/** Who sees a type of event. @inline */
export type Viewers = 'everybody' | 'some players' | 'nobody';

/** What the laws add to the report. */
export interface Findings {
  secretsCompared: number;
  readonly seenBy: Map<string, Viewers>;
  readonly unsure: Set<string>;
}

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

export function nameOf(game: Game, player: number | undefined): string {
  if (!game.rules.players) return 'the player';
  return player === undefined ? 'an onlooker' : `player ${player}`;
}

export function eventsIn({ steps }: Run): Tagged[] {
  // Many laws call this, and `flatMap` is several times as slow.
  const all: Tagged[] = [];
  for (const { events } of steps) for (const event of events) all.push(event);
  return all;
}

export function frozenCopy<Value>(value: Value): Value {
  return freezeJson(copyJson(value));
}
