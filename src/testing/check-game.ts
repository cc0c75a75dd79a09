import * as fc from 'fast-check';
import { GameError, printable, shorten, show } from '../core/error';
import type { AnyGame, Game } from '../core/game';
import type { Log } from '../log/types';
import { holds as ask, type Claims } from '../search/claims';
import { IS_PURE, type Law, laws } from './laws';
import { runs } from './runs';
import { logOf, type Run } from './script';
import { transcriptOf } from './transcript';
import type { CheckSettings } from './types';

/** What a check that passed has seen. */
export interface CheckReport {
  /** Repeats the run. */
  readonly seed: number;
  readonly games: number;
  /** In all the games, openings included. */
  readonly steps: number;
  readonly won: number;
  readonly lost: number;
  /** For each of `reaches`, the games in which it held. */
  readonly reached: Readonly<Record<string, number>>;
}

/** What `checkGame` throws. Its message has several lines, for the transcript. */
export interface CheckFailure<G extends AnyGame = Game> extends GameError {
  readonly code: 'check-failed';
  /** The name of the law, the invariant or the one of `reaches` that failed. */
  readonly claim: string;
  /** Repeats the run. */
  readonly seed: number;
  /** The shrunk game, with rolls and no seed. Absent if the check was vacuous, or if the set-up threw. */
  readonly log?: Log<G>;
}

interface Check {
  readonly kind: 'law' | 'invariant' | 'claim';
  readonly name: string;
  readonly faultOf: Law;
}

interface Failure {
  readonly check: Check;
  readonly run: Run;
  readonly fault: string;
  readonly thrown?: { readonly cause: unknown };
}

/** Checks the laws of every game, then `invariants` and `reaches`, on generated games. Throws a `CheckFailure`. */
export function checkGame<G extends AnyGame>(game: G, settings: CheckSettings<NoInfer<G>> = {}): CheckReport {
  const games = runs(game, settings);
  const { invariants = {}, reaches = {}, numRuns, seed } = settings as CheckSettings<AnyGame>;
  const reached = new Map(Object.keys(reaches).map((name) => [name, 0]));
  const checks = checksOf(invariants, reaches, (name) => reached.set(name, (reached.get(name) ?? 0) + 1));
  const tally = { games: 0, steps: 0, won: 0, lost: 0 };
  let failure: Failure | undefined;

  function passes(run: Run): boolean {
    // While shrinking only the check that failed is made, so that the game does not slide to another fault.
    if (failure && run.crash && !failure.run.crash) return true;
    const found = firstFailure(failure ? [failure.check] : checks, run, game);
    failure = found ?? failure;
    const status = run.steps.at(-1)?.after.status;
    if (status === 'won' || status === 'lost') tally[status]++;
    tally.games++;
    tally.steps += run.steps.length;
    return !found;
  }

  const details = fc.check(fc.property(games, passes), {
    ...(numRuns !== undefined && { numRuns }),
    ...(seed !== undefined && { seed }),
  });
  if (failure) throw refuted(game, failure, details.seed);
  // Settings given to fast-check itself, such as a time limit, can fail a run too.
  if (details.failed)
    throw new GameError('invalid-argument', `fast-check gave up: ${fc.defaultReportMessage(details)}`);
  const missed = [...reached.keys()].filter((name) => reached.get(name) === 0);
  if (missed.length > 0) throw vacuous(game, missed, tally.games, details.seed);
  return { seed: details.seed, ...tally, reached: Object.fromEntries(reached) };
}

function checksOf(invariants: Claims<AnyGame>, reaches: Claims<AnyGame>, onReach: (name: string) => void): Check[] {
  const checks = Object.entries(laws).map(([name, faultOf]): Check => ({ kind: 'law', name, faultOf }));
  for (const [name, holds] of Object.entries(invariants)) {
    const faultOf: Law = ({ steps }) => (steps.every((step) => ask(holds, step)) ? undefined : '');
    checks.push({ kind: 'invariant', name, faultOf });
  }
  for (const [name, holds] of Object.entries(reaches)) {
    // It can fail on one game only by throwing.
    const faultOf: Law = ({ steps }) => {
      if (steps.some((step) => ask(holds, step))) onReach(name);
      return undefined;
    };
    checks.push({ kind: 'claim', name, faultOf });
  }
  return checks;
}

function firstFailure(checks: readonly Check[], run: Run, game: AnyGame): Failure | undefined {
  for (const check of checks) {
    try {
      const fault = check.faultOf(run, game);
      if (fault !== undefined) return { check, run, fault };
    } catch (cause) {
      return { check, run, fault: cause instanceof Error ? cause.message : show(cause), thrown: { cause } };
    }
  }
  return undefined;
}

function refuted(game: AnyGame, { check, run, fault, thrown }: Failure, seed: number): CheckFailure {
  const { length } = run.script.moves;
  const when = length === 0 ? 'at the opening' : `after ${length} command${length === 1 ? '' : 's'}`;
  const last = run.steps.at(-1);
  const parts = run.crash
    ? { before: last?.after }
    : { before: last?.before, events: last?.events, after: last?.after };
  // Impure rules may have changed the states of the run since they were made.
  const shown = check.name === IS_PURE ? [] : Object.entries(parts);
  const lines = [
    `${game.name} breaks the ${check.kind} "${check.name}" ${when}${fault && `: ${shorten(fault, 1000)}`}`,
    ...transcriptOf(game, run),
    ...shown.flatMap(([name, value]) => (value ? [`${name}: ${show(value, 1000)}`] : [])),
    `Repeat it with { seed: ${seed} }.${last ? ' To replay it, save formatLog(error.log).' : ''}`,
  ];
  return createFailure(lines, { claim: check.name, seed, ...(last && { log: logOf(game, run) }) }, thrown);
}

function vacuous(game: AnyGame, missed: readonly string[], games: number, seed: number): CheckFailure {
  const lines = [
    `the check of ${game.name} is vacuous: no step of ${games} games reaches "${missed.join('" or "')}"`,
    `Repeat it with { seed: ${seed} }. To go further, set options or progress, or raise numRuns or maxCommands.`,
  ];
  return createFailure(lines, { claim: missed[0] as string, seed });
}

function createFailure(
  lines: readonly string[],
  fields: Pick<CheckFailure<AnyGame>, 'claim' | 'seed' | 'log'>,
  thrown?: Failure['thrown'],
): CheckFailure {
  const error = new GameError('check-failed', lines[0] as string, thrown);
  // A GameError escapes the line ends in its message, so the transcript goes in afterwards.
  const message = lines.map(printable).join('\n');
  const stack = error.stack?.replace(error.message, () => message);
  const { log, ...shown } = fields;
  // Hidden from the dump that a test runner makes of an error, which would bury the transcript.
  if (log) Object.defineProperty(error, 'log', { value: log });
  return Object.assign(error, { message, stack }, shown) as CheckFailure;
}
