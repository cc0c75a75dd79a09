export { cauldronChecks } from './cauldron-checks';
export { type CheckFailure, type CheckReport, checkGame } from './check-game';
export { type Exploration, type ExploreSettings, explore, type Violation } from './explore';
export { playthroughs } from './playthroughs';
export type { CheckSettings, PlaySettings, Playthrough, Step } from './types';
export { wumpusChecks } from './wumpus-checks';
