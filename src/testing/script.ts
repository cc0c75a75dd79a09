import { checkRollCount, type Dice, type Rng, recording } from '../core/dice';
import { GameError } from '../core/error';
import type { AnyGame, AnyGameState, Tagged } from '../core/game';
import { createEntry, createHeader } from '../log/entry';
import type { Log } from '../log/types';
import type { Move, Step } from '../search/claims';
import { MAX_SEARCH_ROLLS } from '../search/outcomes';

/** All the choices in a game. Each command has its own rolls, so removing one leaves the others' luck alone. */
export interface Script {
  readonly options: unknown;
  /** The rolls of the set-up. */
  readonly deal: readonly number[];
  readonly moves: readonly Move<AnyGame>[];
}

/** A script as it was played. */
export interface Run {
  /** With just the rolls that were used. If the rules threw, it ends where they did. */
  readonly script: Script;
  readonly steps: readonly Step<AnyGame>[];
  readonly crash?: { readonly error: unknown };
}

/** A move that was tried. It has no `after` if the rules threw. */
export interface Attempt extends Move<AnyGame> {
  readonly events: readonly Tagged[];
  readonly after: AnyGameState | undefined;
}

/** Any script can be played: a roll that is too high wraps round, and one that is missing is 0. */
export function perform(game: AnyGame, { options, deal, moves }: Script): Run {
  const script = { options, deal: [] as number[], moves: [] as Move<AnyGame>[] };
  const steps: Step<AnyGame>[] = [];
  try {
    const opening = game.start(fitted(deal, script.deal), options);
    let before = opening.state;
    steps.push({ events: opening.events, after: before });
    for (const { command, rolls } of moves) {
      const used: number[] = [];
      script.moves.push({ command, rolls: used });
      const { state: after, events } = game.reduce(before, command, fitted(rolls, used));
      steps.push({ before, command, events, after });
      before = after;
    }
  } catch (error) {
    return { script, steps, crash: { error } };
  }
  return { script, steps };
}

function fitted(rolls: readonly number[], used: number[]): Rng {
  const dice: Dice = (sides) => {
    checkRollCount(used.length, MAX_SEARCH_ROLLS);
    return (rolls[used.length] ?? 0) % sides;
  };
  return recording(() => dice, used);
}

export function attempt(game: AnyGame, state: AnyGameState, command: Tagged, dice: Dice): Attempt {
  const rolls: number[] = [];
  try {
    const rng = recording(() => dice, rolls);
    const { state: after, events } = game.reduce(state, command, rng);
    return { command, rolls, events, after };
  } catch {
    // If the move is kept, `perform` meets the error again.
    return { command, rolls, events: [], after: undefined };
  }
}

/** Whether the fault lies with the options, and so with whoever generated them. */
export function hasBadOptions({ steps, crash }: Run): boolean {
  return steps.length === 0 && crash?.error instanceof GameError && crash.error.code === 'invalid-options';
}

export function rollsAt({ deal, moves }: Script, seq: number): readonly number[] {
  return moves[seq - 1]?.rolls ?? deal;
}

export function logOf(game: AnyGame, { script, steps }: Run): Log<AnyGame> {
  return {
    header: createHeader(game, script.options as never),
    entries: steps.map(({ command, events }, seq) => createEntry(seq, command, rollsAt(script, seq), events)),
  };
}
