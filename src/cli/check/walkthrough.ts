import type { Game, AnyGameState as State, Tagged } from '../../core/game';
import { isCheat } from '../../core/legal-commands';
import { seeded } from '../../core/seeded';
import { defineGame } from '../../define/define-game';
import type { Step } from '../../search/claims';
import { exploreFrom } from '../../search/explore';
import { respond } from '../../session/respond';
import { createSession } from '../../session/session';
import type { Budget } from './budget';
import type { Report } from './report';

/** What a walkthrough must do, and with which dice. */
interface Task {
  readonly goal: 'won' | 'ended';
  /** Commands that reach the goal with the luckiest rolls. */
  readonly shortest: readonly Tagged[];
  readonly seeds: readonly string[];
  readonly options: unknown;
}

type Walkthrough = Pick<Report, 'walkthrough' | 'seed'>;

/** Returns a claim that holds at a step which ends the game with this status, and is no cheat. */
export function endsAs(game: Game, status: string): (step: Step) => boolean {
  return ({ command, after }) => after.status === status && !(command && isCheat(game, command));
}

/** Finds lines that reach the goal when they are typed into a new game with one of the seeds. */
export function findWalkthrough(game: Game, task: Task, budget: Budget): Walkthrough | undefined {
  const { goal, shortest, seeds, options } = task;
  const isGoal = endsAs(game, goal);
  let stepsLeft = budget.maxSteps / 2;

  function typed(commands: readonly Tagged[], seed: string): Walkthrough | undefined {
    const session = createSession(game, { seed, options });
    const walkthrough = commands.map((command) => game.format(command));
    for (const line of walkthrough) respond(session, line);
    if (session.state().status !== goal) return undefined;
    return { walkthrough, seed: session.log().entries.some(({ rolls }) => rolls) ? seed : null };
  }

  /** Searches a copy of the game that rolls only this seed's dice. The shortest route that breaks `notYet` is the one. */
  function shortestWith(seed: string): Tagged[] {
    const rng = seeded(seed);
    const decide = (state: State, command: Tagged) => game.rules.decide(state, command, rng(state.turn + 1));
    const settings = { ...budget, maxSteps: stepsLeft, invariants: { notYet: (step: Step) => !isGoal(step) } };
    const start = game.start(rng, options).state;
    const { steps, violation } = exploreFrom(defineGame({ ...game.rules, decide }), [start], settings);
    stepsLeft -= steps;
    return violation?.route.map(({ command }) => command) ?? [];
  }

  let found: Walkthrough | undefined;
  for (const seed of seeds) found ??= typed(shortest, seed);
  for (const seed of seeds) if (stepsLeft > 0) found ??= typed(shortestWith(seed), seed);
  return found;
}
