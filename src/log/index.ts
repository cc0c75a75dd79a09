export { decodeText } from './decode-text';
export { eventsOf } from './events-of';
export { formatLog } from './format-log';
export { type ParsedLog, parseLog } from './parse-log';
export { type PlayerTimeline, type Timeline, timeline } from './timeline';
export type { Entry, Header, Log, Unverified, Verified } from './types';
export { verifyLog } from './verify-log';
