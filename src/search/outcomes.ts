import { checkState } from '../core/create-engine';
import { checkRollCount, type Rng } from '../core/dice';
import { engineOf } from '../core/engine';
import type { AnyGame, CommandOf, EventOf, Game, StateOf, Transition } from '../core/game';

/** The result of a command under one sequence of rolls. */
export interface Outcome<G extends AnyGame = Game> extends Transition<StateOf<G>, EventOf<G>> {
  /** The chance of that sequence, from 0 to 1. */
  readonly probability: number;
}

/**
 * Plays a command under every sequence of rolls, lowest first. Sequences that give the same result are not merged.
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
export function outcomes<G extends AnyGame>(game: G, state: StateOf<G>, command: CommandOf<G>): Iterable<Outcome<G>> {
  const { checkCommand, reduce } = engineOf(game);
  const checked = checkCommand(command);
  checkState(state);
  return {
    *[Symbol.iterator]() {
      const odometer = createOdometer();
      do {
        const transition = reduce(state, checked, odometer.rng);
        yield { probability: odometer.probability(), state: transition.state, events: transition.events };
      } while (odometer.advance());
    },
  };
}

/** Dice that count through every sequence of rolls, as an odometer does. Each run shows them which dice are rolled. */
export interface Odometer {
  readonly rng: Rng;
  /** The rolls of the latest run. */
  readonly rolls: readonly number[];
  probability(): number;
  /** Goes on to the next sequence. After the last it returns `false`, and is ready for another command. */
  advance(): boolean;
}

export function createOdometer(): Odometer {
  const rolls: number[] = [];
  const sizes: number[] = [];
  let used = 0;

  function dice(sides: number): number {
    checkRollCount(used, MAX_SEARCH_ROLLS);
    if (used === rolls.length) {
      rolls.push(0);
      sizes.push(sides);
    }
    return rolls[used++] as number;
  }

  function advance(): boolean {
    used = 0;
    while (rolls.length > 0) {
      const next = (rolls.pop() as number) + 1;
      if (next < (sizes[rolls.length] as number)) {
        rolls.push(next);
        return true;
      }
      sizes.pop();
    }
    return false;
  }

  // It divides only once, so that the result is the nearest number to the true fraction.
  const probability = (): number => 1 / sizes.reduce((product, sides) => product * sides, 1);
  return { rng: () => dice, rolls, probability, advance };
}

/** The most rolls in one turn of a search or a generated game. It is twenty times what the largest cave takes to deal. */
export const MAX_SEARCH_ROLLS = 100_000;
