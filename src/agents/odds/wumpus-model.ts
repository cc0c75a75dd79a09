import { step } from '../../wumpus/cave';
import type { Cave } from '../../wumpus/types';
import type { Model } from './belief-propagation';
import type { Clues } from './clues';
import { at, normalised } from './vectors';

/** Models the Wumpus with a hidden Markov filter, which takes one step for each miss. */
export function wumpusModel(clues: Clues): Model {
  const { cave, wumpusCandidates } = clues;
  // For each room, the likelihood of all the clues if the Wumpus was dealt there.
  const fit = runFilter(cave, [...wumpusCandidates].reverse(), Array.from(wumpusCandidates.at(-1) as Uint8Array));
  const starts = [...fit.keys()].filter((room) => at(fit, room) > 0);
  return {
    exact: true,
    suspects: new Set(starts.length <= 4 ? starts : []),
    estimate: (vacancy) => ({
      now: wumpusChances(clues, vacancy),
      dealt: normalised(fit.map((weight, room) => weight * at(vacancy, room))),
    }),
  };
}

/** Returns the chance that the Wumpus is in each room now, given a weight for each room that it may have started in. */
export function wumpusChances({ cave, wumpusCandidates }: Clues, starts: readonly number[]): number[] {
  return runFilter(cave, wumpusCandidates, starts);
}

/** A step is as likely as the reverse step, so the same filter runs forwards and backwards in time. */
function runFilter(cave: Cave, wumpusCandidates: readonly Uint8Array[], start: readonly number[]): number[] {
  let chances = start;
  for (const [i, candidates] of wumpusCandidates.entries()) {
    const before = chances;
    chances = before.map((chance, room) =>
      !candidates[room] ? 0 : i === 0 ? chance : afterWaking(cave, before, room),
    );
  }
  return normalised(chances);
}

/** The chance that the Wumpus is in `room` just after a miss, from its chances just before. */
export function afterWaking(cave: Cave, chances: readonly number[], room: number): number {
  let total = at(chances, room);
  for (let way = 0; way < 4; way++) total += at(chances, step(cave, room, way) || room);
  return total / 5;
}
