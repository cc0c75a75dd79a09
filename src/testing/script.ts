import { checkRollCount, type Dice, type Rng } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { createEntry, createHeader } from '../log/entry';
import type { Log } from '../log/types';
import type { Move, Step } from '../search/claims';
import { MAX_SEARCH_ROLLS } from '../search/outcomes';
import { candidatesAt } from './candidates';

/** All the choices in a game. Each command has its own rolls, so removing one does not change the rolls of others. */
export interface Script {
  readonly options: unknown;
  /** The rolls of the set-up. */
  readonly deal: readonly number[];
  readonly moves: readonly Move<Game>[];
}

/** The result of playing a script. */
export interface Run {
  /** The script with only the rolls that were used. If the rules threw, it ends where they did. */
  readonly script: Script;
  readonly steps: readonly Step<Game>[];
  readonly crash?: { readonly error: unknown };
}

/**
 * Plays a script to its end. Any script can be played: a roll that is too high
 * wraps round, and one that is missing is 0.
 */
export function playScript(game: Game, { options, deal, moves }: Script): Run {
  const { start, reduce, checkCommand } = engineOf(game);
  const script = { options, deal: [] as number[], moves: [] as Move<Game>[] };
  const steps: Step<Game>[] = [];
  const replaying = (rolls: readonly number[], used: number[]) =>
    limited((sides) => (rolls[used.length] ?? 0) % sides, used);
  try {
    const opening = start(replaying(deal, script.deal), options);
    let step: Step<Game> = { events: opening.events, after: opening.state };
    for (let seq = 0; ; seq++) {
      steps.push(step);
      const before: AnyGameState = step.after;
      // This is a rule too, so it is a crash if it throws.
      candidatesAt(game, before);
      const move = moves[seq];
      if (!move) return { script, steps };
      const { command } = move;
      const used: number[] = [];
      script.moves.push({ command, rolls: used });
      const { state: after, events } = reduce(before, checkCommand(command), replaying(move.rolls, used));
      step = { before, command, events, after };
    }
  } catch (error) {
    return { script, steps, crash: { error } };
  }
}

/** Makes an `Rng` of these dice that appends each roll to `used`, and stops rules that roll without end. */
export function limited(dice: Dice, used: number[]): Rng {
  return () =>
    function (this: unknown, sides) {
      checkRollCount(used.length, MAX_SEARCH_ROLLS);
      const roll = dice.call(this, sides);
      used.push(roll);
      return roll;
    };
}

export function hasEndlessRolls(rolls: readonly number[]): boolean {
  return rolls.length >= MAX_SEARCH_ROLLS;
}

/** Whether the game refused its options. That is a fault in the settings, and not in the game. */
export function hasBadOptions({ steps, crash }: Run): boolean {
  return steps.length === 0 && crash?.error instanceof GameError && crash.error.code === 'invalid-options';
}

export function rollsAt({ deal, moves }: Script, seq: number): readonly number[] {
  return moves[seq - 1]?.rolls ?? deal;
}

/** Returns a script in which the entry numbered `seq` has other rolls. Entry 0 is the set-up. */
export function withRollsAt(script: Script, seq: number, rolls: readonly number[]): Script {
  if (seq === 0) return { ...script, deal: rolls };
  return { ...script, moves: script.moves.map((move, i) => (i === seq - 1 ? { command: move.command, rolls } : move)) };
}

/** Returns a script in which these moves take the place of `size` others. The first move is at 0. */
export function splice(script: Script, at: number, size: number, ...moves: Move<Game>[]): Script {
  return { ...script, moves: [...script.moves.slice(0, at), ...moves, ...script.moves.slice(at + size)] };
}

export function logOf(game: Game, { script, steps }: Run): Log<Game> {
  return {
    header: createHeader(game, script.options as never),
    entries: steps.map(({ command, events }, seq) => createEntry(seq, command, rollsAt(script, seq), events)),
  };
}
