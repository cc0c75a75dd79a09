export type { Claims, Move, Step } from '../search/claims';
export { explore } from '../search/explore';
export type { Exploration, ExploreSettings, Route, Violation } from '../search/types';
export { type CheckFailure, type CheckReport, checkGame } from './check-game';
export { playthroughs } from './playthroughs';
export { cauldronChecks } from './ready/cauldron-checks';
export { wumpusChecks } from './ready/wumpus-checks';
export type { CheckSettings, PlaySettings, Playthrough, ReadyChecks } from './types';
