import type { Dice } from '../core/dice';
import { GameError, show } from '../core/error';
import type { AnyGame, AnyGameState } from '../core/game';
import { createStateKey } from '../search/state-key';
import { type Attempt, attempt } from './script';

/** A way to a state, and the progress that it makes. */
export interface Route {
  readonly moves: readonly Attempt[];
  readonly state: AnyGameState;
  readonly height: number;
}

export type Progress = (state: AnyGameState) => number;

export function heightOf(progress: Progress, state: AnyGameState): number {
  const height = progress(state);
  if (typeof height === 'number' && !Number.isNaN(height)) return height;
  throw new GameError('invalid-argument', `bad settings: progress must return a number, not ${show(height)}`);
}

/** A beam search: the best route that it finds of one command, then of two, and so on up to `depth`. */
export function* climb(
  game: AnyGame,
  start: AnyGameState,
  progress: Progress,
  { dice, width, depth }: { readonly dice: Dice; readonly width: number; readonly depth: number },
): Generator<Route> {
  const stateKey = createStateKey({ withoutTurn: true });
  const seen = new Set([stateKey(start)]);
  let beam: Route[] = [{ moves: [], state: start, height: heightOf(progress, start) }];
  for (let length = 1; length <= depth; length++) {
    const found: (Route & { readonly lot: number })[] = [];
    for (const { moves, state } of beam) {
      for (const command of game.commands) {
        const move = attempt(game, state, command, dice);
        const { after } = move;
        if (!after || after === state || after.status === 'lost') continue;
        found.push({ moves: [...moves, move], state: after, height: heightOf(progress, after), lot: dice(1024) });
      }
    }
    beam = [];
    for (const route of found.sort((a, b) => b.height - a.height || a.lot - b.lot)) {
      if (beam.length === width) break;
      const key = stateKey(route.state);
      if (!seen.has(key)) beam.push(route);
      seen.add(key);
    }
    if (!beam[0]) return;
    yield beam[0];
  }
}
