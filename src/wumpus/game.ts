import { defineGame, type Game, type Rules } from '../define/index';
import { directions } from './cave';
import { decide } from './decide';
import { evolve, initialState } from './evolve';
import { narrate, recap } from './narrate';
import { dialogue, help, parse } from './parse';
import { eventSchema, optionsSchema } from './schemas';
import { setUp } from './set-up';
import type {
  HuntEvent,
  PublicEvent,
  WumpusCommand,
  WumpusEvent,
  WumpusOptions,
  WumpusState,
  WumpusView,
} from './types';
import { evolveView, initialView } from './view';

/** The type of `wumpus`. */
export type Wumpus = Game<
  WumpusState,
  WumpusCommand,
  WumpusEvent,
  WumpusView,
  WumpusOptions,
  Rules<WumpusState, WumpusCommand, HuntEvent, WumpusView, WumpusOptions, WumpusOptions, Secret>
>;

/** @inline */
type Secret = Exclude<HuntEvent, PublicEvent>['type'];

const secret: readonly Secret[] = ['caveDealt', 'batRoosted', 'wumpusMoved'];

const commands: readonly WumpusCommand[] = [
  ...directions.map((direction) => ({ type: 'move', direction }) as const),
  ...directions.map((direction) => ({ type: 'shoot', direction }) as const),
  { type: 'look' },
  { type: 'map' },
];

/**
 * Hunt the Wumpus, on a grid. Its options are `WumpusOptions`.
 * @example
 * ```ts
 * import { seeded } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const rng = seeded(42);
 * const { state } = wumpus.start(rng, { edges: 'walls' });
 * console.log(wumpus.reduce(state, { type: 'move', direction: 'north' }, rng).state.player); // => 34
 * ```
 */
export const wumpus: Wumpus = defineGame({
  name: 'wumpus',
  rulesVersion: 1,
  schemas: { event: eventSchema, options: optionsSchema },
  commands,
  afterEnd: ['map'],
  cheats: ['map'],
  secret,
  setUp,
  decide,
  state: { initial: initialState, evolve, shallow: true },
  view: { initial: initialView, evolve: evolveView, shallow: true },
  parse,
  dialogue,
  narrate,
  recap,
  help,
});
