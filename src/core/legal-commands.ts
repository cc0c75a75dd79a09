import { checkState } from './create-engine';
import type { Dice } from './dice';
import { engineOf } from './engine';
import type { AnyGame, CommandOf, StateOf } from './game';

// A refusal comes before any roll, so a command that rolls is legal, and the rest of its rule need not run.
const ROLLED = Symbol('rolled');
const stopAtRoll: Dice = () => {
  throw ROLLED;
};

/**
 * Lists the commands that would not be refused. It rolls no dice.
 * @param game - Any game.
 * @param state - A state of that game.
 * @returns Those of the game's `candidates`, or else of its `commands`, in their order.
 * @throws `GameError` with the code `invalid-state`.
 */
export function legalCommands<G extends AnyGame>(game: G, state: StateOf<G>): CommandOf<G>[] {
  const { candidates, decide } = engineOf(game);
  const legal: CommandOf<G>[] = [];
  for (const checked of candidates(checkState(state))) {
    try {
      if (decide(state, checked, stopAtRoll)[0]?.type === 'refused') continue;
    } catch (error) {
      if (error !== ROLLED) throw error;
    }
    legal.push(checked.given);
  }
  return legal;
}
