import type { AnyGame } from '../core/game';
import { seeded } from '../core/seeded';
import type { Move } from '../search/claims';
import { climb, type Progress } from './beam-search';
import { attempt, type Run, type Script } from './script';

/** Offers scripts with fewer commands than a run, or as many and lower rolls, so shrinking always ends. */
export type Pass = (run: Run, game: AnyGame) => Iterable<Script>;

/** The cheapest and boldest first. */
export const passes: readonly Pass[] = [withoutIdling, halved, endingAlone, withoutDetours, merged, lowered];

/** Keeps the passes that try each place and length linear in the length of the game. */
const LONGEST_DETOUR = 12;
/** Past this many commands, new rolls seldom hit on the case. */
const LONGEST_ENDING = 8;

/** The most direct games that there are, shortest first. Cutting commands alone would never reorder a tour. */
export function* direct({ script, steps }: Run, game: AnyGame, progress: Progress): Iterable<Script> {
  if (!steps[0]) return;
  const search = { dice: seeded('direct')(0), width: 64, depth: script.moves.length - 1 };
  for (const { moves, state } of climb(game, steps[0].after, progress, search)) {
    yield { ...script, moves };
    if (state.status === 'won') return;
  }
}

/** The same commands after other deals: with their own rolls, and with new ones, by turns. */
export function* redealt(script: Script, times: number): Iterable<Script> {
  const dice = seeded('redealt')(script.moves.length);
  const reroll = (rolls: readonly number[]): number[] => rolls.map(() => dice(2 ** 30));
  if (script.deal.length === 0 && script.moves.every(({ rolls }) => rolls.length === 0)) return;
  for (let i = 0; i < times; i++) {
    const moves = script.moves.map(({ command, rolls }) => ({ command, rolls: i % 2 ? reroll(rolls) : rolls }));
    yield { ...script, deal: reroll(script.deal), moves };
  }
}

function* withoutIdling({ script, steps }: Run): Iterable<Script> {
  const moves = script.moves.filter((_, i) => steps[i + 1]?.after !== steps[i]?.after);
  if (moves.length < script.moves.length) yield { ...script, moves };
}

function* halved({ script }: Run): Iterable<Script> {
  const { length } = script.moves;
  for (let size = length; size > 0; size >>= 1) {
    for (let at = length - size; at >= 0; at -= size) yield splice(script, at, size);
  }
}

/** The last few commands may be all that matters, given a deal that puts the player in the right place, or better luck. */
function* endingAlone({ script }: Run): Iterable<Script> {
  for (let kept = 1; kept <= LONGEST_ENDING && kept < script.moves.length; kept++) {
    yield* redealt({ ...script, moves: script.moves.slice(-kept) }, 200);
  }
}

function* withoutDetours({ script }: Run): Iterable<Script> {
  const { length } = script.moves;
  for (let size = Math.min(length, LONGEST_DETOUR); size > 1; size--) {
    for (let at = 0; at + size <= length; at++) yield splice(script, at, size);
  }
}

/** One command in place of two or three, such as `drop all` for several drops. */
function* merged({ script, steps }: Run, game: AnyGame): Iterable<Script> {
  for (const [at, { after: state }] of steps.entries()) {
    for (const command of game.commands) {
      if (attempt(game, state, command, seeded('merged')(at)).after === state) continue;
      for (const size of [3, 2]) {
        const last = script.moves[at + size - 1];
        if (last) yield splice(script, at, size, { command, rolls: last.rolls });
      }
    }
  }
}

function* lowered({ script }: Run): Iterable<Script> {
  for (const deal of lowerRolls(script.deal)) yield { ...script, deal };
  for (const [at, { command, rolls: old }] of script.moves.entries()) {
    for (const rolls of lowerRolls(old)) yield splice(script, at, 1, { command, rolls });
  }
}

function* lowerRolls(rolls: readonly number[]): Iterable<number[]> {
  for (const [i, roll] of rolls.entries()) {
    for (let cut = roll; cut > 0; cut = Math.floor(cut / 2)) yield rolls.with(i, roll - cut);
  }
}

function splice(script: Script, at: number, size: number, ...moves: Move<AnyGame>[]): Script {
  return { ...script, moves: script.moves.toSpliced(at, size, ...moves) };
}
