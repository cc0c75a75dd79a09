export type { Agent } from './agent';
export { type Advice, advise } from './hunter/advice';
export { hunter } from './hunter/hunter';
export { mcts } from './mcts/mcts';
export { type Danger, type Dangers, dangers } from './odds/dangers';
export { type AgentRun, runAgent } from './run-agent';
export { simulate } from './simulate/simulate';
export type { Summary } from './simulate/summary';
export type { Simulation } from './simulate/tally';
