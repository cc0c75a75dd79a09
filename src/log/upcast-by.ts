// After `parseLog(v2, text)`, a released program may call `verifyLog(v1, log)`, though only v2 can vouch for the upcast
// entries. To keep that working, the version that upcast a log is remembered by its header. A copy of the log is not
// known here, so new programs pass both versions.
import type { Game } from '../core/game';
import type { Header } from './types';

export const upcastBy: WeakMap<Header, Game> = new WeakMap();
