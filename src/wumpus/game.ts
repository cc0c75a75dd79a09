import { defineGame, type Game } from '../define/index';
import { directions } from './cave';
import { decide } from './decide';
import { evolve, initialState } from './evolve';
import { narrate, recap } from './narrate';
import { help, parse } from './parse';
import { eventSchema, optionsSchema } from './schemas';
import { setUp } from './set-up';
import type { WumpusCommand, WumpusEvent, WumpusOptions, WumpusState, WumpusView } from './types';
import { evolveView, initialView } from './view';

/** The type of `wumpus`. */
export type Wumpus = Game<WumpusState, WumpusCommand, WumpusEvent, WumpusView, WumpusOptions>;

const commands: readonly WumpusCommand[] = [
  ...directions.map((direction) => ({ type: 'move', direction }) as const),
  ...directions.map((direction) => ({ type: 'shoot', direction }) as const),
  { type: 'look' },
  { type: 'map' },
];

/** Hunt the Wumpus, on a grid. */
export const wumpus: Wumpus = defineGame({
  name: 'wumpus',
  rulesVersion: 1,
  schemas: { event: eventSchema, options: optionsSchema },
  commands,
  afterEnd: ['map'],
  secret: ['caveDealt', 'batRoosted', 'wumpusMoved'],
  setUp,
  decide,
  state: { initial: initialState, evolve },
  view: { initial: initialView, evolve: evolveView },
  parse,
  narrate,
  recap,
  help,
});
