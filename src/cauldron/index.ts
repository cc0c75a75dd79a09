export { type Adventure, type AdventureV2, cauldron, createAdventure } from './game';
export { macbeth } from './macbeth';
export { score } from './score';
export type { CauldronCommand, CauldronEvent, CauldronItem, CauldronState, CauldronView, KnownRoom } from './types';
export type { Direction, Scenery, World, WorldItem, WorldRoom, WorldV2 } from './world';
