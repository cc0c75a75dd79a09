// Tries moves, to choose among them. This hides what the rules throw: if the move is kept, `playScript` meets it again.
import type { CheckedCommand } from '../core/commands';
import { type Dice, weightsOf } from '../core/dice';
import { engineOf } from '../core/engine';
import { orUndefined } from '../core/error';
import type { AnyGameState, Game, Tagged } from '../core/game';
import type { Move } from '../search/claims';
import { commandsToTry } from '../search/commands-to-try';
import { candidatesAt } from './candidates';
import { hasEndlessRolls, limited } from './script';

/** A move and its result. It has no `after` if the rules threw. */
export interface TriedMove extends Move<Game> {
  readonly events: readonly Tagged[];
  readonly after: AnyGameState | undefined;
}

/** How many commands of one type are enough to choose from. */
export const SAMPLE_SIZE = 32;

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(items.length)] as Item;
}

/** Makes every possible result of `weighted` equally likely, so that a rare one is tested as often as a common one. */
export function evenly(dice: Dice): Dice {
  return function (this: unknown, sides) {
    const weights = weightsOf(this)?.filter((weight) => weight > 0);
    return weights ? weights.slice(0, dice(weights.length)).reduce((sum, weight) => sum + weight, 0) : dice(sides);
  };
}

export function commandsAt(game: Game, state: AnyGameState): readonly CheckedCommand[] {
  const { at } = commandsToTry(game);
  return orUndefined(() => (at === engineOf(game).candidates ? candidatesAt(game, state) : at(state))) ?? [];
}

export function tryMove(game: Game, state: AnyGameState, checked: CheckedCommand, dice: Dice): TriedMove {
  const rolls: number[] = [];
  const result = orUndefined(() => engineOf(game).reduce(state, checked, limited(evenly(dice), rolls)));
  return { command: checked.given, rolls, events: result?.events ?? [], after: result?.state };
}

/**
 * Returns the moves that are not refused, up to `limit` of each type, which it tries from a random place in the list.
 * It stops at a move that rolls without end, since each of those is slow.
 */
export function tryMoves(game: Game, state: AnyGameState, dice: Dice, limit: number = SAMPLE_SIZE): TriedMove[] {
  const moves: TriedMove[] = [];
  for (const [type, commands] of byType(commandsAt(game, state))) {
    if (state.status !== 'playing' && !game.rules.afterEnd?.includes(type)) continue;
    const from = commands.length > limit ? dice(commands.length) : 0;
    const enough = moves.length + limit;
    for (let i = 0; i < commands.length && moves.length < enough; i++) {
      const move = tryMove(game, state, commands[(from + i) % commands.length] as CheckedCommand, dice);
      if (move.events[0]?.type !== 'refused') moves.push(move);
      if (hasEndlessRolls(move.rolls)) return moves;
    }
  }
  return moves;
}

// Most games offer the same list in many states, so a list is sorted into types only once.
const sorted = new WeakMap<object, Map<string, CheckedCommand[]>>();

function byType(commands: readonly CheckedCommand[]): Map<string, CheckedCommand[]> {
  let types = sorted.get(commands);
  if (types) return types;
  types = new Map(commands.map(({ command }) => [command.type, []]));
  for (const checked of commands) types.get(checked.command.type)?.push(checked);
  sorted.set(commands, types);
  return types;
}
