import type { Rng } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { CommandOf, EventOf, Game, StateOf, Transition } from '../core/game';

/** One way that the dice can fall, and what comes of it. */
export interface Outcome<G extends Game = Game> extends Transition<StateOf<G>, EventOf<G>> {
  readonly probability: number;
}

/**
 * What a command gives under every sequence of rolls, lowest first, each worked out only when it is asked for.
 * Sequences that end alike are not merged.
 */
export function outcomes<G extends Game>(game: G, state: StateOf<G>, command: CommandOf<G>): Iterable<Outcome<G>> {
  engineOf(game).commands.check(command);
  if (typeof state?.turn !== 'number') {
    throw new GameError('invalid-state', `outcomes needs the state from start or reduce, not ${show(state)}`);
  }
  return {
    *[Symbol.iterator]() {
      const odometer = createOdometer();
      do {
        const transition = game.reduce(state, command, odometer.rng) as Transition<StateOf<G>, EventOf<G>>;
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
    checkRollCount(used);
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

/** Twenty times what the largest cave takes to deal. */
const MAX_ROLLS = 100_000;

/** Stops rules that roll until they like the result, which dice that always fall alike would keep going for ever. */
export function checkRollCount(count: number): void {
  if (count < MAX_ROLLS) return;
  throw new GameError(
    'invalid-game',
    `the rules rolled ${MAX_ROLLS} times in one turn: roll once among the allowed results, with no retry loop`,
  );
}
