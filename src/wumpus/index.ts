export { neighbour } from './cave';
export { type Wumpus, wumpus } from './game';
export type {
  Cave,
  Direction,
  Layout,
  Senses,
  VisitedRoom,
  WumpusCommand,
  WumpusEvent,
  WumpusOptions,
  WumpusState,
  WumpusView,
} from './types';
