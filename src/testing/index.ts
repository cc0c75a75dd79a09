export { type CheckFailure, type CheckReport, checkGame } from './check-game';
export { type Exploration, type ExploreSettings, explore, type Violation } from './explore';
export { playthroughs } from './playthroughs';
export { cauldronChecks } from './ready/cauldron-checks';
export { wumpusChecks } from './ready/wumpus-checks';
export type { CheckSettings, PlaySettings, Playthrough, Step } from './types';
