export type { Claims, Move, Step } from './claims';
export { explore } from './explore';
export { type Outcome, openings, outcomes } from './outcomes';
export { solve } from './solve/solve';
export { solveGame } from './solve/solve-game';
export type { GameSolution, Solution, SolveGameSettings, SolveSettings } from './solve/types';
export type { Exploration, ExploreSettings, Route, Violation } from './types';
