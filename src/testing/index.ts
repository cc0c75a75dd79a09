export { type CheckReport, checkGame } from './check-game';
export type { CheckFailure } from './failure';
export { playthroughs } from './playthroughs';
export { cauldronChecks } from './ready/cauldron-checks';
export { wumpusChecks } from './ready/wumpus-checks';
export type { CheckSettings, PlaySettings, Playthrough, ReadyChecks } from './types';
