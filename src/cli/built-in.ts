// What the terminal knows of the two built-in games. The hunt's agent is in play/hint.ts and simulate/players.ts.

import { cauldron } from '../cauldron/index';
import type { Game } from '../core/game';
import { wumpus } from '../wumpus/index';

export const builtIn: readonly Game[] = [wumpus, cauldron];

/** Their names, as help and errors list them. */
export const builtInNames = 'wumpus or cauldron';

/** The game that is played when options are given and no game is named. */
export const defaultGame: Game = wumpus;

/** The name under which any `--world` may be played, besides its own. */
export const anyWorld: string = cauldron.name;

/** What `play` asks when no game is named. */
export const menu = {
  question: `Which game?
  1  wumpus     Hunt the Wumpus: a dark cave, four arrows and a bad smell
  2  cauldron   The Cauldron: run errands for the witches of Macbeth`,
  reminder: 'Type 1 or wumpus, 2 or cauldron, or quit.',
  answers: [
    [['1', 'wumpus', 'w', 'hunt the wumpus'], { type: 'wumpus' }],
    [['2', 'cauldron', 'c'], { type: 'cauldron' }],
  ],
} as const;

/** The hunt's options that have a flag of their own, as `[name, value, description]`. The game checks their values. */
export const caveFlags: readonly (readonly [string, string, string])[] = [
  ['width', 'n', 'rooms from west to east, 3 to 100 (default: 8)'],
  ['height', 'n', 'rooms from north to south, 3 to 100 (default: 8)'],
  ['pits', 'n', 'bottomless pits (default: one for every 16 rooms)'],
  ['bats', 'n', 'bats (default: one for every 16 rooms)'],
  ['arrows', 'n', 'arrows, 1 to 100 (default: 4)'],
  ['edges', 'kind', 'wrap or walls (default: wrap)'],
  ['start', 'kind', 'anywhere, or quiet to start where nothing can be sensed (default: anywhere)'],
];

/** A colour for the text of an event: for all its lines, or only for the first or the last. */
export interface Highlight {
  readonly colour: 'bold' | 'dim' | 'red' | 'green' | 'yellow';
  readonly only?: 'first' | 'last';
}

/** Highlights go by the type of event, so house rules and worlds get them too. */
export const highlights: ReadonlyMap<string | undefined, Highlight> = new Map([
  ['entered', { colour: 'bold', only: 'first' }],
  ['looked', { colour: 'bold', only: 'first' }],
  ['sensed', { colour: 'yellow' }],
  ['won', { colour: 'green', only: 'last' }],
  ['lost', { colour: 'red', only: 'last' }],
]);
