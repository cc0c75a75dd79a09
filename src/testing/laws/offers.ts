// Compares what two states offer a player: the move, the legal commands and the refusals.
import type { Dice } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { orUndefined, show } from '../../core/error';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { sameJson } from '../../core/json';
import { refusalOf } from '../../core/legal-commands';
import { toMove } from '../../core/players';
import { candidatesAt } from '../candidates';
import { pick, SAMPLE_SIZE } from '../moves';
import { firstFault } from './law';

type Pair = readonly [AnyGameState, AnyGameState];

/** Says what a player could tell two states apart by, or by trying `next`. Given dice, it samples a long list of commands. */
export function offerDifference(
  game: Game,
  states: Pair,
  player: number,
  next: Tagged | undefined,
  dice: Dice | undefined,
): string | undefined {
  const engine = engineOf(game);
  const [mover, other] = states.map((state) => toMove(game, state));
  if (mover !== other) return `the player to move is ${mover} or ${other}`;
  if ((mover ?? player) !== player) return undefined;

  const sample = <Item>(items: readonly Item[]): readonly Item[] =>
    dice && items.length > 4 * SAMPLE_SIZE ? Array.from({ length: SAMPLE_SIZE }, () => pick(items, dice)) : items;
  const others = [...(game.rules.candidates ? sample(game.commands) : []), ...(next ? [next] : [])];
  const [ours, theirs] = [candidatesAt(game, states[0]), candidatesAt(game, states[1])];
  const commands = [...sample(ours), ...others.map(engine.checkCommand)];
  const refusalDifference = firstFault(commands, (checked) => {
    const [first, second] = states.map((state) => {
      const refusal = orUndefined(() => refusalOf(engine, state, checked));
      return refusal ? (engine.secret.has(refusal.type) ? 'a refusal' : refusal) : 'no refusal';
    });
    if (sameJson(first, second)) return undefined;
    const [a, b] = [first, second].map((answer) => (typeof answer === 'string' ? answer : show(answer, 200)));
    return `${show(game.format(checked.given))} gets ${a} or ${b}`;
  });
  // One list, with the same refusals, gives the same legal commands.
  return refusalDifference ?? (sameJson(ours, theirs) ? undefined : legalDifference(game, states));
}

/** Says how the legal commands of two states differ. */
export function legalDifference(game: Game, [first, second]: Pair): string | undefined {
  const [ours, theirs] = [legalAt(game, first), legalAt(game, second)];
  if (sameJson(ours, theirs)) return undefined;
  const [a, b] = [ours.map(game.format), theirs.map(game.format)];
  const onlyIn = (list: string[], other: Set<string>): string => {
    const only = list.filter((text) => !other.has(text));
    const shown = only.slice(0, 5).map((text) => show(text));
    return only.length > shown.length ? `${shown.join(', ')} and ${only.length - shown.length} more` : shown.join(', ');
  };
  const [one, other] = [onlyIn(a, new Set(b)), onlyIn(b, new Set(a))];
  if (one && other) return `the legal commands are different: only one list has ${one}, and only the other ${other}`;
  if (one || other) return `the legal commands are different: only one list has ${one || other}`;
  const at = [...ours, undefined].findIndex((command, i) => !sameJson(command, theirs[i]));
  return `the legal commands are in another order: number ${at + 1} is ${show(a[at])} or ${show(b[at])}`;
}

function legalAt(game: Game, state: AnyGameState): Tagged[] {
  const engine = engineOf(game);
  return candidatesAt(game, state)
    .filter((checked) => !refusalOf(engine, state, checked))
    .map(({ given }) => given);
}
