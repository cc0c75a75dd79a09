export { checkWorld, type WorldReport } from '../adventure/check/check-world';
export { createAdventure } from '../adventure/create-adventure';
export { score } from '../adventure/score';
export type {
  Adventure,
  AdventureCommand,
  AdventureEvent,
  AdventureState,
  AdventureView,
  KnownRoom,
} from '../adventure/types';
export type { Condition, Direction, Scenery, World, WorldAction, WorldItem, WorldRoom } from '../adventure/world';
export { cauldron } from './game';
export { macbeth } from './macbeth';
export type { Cauldron, CauldronCommand, CauldronEvent, CauldronItem, CauldronState, CauldronView } from './types';
