import { orUndefined } from '../core/error';

/**
 * It is past any limit that a game would set, and is a multiple of every period up to 18, and of 1,000. It is under 2³⁰,
 * because one larger number would make V8 store the `turn` of every state as a float, which slows all later play.
 */
export const DISTANT_TURN = 918_918_000;

const distantTurns = [DISTANT_TURN - 1, DISTANT_TURN];
const roundTurns = [1e3, 1e4, 1e5, 1e6].flatMap((unit) =>
  range(9).flatMap((i) => [(i + 1) * unit - 1, (i + 1) * unit]),
);

/**
 * Says whether `describe` gives anything else at other turns than at `turn`. To throw is a result like any other.
 * `isSuspect` says that the code read the turn by name, and so is far likelier to compare it with something.
 */
export type Probe = (kind: string, turn: number, describe: (turn: number) => unknown, isSuspect?: boolean) => boolean;

/** Makes a probe that tries many turns on the first steps of each kind, and ever fewer on later ones. */
export function createProbe(): Probe {
  const counts = new Map<string, number>();
  return (kind, turn, describe, isSuspect) => {
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    // The gap is a prime, so that the sample does not fall into step with a list of commands or the sides of a die.
    if (count > (isSuspect ? 4096 : 256) && count % 251 !== 0) return false;
    // A search first meets a state by its shortest route, so the other routes arrive in the turns that follow.
    const following = range(isSuspect ? 64 : count <= 64 ? 16 : 0).map((i) => turn + 1 + i);
    const turns = [
      ...(count <= 16 ? range(1024 / count ** 2) : []),
      ...(count === 1 ? roundTurns : []),
      ...following,
      ...distantTurns,
    ];
    const expected = orUndefined(() => describe(turn));
    return turns.some((other) => orUndefined(() => describe(other)) !== expected);
  };
}

function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}
