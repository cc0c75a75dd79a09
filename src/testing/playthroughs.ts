import * as fc from 'fast-check';
import type { AnyGame } from '../core/game';
import { runs } from './runs';
import { logOf } from './script';
import { transcriptOf } from './transcript';
import type { PlaySettings, Playthrough } from './types';

/** A fast-check arbitrary of whole games. If the rules throw, so does it: `checkGame` shrinks such a game. */
export function playthroughs<G extends AnyGame>(
  game: G,
  settings: PlaySettings<NoInfer<G>> = {},
): fc.Arbitrary<Playthrough<G>> {
  return runs(game, settings).map((run) => {
    const { steps, crash } = run;
    if (crash) throw crash.error;
    const playthrough = { steps, state: steps.at(-1)?.after, log: logOf(game, run) } as Playthrough<G>;
    // What fast-check prints of a counterexample, in place of every state.
    const print = (): string => ['', ...transcriptOf(game, run), ''].join('\n');
    return Object.defineProperty(playthrough, fc.toStringMethod, { value: print });
  });
}
