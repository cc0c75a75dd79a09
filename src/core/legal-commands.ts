import type { Dice } from './dice';
import { engineOf } from './engine';
import type { CommandOf, Game, StateOf } from './game';

// A refusal comes before any roll, so any dice will do.
const lowest: Dice = () => 0;

/** The commands that would not be refused, in the order of `game.commands`. */
export function legalCommands<G extends Game>(game: G, state: StateOf<G>): CommandOf<G>[] {
  const { commands, decide } = engineOf(game);
  return commands.all.filter((command) => decide(state, command, lowest)[0]?.type !== 'refused');
}
