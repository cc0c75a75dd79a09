import type { Game } from '../core/game';
import { seeded } from '../core/seeded';
import { beamSearch, type Progress } from './beam-search';
import { tryMoves } from './moves';
import { type Run, rollsAt, type Script, splice, withRollsAt } from './script';

/** Yields scripts with fewer commands than a run, or with as many and lower rolls, so shrinking always ends. */
export type Pass = (run: Run, game: Game) => Iterable<Script>;

/** All passes, with those that cost least and remove most first. */
export const passes: readonly Pass[] = [
  withoutIdleMoves,
  withoutChunks,
  lastMovesOnly,
  withoutDetours,
  withMergedMoves,
  withLowerRolls,
];

/** This keeps the number of detours to try linear in the length of the game. */
const MAX_DETOUR = 12;
/** With more commands than this, new rolls seldom reach the same failure. */
const MAX_LAST_MOVES = 8;

/** Yields the most direct games that a beam search finds, shortest first. Removing commands could never reorder them. */
export function* directGames({ script, steps }: Run, game: Game, progress: Progress): Iterable<Script> {
  if (!steps[0]) return;
  const search = { dice: seeded('direct')(0), width: 64, depth: script.moves.length - 1 };
  for (const { moves, state } of beamSearch(game, steps[0].after, progress, search)) {
    yield { ...script, moves };
    if (state.status === 'won') return;
  }
}

/** Yields the same commands after other set-ups. In every second script the commands get new rolls too. */
export function* withNewRolls(script: Script, times: number): Iterable<Script> {
  const dice = seeded('redealt')(script.moves.length);
  const reroll = (rolls: readonly number[]): number[] => rolls.map(() => dice(2 ** 30));
  if (script.deal.length === 0 && script.moves.every(({ rolls }) => rolls.length === 0)) return;
  for (let i = 0; i < times; i++) {
    const moves = script.moves.map(({ command, rolls }) => ({ command, rolls: i % 2 ? reroll(rolls) : rolls }));
    yield { ...script, deal: reroll(script.deal), moves };
  }
}

function* withoutIdleMoves({ script, steps }: Run): Iterable<Script> {
  const moves = script.moves.filter((_, i) => steps[i + 1]?.after !== steps[i]?.after);
  if (moves.length < script.moves.length) yield { ...script, moves };
}

/** Removes all the commands, then each half, each quarter, and so on. */
function* withoutChunks({ script }: Run): Iterable<Script> {
  const { length } = script.moves;
  for (let size = length; size > 0; size >>= 1) {
    for (let at = length - size; at >= 0; at -= size) yield splice(script, at, size);
  }
}

/** The last few commands may be all that matters, given another set-up or other rolls. */
function* lastMovesOnly({ script }: Run): Iterable<Script> {
  for (let kept = 1; kept <= MAX_LAST_MOVES && kept < script.moves.length; kept++) {
    yield* withNewRolls({ ...script, moves: script.moves.slice(-kept) }, 200);
  }
}

function* withoutDetours({ script }: Run): Iterable<Script> {
  const { length } = script.moves;
  for (let size = Math.min(length, MAX_DETOUR); size > 1; size--) {
    for (let at = 0; at + size <= length; at++) yield splice(script, at, size);
  }
}

/** Puts one command in place of two or three, which helps where a game has a command that does the work of several. */
function* withMergedMoves({ script, steps }: Run, game: Game): Iterable<Script> {
  for (const [at, { after: state }] of steps.entries()) {
    for (const { command, after } of tryMoves(game, state, seeded('merged')(at))) {
      for (const size of after === state ? [] : [3, 2]) {
        const last = script.moves[at + size - 1];
        if (last) yield splice(script, at, size, { command, rolls: last.rolls });
      }
    }
  }
}

function* withLowerRolls({ script }: Run): Iterable<Script> {
  for (let seq = 0; seq <= script.moves.length; seq++) {
    const rolls = rollsAt(script, seq);
    for (const [i, roll] of rolls.entries()) {
      for (let cut = roll; cut > 0; cut = Math.floor(cut / 2)) {
        yield withRollsAt(script, seq, [...rolls.slice(0, i), roll - cut, ...rolls.slice(i + 1)]);
      }
    }
  }
}
