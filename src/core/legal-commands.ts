import type { CheckedCommand } from './commands';
import { checkState, type Engine } from './create-engine';
import type { Dice } from './dice';
import { engineOf } from './engine';
import type { AnyGameState, CommandOf, Game, StateOf, Tagged } from './game';

/**
 * Lists the commands that would not be refused. It rolls no dice.
 * @param game - Any game.
 * @param state - A state of that game.
 * @returns Those of the game's `candidates`, or else of its `commands`, in their order.
 * @throws `GameError` with the code `invalid-state`.
 */
export function legalCommands<G extends Game>(game: G, state: StateOf<G>): CommandOf<G>[] {
  const engine = engineOf<Game>(game);
  const legal = engine.candidates(checkState(state)).filter((checked) => !refusalOf(engine, state, checked));
  return legal.map(({ given }) => given);
}

const ROLLED = Symbol('rolled');
const stopAtRoll: Dice = () => {
  throw ROLLED;
};

/** Returns the event that would refuse a command, if any. A refusal comes before any roll, so it stops at the first. */
export function refusalOf({ decide }: Engine, state: AnyGameState, command: CheckedCommand): Tagged | undefined {
  try {
    const [first] = decide(state, command, stopAtRoll);
    return first?.type === 'refused' ? first : undefined;
  } catch (error) {
    if (error !== ROLLED) throw error;
    return undefined;
  }
}

/** Returns whether a command is one of the game's `cheats`. That goes by the type that `schemas.command` gives it. */
export function isCheat(game: Game, command: Tagged): boolean {
  const { cheats, checkCommand } = engineOf(game);
  return cheats.size > 0 && cheats.has(checkCommand(command).command.type);
}

/** Lists the legal commands that are not cheats. */
export function legalWithoutCheats(game: Game, state: AnyGameState): Tagged[] {
  const legal = legalCommands(game, state);
  return engineOf(game).cheats.size > 0 ? legal.filter((command) => !isCheat(game, command)) : legal;
}
