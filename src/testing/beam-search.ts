import type { Dice } from '../core/dice';
import { GameError, show } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { createStateKey } from '../search/state-key';
import { type TriedMove, tryMoves } from './moves';
import { hasEndlessRolls } from './script';

/** The moves that lead to a state, and the progress of that state. */
export interface Path {
  readonly moves: readonly TriedMove[];
  readonly state: AnyGameState;
  readonly score: number;
}

export type Progress = (state: AnyGameState) => number;

export function scoreOf(progress: Progress, state: AnyGameState): number {
  const score = progress(state);
  if (typeof score === 'number' && !Number.isNaN(score)) return score;
  throw new GameError('invalid-argument', `bad settings: progress must return a number, not ${show(score)}`);
}

/** Yields the best path that it finds of one command, then of two, and so on. It keeps `width` paths of each length. */
export function* beamSearch(
  game: Game,
  start: AnyGameState,
  progress: Progress,
  { dice, width, depth }: { readonly dice: Dice; readonly width: number; readonly depth: number },
): Generator<Path> {
  const keyOf = createStateKey({ withoutTurn: true });
  const seen = new Set([keyOf(start)]);
  let beam: Path[] = [{ moves: [], state: start, score: scoreOf(progress, start) }];
  for (let length = 1; length <= depth; length++) {
    const found: (Path & { readonly tieBreak: number })[] = [];
    for (const { moves, state } of beam) {
      for (const move of tryMoves(game, state, dice)) {
        if (hasEndlessRolls(move.rolls)) return;
        const { after } = move;
        if (!after || after === state || after.status === 'lost') continue;
        found.push({ moves: [...moves, move], state: after, score: scoreOf(progress, after), tieBreak: dice(1024) });
      }
    }
    beam = [];
    for (const path of found.sort((a, b) => b.score - a.score || a.tieBreak - b.tieBreak)) {
      if (beam.length === width) break;
      const key = keyOf(path.state);
      if (!seen.has(key)) beam.push(path);
      seen.add(key);
    }
    if (!beam[0]) return;
    yield beam[0];
  }
}
