import type { Limit, Limits } from './types';

export const DEFAULT_MAX_BYTES: number = 2 ** 30;

export interface MeterSettings extends Limits {
  /** Is asked every so often, and stops the search by returning true. */
  readonly shouldStop?: ((steps: number) => boolean) | undefined;
}

/** Holds all the stages of one search to its limits. Each method that returns a boolean says whether it may go on. */
export interface Meter {
  countState(): boolean;
  countStep(): boolean;
  /** Returns whether this many more steps are allowed, and stops the search if not. */
  allows(steps: number): boolean;
  stop(limit: Limit): false;
  /** Adds something whose memory counts towards `maxBytes`. */
  weigh(bytes: () => number): void;
  /** Tells `onProgress` that the search is at this depth, or that its value has this error. */
  tell(news?: { depth: number } | { error: number }): void;
  /** Returns how many links an iteration may visit, once the search is done. */
  work(): number;
  counts(): { states: number; steps: number; stoppedBy?: Limit };
}

/** Visiting a link takes about this many times less than playing a step. */
const LINKS_PER_STEP = 500;

export function createMeter(settings: MeterSettings): Meter {
  const { maxStates = 1_000_000, maxSteps, maxBytes = DEFAULT_MAX_BYTES, onProgress, shouldStop } = settings;
  const parts: (() => number)[] = [];
  let [states, steps, depth] = [0, 0, 0];
  let stoppedBy: Limit | undefined;

  function stop(limit: Limit): false {
    stoppedBy = limit;
    return false;
  }

  const allows = (more: number): boolean => steps + more <= (maxSteps ?? 1_000_000 + 1000 * states) || stop('maxSteps');
  const hasRoom = (): boolean => parts.reduce((sum, bytes) => sum + bytes(), 0) <= maxBytes || stop('maxBytes');

  function tell(news = {}): void {
    const sofar = { depth, states, steps, ...news };
    depth = sofar.depth;
    onProgress?.(sofar);
  }

  return {
    countState: () => (states < maxStates ? ++states > 0 : stop('maxStates')),
    countStep() {
      if (stoppedBy || !allows(1) || (steps % 64 === 0 && (shouldStop?.(steps) || !hasRoom()))) return false;
      if (++steps % 1_000_000 === 0) tell();
      return true;
    },
    allows,
    stop,
    weigh: (bytes) => void parts.push(bytes),
    tell,
    work: () => LINKS_PER_STEP * (maxSteps ?? 1_000_000 + steps),
    counts: () => ({ states, steps, ...(stoppedBy && { stoppedBy }) }),
  };
}
