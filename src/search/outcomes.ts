import { checkState } from '../core/create-engine';
import { checkRollCount, type Rng, weightsOf } from '../core/dice';
import { engineOf } from '../core/engine';
import type { CommandOf, EventOf, Game, OptionsOf, StateOf, Transition } from '../core/game';

/** The result of a command, or of the set-up, under one sequence of rolls. */
export interface Outcome<G extends Game = Game> extends Transition<StateOf<G>, EventOf<G>> {
  /** The chance of that sequence, from 0 to 1. */
  readonly probability: number;
}

/**
 * Plays a command under every sequence of rolls, lowest first. Sequences that give the same result are not merged,
 * but `weighted` has only one roll for each weight.
 * @param game - Any game.
 * @param state - A state of that game.
 * @param command - The command to play.
 * @returns The outcomes. Each is worked out only when it is asked for.
 * @throws `GameError` with the code `invalid-command` or `invalid-state`, or `invalid-game` if the rules roll without end.
 * @example
 * ```ts
 * import { outcomes, seeded } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const { state } = wumpus.start(seeded(1), { layout: { player: 1, wumpus: 28, pits: [], bats: [] } });
 * const misses = [...outcomes(wumpus, state, { type: 'shoot', direction: 'east' })];
 * console.log(misses.length, misses[0]?.probability); // => 5 0.2
 * ```
 */
export function outcomes<G extends Game>(game: G, state: StateOf<G>, command: CommandOf<G>): Iterable<Outcome<G>> {
  const { checkCommand, reduce } = engineOf(game);
  const checked = checkCommand(command);
  checkState(state);
  return underEveryRoll((rng) => reduce(state, checked, rng));
}

/**
 * Sets up a game under every sequence of rolls, as `outcomes` plays a command.
 * @param game - Any game.
 * @param options - Its options, as for `start`.
 * @returns The openings. Each is worked out only when it is asked for.
 * @throws `GameError` with the code `invalid-options`, or `invalid-game` if the rules roll without end.
 */
export function openings<G extends Game>(game: G, options?: OptionsOf<NoInfer<G>>): Iterable<Outcome<G>> {
  const { start } = engineOf(game);
  // This reports bad options now, and not when the first opening is asked for.
  start(createOdometer().rng, options);
  return underEveryRoll((rng) => start(rng, options));
}

export function underEveryRoll<G extends Game>(
  play: (rng: Rng) => Omit<Outcome<G>, 'probability'>,
): Iterable<Outcome<G>> {
  return {
    *[Symbol.iterator]() {
      const odometer = createOdometer();
      do {
        const { state, events } = play(odometer.rng);
        yield { probability: odometer.probability(), state, events };
      } while (odometer.advance());
    },
  };
}

/** Dice that count through every sequence of rolls, as an odometer does. Each run shows them which dice are rolled. */
export interface Odometer {
  readonly rng: Rng;
  /** The rolls of the latest run. */
  readonly rolls: readonly number[];
  /** The chance of those rolls. It is rounded at most twice for each roll, and usually only once in all. */
  probability(): number;
  /** That chance exactly. */
  fraction(): [ways: bigint, total: bigint];
  /** Goes on to the next sequence. After the last it returns `false`, and is ready for another command. */
  advance(): boolean;
}

export function createOdometer(): Odometer {
  const rolls: number[] = [];
  const sizes: number[] = [];
  // The number of sides that each roll stands for: 1, or else its weight.
  const widths: number[] = [];
  let used = 0;

  function dice(this: unknown, sides: number): number {
    checkRollCount(used, MAX_SEARCH_ROLLS);
    if (used === rolls.length) rolls.push(0);
    const weights = weightsOf(this);
    sizes[used] = sides;
    widths[used] = weights ? weightAt(weights, rolls[used] as number) : 1;
    return rolls[used++] as number;
  }

  function rng(): typeof dice {
    used = 0;
    return dice;
  }

  function advance(): boolean {
    while (rolls.length > 0) {
      const next = (rolls.pop() as number) + (widths[rolls.length] as number);
      if (next >= (sizes[rolls.length] as number)) continue;
      rolls.push(next);
      return true;
    }
    return false;
  }

  function probability(): number {
    let [ways, total] = [1, 1];
    for (let i = 0; i < rolls.length; i++) {
      // Dividing only at the end gives the nearest number to the true fraction, but the total must not overflow.
      if (total > 1e290) [ways, total] = [ways / total, 1];
      ways *= widths[i] as number;
      total *= sizes[i] as number;
    }
    return ways / total;
  }

  function fraction(): [bigint, bigint] {
    let [ways, total] = [1n, 1n];
    for (let i = 0; i < rolls.length; i++) {
      ways *= BigInt(widths[i] as number);
      total *= BigInt(sizes[i] as number);
    }
    return [ways, total];
  }

  return { rng, rolls, probability, fraction, advance };
}

/** Returns the weight that this roll is a side of. Weights of 0 have no side. */
export function weightAt(weights: readonly number[], roll: number): number {
  let [index, end] = [0, 0];
  while (end <= roll) end += weights[index++] as number;
  return weights[index - 1] as number;
}

/** The most rolls in one turn of a search or a generated game. It is twenty times what the largest cave takes to deal. */
export const MAX_SEARCH_ROLLS = 100_000;
