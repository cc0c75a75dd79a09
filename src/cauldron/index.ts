export { type Adventure, cauldron, createAdventure } from './game';
export { macbeth } from './macbeth';
export { score } from './score';
export type {
  CauldronCommand,
  CauldronEvent,
  CauldronItem,
  CauldronState,
  CauldronView,
  Direction,
  KnownRoom,
  World,
  WorldItem,
  WorldRoom,
} from './types';
