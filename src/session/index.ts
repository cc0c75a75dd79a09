export { type Reply, respond } from './respond';
export { createSession, resumeSession } from './session';
export type { Session, Snapshot } from './types';
