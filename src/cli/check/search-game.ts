import { recording } from '../../core/dice';
import type { Game, AnyGameState as State, Tagged } from '../../core/game';
import { isCheat } from '../../core/legal-commands';
import { seeded } from '../../core/seeded';
import { defineGame } from '../../define/define-game';
import type { Step } from '../../search/claims';
import { exploreFrom } from '../../search/explore';
import type { Route } from '../../search/types';
import { respond } from '../../session/respond';
import { createSession } from '../../session/session';
import { fail, failureOf, USAGE } from '../failure';
import type { OnSteps } from '../terminal/progress';
import type { Report } from './report';

/** When the dice decide, a walkthrough needs a seed. This many are tried, unless the seed is given or shapes the opening. */
const SEEDS_TO_TRY = 100;
/** One step may take any time, so without `--max-steps` a search also stops after this long. */
const MILLISECONDS = 15_000;

type Flags = { readonly seed?: string | undefined; readonly options?: unknown };
type Limits = { readonly maxSteps?: number | undefined; readonly onProgress: OnSteps };

/** Says whether any game can be won, and whether it has dead ends, by trying every command and every roll. */
export function searchGame(game: Game, { seed, options }: Flags, limits: Limits): Report {
  const { maxSteps = 2_000_000 } = limits;
  const openingRolls: number[] = [];
  const start = game.start(recording(seeded(seed ?? '1'), openingRolls), options).state;
  const endsAs = (status: string) => (step: Step<Game>) =>
    step.after.status === status && !(step.command && isCheat(game, step.command));
  let isLate = false;

  /** Returns the limits that all the searches of one task share. */
  function budget(task: string) {
    const deadline = limits.maxSteps === undefined ? performance.now() + MILLISECONDS : Infinity;
    function shouldStop(steps: number): boolean {
      limits.onProgress({ task, steps });
      const hasRunOut = performance.now() > deadline;
      isLate ||= hasRunOut;
      return hasRunOut;
    }
    return { maxSteps, maxStates: maxSteps + 1, shouldStop };
  }

  const reaches = { ended: endsAs('ended'), lost: endsAs('lost') };
  const found = exploreFrom(game, [start], { ...budget('trying every command and roll'), reaches });
  const { states, steps, complete, violation, shortestWin, shortestDeadEnd, routes, dependsOnTurn } = found;
  const commandsOf = (way?: Route<Game>) => way?.route.map(({ command }) => command);
  const linesOf = (commands: readonly Tagged[] = []) => commands.map((command) => game.format(command));
  if (violation) {
    const lines = linesOf(commandsOf(violation)).join(', ');
    fail(USAGE, `the rules of ${game.name} threw an error after "${lines}": ${failureOf(violation.cause).message}`);
  }
  const { players, payoff, candidates, schemas } = game.rules;
  const isForScore = complete && routes.ended && (payoff || !routes.lost);
  const goal = !shortestWin && (players || isForScore) ? 'ended' : 'won';
  const shortest = goal === 'won' ? shortestWin : commandsOf(routes.ended);

  /** Types commands into a new game, and returns the lines if they reach the goal. */
  function typed(commands: readonly Tagged[] | undefined, seed: string) {
    const session = createSession(game, { seed, options });
    for (const line of linesOf(commands)) respond(session, line);
    if (session.state().status !== goal) return undefined;
    return { walkthrough: linesOf(commands), seed: session.log().entries.some(({ rolls }) => rolls) ? seed : null };
  }

  let played = shortest && typed(shortest, seed ?? '1');
  const left = { ...budget('looking for a walkthrough'), maxSteps: maxSteps / 2, keepsTurn: true };
  const seeds = seed !== undefined || openingRolls.length > 0 ? 1 : SEEDS_TO_TRY;
  for (let i = 1; shortest && !played && i <= seeds && left.maxSteps > 0; i++) {
    // This copy of the game rolls only the dice of one seed. The shortest route that breaks `notYet` reaches the goal.
    const rng = seeded(seed ?? String(i));
    const decide = (state: State, command: Tagged) => game.rules.decide(state, command, rng(state.turn + 1));
    const invariants = { notYet: (step: Step<Game>) => !endsAs(goal)(step) };
    const search = exploreFrom(defineGame({ ...game.rules, decide }), [start], { ...left, invariants });
    left.maxSteps -= search.steps;
    played = typed(commandsOf(search.violation), seed ?? String(i));
  }

  // A command that the game accepts but does not offer might reach the goal, even from a dead end.
  const mayHaveMissed = complete && !shortest && (candidates || schemas.command);
  const deadEnd = mayHaveMissed ? undefined : shortestDeadEnd;
  const rolls = deadEnd?.route.flatMap((move) => move.rolls) ?? [];
  const opening = `The game opens as it does with the seed ${seed ?? 1}. Other openings were not searched.`;
  const notes = [
    `It reached ${states} states in ${steps} steps, trying each command with every roll of the dice. A route counts however much luck it needs.`,
    isLate &&
      `A search stopped after ${MILLISECONDS / 1000} seconds, so another machine may get further. With --max-steps, only steps are counted.`,
    !complete &&
      dependsOnTurn &&
      `The game depends on turn, in ${dependsOnTurn}. If play can go round in circles, no search of it can finish.`,
    !complete &&
      steps > 1000 * states &&
      'Nearly all of those steps went on the many ways that dice can fall. Try smaller options.',
    players && 'The players were taken to help each other, so this does not say who wins with best play.',
    !players && goal === 'ended' && 'It is never won, so it was taken to be played for a score.',
    mayHaveMissed && 'The commands that it offers do not get there, but it accepts others that were not tried.',
    shortest &&
      !played &&
      'It found no lines that win when typed. The seed may be unlucky, or parse may not read what format writes.',
    rolls.length > 0 && `The route into the dead end needs these rolls, counted from 0: ${rolls.join(', ')}.`,
  ].filter((note) => typeof note === 'string');
  return {
    game: game.name,
    winnable: shortest ? true : complete && !mayHaveMissed ? false : null,
    complete,
    ...(played ?? { walkthrough: null, seed: null }),
    deadEnds: mayHaveMissed ? 0 : found.deadEnds,
    deadEnd: deadEnd ? { route: linesOf(commandsOf(deadEnd)), shortest: complete } : null,
    states,
    assumed: openingRolls.length > 0 ? [opening, ...found.assumed] : found.assumed,
    notes,
    ...(goal === 'ended' && { goal }),
  };
}
