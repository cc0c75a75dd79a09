import { checkRollCount, type Rng } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, CommandOf, EventOf, Game, StateOf, Transition } from '../core/game';

/** One way that the dice can fall, and what comes of it. */
export interface Outcome<G extends AnyGame = Game> extends Transition<StateOf<G>, EventOf<G>> {
  readonly probability: number;
}

/**
 * What a command gives under every sequence of rolls, lowest first, each worked out only when it is asked for.
 * Sequences that end alike are not merged.
 */
export function outcomes<G extends AnyGame>(game: G, state: StateOf<G>, command: CommandOf<G>): Iterable<Outcome<G>> {
  const { checkCommand, reduce } = engineOf(game);
  const checked = checkCommand(command);
  if (typeof state?.turn !== 'number') {
    throw new GameError('invalid-state', `outcomes needs the state from start or reduce, not ${show(state)}`);
  }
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

/** Dice that count through every sequence of rolls, learning from each run how many dice there are. */
export interface Odometer {
  readonly rng: Rng;
  /** Those of the run just made. */
  readonly rolls: readonly number[];
  probability(): number;
  /** Goes on to the next sequence. After the last it gives `false`, and is ready for another command. */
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

  // One division, so that the result is the nearest number to the true fraction.
  const probability = (): number => 1 / sizes.reduce((product, sides) => product * sides, 1);
  return { rng: () => dice, rolls, probability, advance };
}

/** The most rolls in one turn of a search or a generated game. It is twenty times what the largest cave takes to deal. */
export const MAX_SEARCH_ROLLS = 100_000;
