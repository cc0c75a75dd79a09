import { show } from '../../core/error';
import type { Game, AnyGameState as State } from '../../core/game';
import { sameJson } from '../../core/json';
import { seeded } from '../../core/seeded';
import { commandsToTry } from '../../search/commands-to-try';
import { exploreFrom } from '../../search/explore';
import { openings } from '../../search/outcomes';
import { hasMoreOutcomes } from '../../search/sampling';
import { createStateKey } from '../../search/state-key';
import type { Exploration, Route } from '../../search/types';
import { fail, failureOf, USAGE } from '../failure';
import { counted, whyStopped } from '../limits';
import { type Budget, type Limits, startBudget } from './budget';
import type { Report } from './report';
import { endsAs, findWalkthrough } from './walkthrough';

/** Without `--seed`, these are tried for a walkthrough, and for dealing an opening that has a fault. */
const SEEDS = Array.from({ length: 100 }, (_, i) => String(i + 1));
/** A search is not begun unless it has this many steps for each opening. */
const STEPS_PER_OPENING = 20;

type Flags = { readonly seed?: string | undefined; readonly options?: unknown };

/** Says whether a game can be won, and whether it has dead ends, by trying every opening, command and roll. */
export function searchGame(game: Game, { seed, options }: Flags, limits: Limits): Report {
  const openingOf = (seed: string): State => game.start(seeded(seed), options).state;
  const linesOf = ({ route }: Route) => route.map(({ command }) => game.format(command));
  const budget = startBudget('trying every command and roll', limits);
  const starts = seed === undefined ? everyOpening(game, options, budget) : [openingOf(seed)];
  if (!starts) return { ...unknown, game: game.name, notes: sentences(TOO_MANY_OPENINGS, budget.lateNote()) };

  const reaches = { won: endsAs(game, 'won'), ended: endsAs(game, 'ended'), lost: endsAs(game, 'lost') };
  const found = exploreFrom(game, starts, { ...budget, reaches });
  const { complete, violation, hopelessStarts } = found;
  if (violation) {
    const lines = linesOf(violation).join(', ');
    fail(USAGE, `the rules of ${game.name} threw an error after "${lines}": ${failureOf(violation.cause).message}`);
  }

  const goal = goalOf(game, found);
  const shortest = found.routes[goal]?.route.map(({ command }) => command);
  // An opening that cannot be won would use up the steps, and give no walkthrough.
  const isHopeless = (start: State): boolean => hopelessStarts.some((other) => sameJson(other, start));
  const seeds = seed === undefined ? SEEDS.filter((seed) => !isHopeless(openingOf(seed))) : [seed];
  const typing = startBudget('looking for a walkthrough', limits);
  const played = shortest && findWalkthrough(game, { goal, shortest, seeds, options }, typing);

  // A command that the game accepts but does not offer might reach the goal, even from a dead end.
  const mayHaveMissed = complete && !shortest && commandsToTry(game).assumption !== undefined;
  const deadEnd = mayHaveMissed ? undefined : found.shortestDeadEnd;
  const unwinnable = mayHaveMissed ? 0 : complete && !shortest ? starts.length : hopelessStarts.length;
  const flawed = starts.length > 1 && shortest && (hopelessStarts[0] ?? deadEnd?.from);
  const [first] = openings(game, options);
  const onlyOne = seed !== undefined && first?.probability !== 1;
  return {
    game: game.name,
    winnable: shortest ? true : complete && !mayHaveMissed ? false : null,
    complete,
    ...(played ?? { walkthrough: null, seed: null }),
    deadEnds: mayHaveMissed ? 0 : found.deadEnds,
    deadEnd: deadEnd ? { route: linesOf(deadEnd), shortest: complete } : null,
    states: found.states,
    assumed: sentences(
      onlyOne && `The game opens as it does with the seed ${seed}. Other openings were not searched.`,
      ...found.assumed,
    ),
    notes: sentences(
      flawed && `To see the fault, begin with ${nameOpening(flawed, openingOf)}.`,
      deadEnd && rollsNote(deadEnd),
      ...searchNotes(found),
      budget.lateNote(),
      typing.lateNote(),
      game.rules.players && 'The players were taken to help each other, so this does not say who wins with best play.',
      !game.rules.players && goal === 'ended' && 'It is never won, so it was taken to be played for a score.',
      mayHaveMissed && 'The commands that it offers do not get there, but it accepts others that were not tried.',
      shortest && !played && NO_WALKTHROUGH,
    ),
    ...(goal === 'ended' && { goal }),
    ...(starts.length > 1 && { openings: { count: starts.length, unwinnable } }),
  };
}

const unknown = {
  winnable: null,
  complete: false,
  walkthrough: null,
  seed: null,
  deadEnds: 0,
  deadEnd: null,
  states: 0,
  assumed: [],
};
const TOO_MANY_OPENINGS = 'It has too many openings to search them all. To check one of them, give --seed.';
const NO_WALKTHROUGH =
  'It found no lines that win when typed. The seed may be unlucky, or parse may not read what format writes.';

/** Returns the different openings, or `undefined` if there are too many. They are counted before any is held. */
function everyOpening(game: Game, options: unknown, { maxSteps, shouldStop }: Budget): State[] | undefined {
  const limit = maxSteps / STEPS_PER_OPENING;
  if (hasMoreOutcomes(limit, (rng) => game.start(rng, options))) return undefined;
  let count = 0;
  for (const _ of openings(game, options)) {
    if (count++ > limit || shouldStop(count)) return undefined;
  }
  const keyOf = createStateKey({ withoutTurn: false });
  return [...new Map(Array.from(openings(game, options), ({ state }) => [keyOf(state), state])).values()];
}

/** A game that is never won only has to end, if it has several players or is played for a score. */
function goalOf({ rules }: Game, { complete, routes }: Exploration): 'won' | 'ended' {
  const isForScore = complete && routes.ended && (rules.payoff || !routes.lost);
  return !routes.won && (rules.players || isForScore) ? 'ended' : 'won';
}

function nameOpening(state: State, openingOf: (seed: string) => State): string {
  const seed = SEEDS.find((seed) => sameJson(openingOf(seed), state));
  return seed ? `the seed ${seed}` : `the opening ${show(state, 400)}`;
}

function rollsNote({ route }: Route): string | false {
  const rolls = route.flatMap((move) => move.rolls);
  return rolls.length > 0 && `The route into the dead end needs these rolls, counted from 0: ${rolls.join(', ')}.`;
}

/** Says how far the search got, and what may have kept it from finishing. */
function searchNotes(found: Exploration): string[] {
  const { states, steps, complete } = found;
  const size = `It reached ${counted(states, 'state')} in ${counted(steps, 'step')}, trying each command with every roll of the dice. A route counts however much luck it needs.`;
  if (complete) return [size];
  const dice = 'Nearly all of those steps went on the many ways that dice can fall. Try smaller options.';
  return sentences(size, ...whyStopped(found), steps > 1000 * states && dice);
}

function sentences(...all: (string | false | undefined)[]): string[] {
  return all.filter((sentence) => typeof sentence === 'string');
}
