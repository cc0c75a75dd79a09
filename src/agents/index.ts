export { type Danger, type Dangers, dangers } from './dangers';
export { hunter } from './hunter';
export { type Agent, type AgentRun, runAgent } from './run-agent';
