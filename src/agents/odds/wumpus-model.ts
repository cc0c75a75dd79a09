import { step } from '../../wumpus/cave';
import type { Cave } from '../../wumpus/types';
import type { Kind } from './belief-propagation';
import type { Clues } from './clues';
import { at, normalised } from './vectors';

/** The Wumpus. */
export function lairOf(clues: Clues): Kind {
  const { cave, wumpusCandidates } = clues;
  // For each room, how well all that has happened since fits a Wumpus that began there.
  const fit = follow(cave, wumpusCandidates.toReversed(), Array.from(wumpusCandidates.at(-1) as Uint8Array));
  const lairs = [...fit.keys()].filter((room) => at(fit, room) > 0);
  return {
    exact: true,
    suspects: new Set(lairs.length <= 4 ? lairs : []),
    estimate: (vacancy) => ({
      now: whereabouts(clues, vacancy),
      dealt: normalised(fit.map((weight, room) => weight * at(vacancy, room))),
    }),
  };
}

/** Where the Wumpus is now, given the weight of each room as its first lair. */
export function whereabouts({ cave, wumpusCandidates }: Clues, lairs: readonly number[]): number[] {
  return follow(cave, wumpusCandidates, lairs);
}

/** A step is as likely as the step back, so this serves in both directions of time. */
function follow(cave: Cave, wumpusCandidates: readonly Uint8Array[], start: readonly number[]): number[] {
  let chances = start;
  for (const [i, nap] of wumpusCandidates.entries()) {
    const before = chances;
    chances = before.map((chance, room) => (!nap[room] ? 0 : i === 0 ? chance : afterWaking(cave, before, room)));
  }
  return normalised(chances);
}

/** The chance that the Wumpus is in `room` just after a miss, from its chances just before. */
export function afterWaking(cave: Cave, chances: readonly number[], room: number): number {
  let total = at(chances, room);
  for (let way = 0; way < 4; way++) total += at(chances, step(cave, room, way) || room);
  return total / 5;
}
