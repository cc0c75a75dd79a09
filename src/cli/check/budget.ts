import { maxBytes } from '../limits';
import type { OnSteps } from '../terminal/progress';

export interface Limits {
  readonly maxSteps?: number | undefined;
  readonly onProgress: OnSteps;
}

/** The limits of one task, in the form that a search takes them. */
export interface Budget {
  readonly maxSteps: number;
  readonly maxStates: number;
  readonly maxBytes: number;
  /** Shows the progress, and returns whether the time has run out. */
  shouldStop(steps: number): boolean;
  /** Returns a note for the report, if it was the time that stopped the task. */
  lateNote(): string | false;
}

/** One step may take any time, so without `--max-steps` a task also stops after this long. */
const SECONDS = 15;

export function startBudget(task: string, { maxSteps: given, onProgress }: Limits): Budget {
  const maxSteps = given ?? 2_000_000;
  const deadline = given === undefined ? performance.now() + SECONDS * 1000 : Infinity;
  let isLate = false;
  return {
    maxSteps,
    maxStates: maxSteps + 1,
    maxBytes: maxBytes(),
    shouldStop(steps) {
      onProgress({ task, steps });
      isLate = performance.now() > deadline;
      return isLate;
    },
    lateNote: () =>
      isLate &&
      `It stopped ${task} after ${SECONDS} seconds, so another machine may get further. With --max-steps, only steps are counted.`,
  };
}
