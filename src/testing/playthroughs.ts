import * as fc from 'fast-check';
import type { Game } from '../core/game';
import { runs } from './runs';
import { logOf } from './script';
import { transcriptOf } from './transcript';
import type { PlaySettings, Playthrough } from './types';

/**
 * Generates whole games, for a fast-check property. A failing game is shrunk, and printed as a transcript.
 * @param game - Any game. It is played with its `candidates`, or else its `commands`.
 * @param settings - How to generate the games.
 * @returns An arbitrary. If the rules throw, so does it; use `checkGame` to shrink such a game.
 * @throws `GameError` with the code `invalid-argument`, or `invalid-game` if there is no command to try.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { playthroughs } from 'wumpus-cauldron/testing';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * await fc.assert(fc.property(playthroughs(wumpus), ({ state }) => state.arrows >= 0), { numRuns: 10 });
 * ```
 */
export function playthroughs<G extends Game>(
  game: G,
  settings: PlaySettings<NoInfer<G>> = {},
): fc.Arbitrary<Playthrough<G>> {
  return runs(game, settings).map((run) => {
    const { steps, crash } = run;
    if (crash) throw crash.error;
    const playthrough = { steps, state: steps.at(-1)?.after, log: logOf(game, run) } as Playthrough<G>;
    // fast-check prints this for a counterexample, instead of every state.
    const print = (): string => ['', ...transcriptOf(game, run), ''].join('\n');
    return Object.defineProperty(playthrough, fc.toStringMethod, { value: print });
  });
}
