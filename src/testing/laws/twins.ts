// A twin of a run branches from it at a step of which a player missed a part, and has other hidden events there.
import type { Dice } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { orUndefined } from '../../core/error';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { sameJson } from '../../core/json';
import { notices, toMove } from '../../core/players';
import type { Step } from '../../search/claims';
import { evenly, pick, type TriedMove, tryMoves } from '../moves';
import { limited, type Run, rollsAt } from '../script';

/** Makes twins of one run, for one player. */
export interface Twins {
  /** The steps at which a twin can branch, in order. */
  readonly branches: readonly number[];
  /** The most rolls in any of those steps. */
  readonly mostRolls: number;
  /** Plays one of those steps with other rolls, or another player's other command. It fails if the secrets stay the same. */
  branchAt(seq: number): Step<Game> | undefined;
  /** Returns whether the player could take a step for the run's own. */
  looksSame(step: Step<Game>, seq: number): boolean;
  /**
   * Plays on from a branch, and yields each state for as long as it differs from the run's and the player cannot tell.
   * Where the run's command and rolls would give the twin away, `persists` looks for others that do not.
   */
  follow(branch: Step<Game>, seq: number, persists?: boolean): Iterable<[seq: number, state: AnyGameState]>;
}

const MAX_REROLLS = 12;

export function createTwins(game: Game, { script, steps }: Run, player: number, dice: Dice): Twins {
  const { start, reduce, checkCommand } = engineOf(game);
  const fresh = evenly(dice);
  const stepAt = (seq: number): Step<Game> => steps[seq] as Step<Game>;
  const isAnothers = ({ before }: Step<Game>): boolean => !!before && (toMove(game, before) ?? player) !== player;
  const hiddenOf = ({ events }: Step<Game>): Tagged[] => events.filter((event) => isHiddenFrom(game, event, player));
  const branches = [...steps.keys()].filter(
    (seq) => hiddenOf(stepAt(seq)).length > 0 && (rollsAt(script, seq).length > 0 || isAnothers(stepAt(seq))),
  );
  const otherMoves: TriedMove[][] = [];
  const looksSame: Twins['looksSame'] = (step, seq) =>
    sameJson(seenOf(game, step, player), seenOf(game, stepAt(seq), player));

  /** Plays a command, or the opening. A roll that is missing from `rolls` is rolled afresh. */
  function play(
    before: AnyGameState | undefined,
    command: Tagged | undefined,
    rolls: readonly (number | undefined)[],
  ): Step<Game> | undefined {
    const used: number[] = [];
    const rng = limited(function (this: unknown, sides) {
      return (rolls[used.length] ?? fresh.call(this, sides)) % sides;
    }, used);
    const result = orUndefined(() =>
      before ? reduce(before, checkCommand(command), rng) : start(rng, script.options),
    );
    return result && ({ before, command, events: result.events, after: result.state } as Step<Game>);
  }

  function branchAt(seq: number): Step<Game> | undefined {
    const original = stepAt(seq);
    const { before, command } = original;
    const rolls = rollsAt(script, seq);
    let step: Step<Game> | undefined;
    if (before && isAnothers(original) && (rolls.length === 0 || dice(2) === 0)) {
      otherMoves[seq] ??= tryMoves(game, before, dice);
      const moves = otherMoves[seq];
      step = moves[0] && play(before, pick(moves, dice).command, dice(2) === 0 ? rolls : []);
    } else {
      step = play(before, command, withGap(rolls, dice));
    }
    if (!step || step.events[0]?.type === 'refused') return undefined;
    return sameJson(hiddenOf(step), hiddenOf(original)) ? undefined : step;
  }

  /** Yields ways for a twin to play a step of the run, beginning with the run's own. */
  function* waysAt(seq: number, before: AnyGameState): Iterable<Step<Game> | undefined> {
    const original = stepAt(seq);
    const rolls = rollsAt(script, seq);
    yield play(before, original.command, rolls);
    for (let i = 0; i < MAX_REROLLS && rolls.length > 0; i++) {
      yield play(before, original.command, withGap(rolls, dice));
    }
    if (isAnothers(original))
      for (const { command } of tryMoves(game, before, dice)) yield play(before, command, rolls);
  }

  function nextState(seq: number, before: AnyGameState, persists: boolean): AnyGameState | undefined {
    // The player never hears of another's refused command, so the twin can do without it.
    if (stepAt(seq).events[0]?.type === 'refused' && isAnothers(stepAt(seq))) return before;
    for (const step of waysAt(seq, before)) {
      if (step && looksSame(step, seq)) return step.after;
      if (!persists) break;
    }
    return undefined;
  }

  function* follow(branch: Step<Game>, from: number, persists = false): Iterable<[number, AnyGameState]> {
    let state = looksSame(branch, from) ? branch.after : undefined;
    for (let seq = from; state && !sameJson(state, stepAt(seq).after); ) {
      yield [seq, state];
      state = ++seq < steps.length ? nextState(seq, state, persists) : undefined;
    }
  }

  const mostRolls = branches.reduce((most, seq) => Math.max(most, rollsAt(script, seq).length), 0);
  return { branches, mostRolls, branchAt, looksSame, follow };
}

export function isHiddenFrom(game: Game, event: Tagged, player: number): boolean {
  return event.type !== 'refused' && !engineOf(game).sees(event, player);
}

/**
 * Returns what a player may know of a step. One of several players cannot count the turns. They can tell when hidden
 * moves come to an end, so a twin in which those go on for longer is not compared.
 */
function seenOf(game: Game, { before, events, after }: Step<Game>, player: number): unknown {
  const { sees } = engineOf(game);
  const seen = events.filter((event) => sees(event, player));
  if (!game.rules.players) return [seen, after.status, after.turn];
  return [seen, after.status, !before || notices(game, player, before, events, after)];
}

/** Leaves out one roll, or a stretch of any scale up to all of them. A secret is often rolled last, so half of those are. */
function withGap(rolls: readonly number[], dice: Dice): (number | undefined)[] {
  const isStretch = dice(2) === 0;
  const length = isStretch ? Math.ceil(rolls.length ** (dice(5) / 4)) : 1;
  const from = isStretch && dice(2) === 0 ? rolls.length - length : dice(rolls.length - length + 1);
  return rolls.map((roll, at) => (at >= from && at < from + length ? undefined : roll));
}
