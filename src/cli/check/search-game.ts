import { recording } from '../../core/dice';
import type { AnyGame, AnyGameState, Tagged } from '../../core/game';
import { isCheat, legalCommands } from '../../core/legal-commands';
import { seeded } from '../../core/seeded';
import { explore } from '../../search/explore';
import { fail, failureOf, USAGE } from '../failure';
import { emptyReport, type Limits, type Report } from './report';
import { stepsTo, traverse } from './traverse';
import { walkthroughOf } from './walkthrough';

/** When the dice decide, a walkthrough needs a seed. This many are tried, unless the seed is given or shapes the opening. */
const SEEDS_TO_TRY = 100;

/** Says whether any game can be won, and whether it has dead ends, by trying every command and every roll. */
export function searchGame(
  game: AnyGame,
  { seed, options }: { readonly seed?: string | undefined; readonly options?: unknown },
  { maxSteps = 2_000_000, onProgress }: Limits,
): Report {
  const firstSeed = seed ?? '1';
  const openingRolls: number[] = [];
  const start = game.start(recording(seeded(firstSeed), openingRolls), options).state;
  const search = (task: string, key?: (state: AnyGameState) => string) =>
    explore(game, start, {
      key,
      maxSteps,
      maxStates: maxSteps + 1,
      onProgress: ({ steps }) => onProgress(task, steps),
    });
  let found = search('trying every command and roll');
  if (found.complete && !found.shortestWin && !found.dependsOnTurn) {
    // That search left out the turn, on the evidence of a sample. A win at one particular turn would prove it wrong.
    const exact = search('trying them again at every turn', (state) => JSON.stringify(state));
    // Its first assumption is that the key is sound, which is certain for the whole state.
    if (exact.shortestWin) found = { ...exact, assumed: exact.assumed.slice(1) };
  }
  const { states, complete, assumed, violation, shortestWin, shortestDeadEnd, deadEnds } = found;
  if (violation) {
    const lines = violation.route.map(({ command }) => game.format(command)).join(', ');
    fail(USAGE, `the rules of ${game.name} threw an error after "${lines}": ${failureOf(violation.cause).message}`);
  }

  let steps = 0;
  /** The shortest win with the dice of one seed. Those depend on the turn, so here the turn is part of the key. */
  function winWith(seed: string): Tagged[] | undefined {
    const rng = seeded(seed);
    const space = {
      keyOf: (state: AnyGameState) => JSON.stringify(state),
      steps: ({ state }: { state: AnyGameState }) =>
        legalCommands(game, state).filter((command) => !isCheat(game, command)),
      apply(state: AnyGameState, command: Tagged) {
        if (++steps % 1000 === 0) onProgress('looking for a walkthrough', steps);
        return game.reduce(state, command, rng).state;
      },
    };
    for (const found of traverse(start, space)) {
      if (found.state.status === 'won') return stepsTo(found);
      if (steps > maxSteps / 2) break;
    }
    return undefined;
  }

  const isSeedFixed = seed !== undefined || openingRolls.length > 0;
  const seeds = isSeedFixed ? [firstSeed] : Array.from({ length: SEEDS_TO_TRY }, (_, i) => String(i + 1));
  let walkthrough = shortestWin && walkthroughOf(game, shortestWin, firstSeed, options);
  for (const seed of shortestWin ? seeds : []) {
    if (walkthrough) break;
    const commands = winWith(seed);
    walkthrough = commands && walkthroughOf(game, commands, seed, options);
  }

  if (complete && !shortestWin && (game.rules.candidates || game.rules.schemas.command)) {
    const notes = [
      'No win can be reached with the commands that it offers, but it accepts others that were not tried.',
    ];
    return { ...emptyReport(game.name), complete, states, assumed, notes };
  }

  const rolls = shortestDeadEnd?.route.flatMap((move) => move.rolls) ?? [];
  return {
    ...emptyReport(game.name),
    winnable: shortestWin ? true : complete ? false : null,
    complete,
    ...walkthrough,
    deadEnds,
    deadEnd: shortestDeadEnd
      ? { route: shortestDeadEnd.route.map(({ command }) => game.format(command)), shortest: complete }
      : null,
    states,
    assumed: [
      ...(openingRolls.length > 0
        ? [`The game opens as it does with the seed ${firstSeed}. Other openings were not searched.`]
        : []),
      ...assumed,
    ],
    notes: [
      `It reached ${states} states, trying each command with every roll of the dice. A win counts however much luck it needs.`,
      ...(shortestWin && !walkthrough
        ? ['It found no lines that win when typed. The seed may be unlucky, or parse may not read what format writes.']
        : []),
      ...(rolls.length > 0
        ? [`The route into the dead end needs these rolls, counted from 0: ${rolls.join(', ')}.`]
        : []),
    ],
  };
}
