import * as fc from 'fast-check';
import { GameError, printable, shorten, show } from '../core/error';
import type { Game } from '../core/game';
import { hidesEvents } from '../core/players';
import type { Log } from '../log/types';
import { type Claims, holds } from '../search/claims';
import { createLaws, IS_PURE, IS_SHALLOW } from './laws/index';
import type { Law } from './laws/law';
import { type GeneratedRun, runs } from './runs';
import { logOf } from './script';
import { transcriptOf } from './transcript';
import type { CheckSettings } from './types';

/** The result of a check that passed. */
export interface CheckReport {
  /** Pass it as `seed` to repeat the check. */
  readonly seed: number;
  /** The number of games played. */
  readonly games: number;
  /** The number of steps in all games, including their openings. */
  readonly steps: number;
  /** The number of games that were won. */
  readonly won: number;
  /** The number of games that were lost. */
  readonly lost: number;
  /** The number of games that finished with the status `'ended'`. */
  readonly ended: number;
  /** The number of games that were compared with one that had other secrets. If it is 0, no leak could be found. */
  readonly secretsCompared: number;
  /** What the laws could not decide, in sentences. */
  readonly unsure: readonly string[];
  /** For each of `reaches`, the number of games in which it held. */
  readonly reached: Readonly<Record<string, number>>;
}

/** The error that `checkGame` throws. Its message has several lines, and includes a transcript of the game. */
export interface CheckFailure<G extends Game = Game> extends GameError {
  readonly code: 'check-failed';
  /** The name of the law, the invariant or the one of `reaches` that failed. */
  readonly claim: string;
  /** Pass it as `seed` to repeat the check. */
  readonly seed: number;
  /** The shrunk game, with rolls and no seed. It is absent if one of `reaches` never held, or if the set-up threw. */
  readonly log?: Log<G>;
}

const NO_TWINS =
  'No two games were found that differ only in a secret. Either no secret is left to chance, or an event gives it away.';

interface Check {
  readonly kind: 'law' | 'invariant' | 'claim';
  readonly name: string;
  readonly faultOf: Law;
}

interface Failure {
  readonly check: Check;
  readonly run: GeneratedRun;
  readonly fault: string;
  readonly thrown?: { readonly cause: unknown };
}

/**
 * Plays generated games, and checks the laws that every game must keep, then `invariants`, then `reaches`.
 * @param game - Any game. It is played with its `candidates`, or else its `commands`.
 * @param settings - The claims to check, and how to generate the games.
 * @returns Counts of what was played and reached.
 * @throws `CheckFailure`, with a shrunk game, if a law or a claim fails. A `GameError` with the code `invalid-argument`
 * or `invalid-options` means bad settings, and `invalid-game` means that there is no command to try.
 * @example
 * ```ts
 * import { checkGame } from 'wumpus-cauldron/testing';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const report = checkGame(wumpus, {
 *   invariants: { 'arrows never run below 0': ({ after }) => after.arrows >= 0 },
 *   numRuns: 10,
 * });
 * console.log(report.games); // => 10
 * ```
 */
export function checkGame<G extends Game>(game: G, settings: CheckSettings<NoInfer<G>> = {}): CheckReport {
  const games = runs(game, settings);
  const { invariants = {}, reaches = {}, numRuns, seed } = settings as CheckSettings<Game>;
  const reached = new Map(Object.keys(reaches).map((name) => [name, 0]));
  const tally = { games: 0, steps: 0, won: 0, lost: 0, ended: 0, secretsCompared: 0 };
  const unsure = new Set<string>();
  const laws = createLaws(
    game,
    () => tally.secretsCompared++,
    (why) => unsure.add(why),
  );
  const checks = listChecks(laws, invariants, reaches, (name) => reached.set(name, (reached.get(name) ?? 0) + 1));
  let failure: Failure | undefined;

  function passes(run: GeneratedRun): boolean {
    // While shrinking, only the check that failed is made, so that the smaller game shows the same fault.
    if (failure && run.crash && !failure.run.crash) return true;
    const found = firstFailure(failure ? [failure.check] : checks, run);
    failure = found ?? failure;
    const status = run.steps.at(-1)?.after.status;
    if (status === 'won' || status === 'lost' || status === 'ended') tally[status]++;
    tally.games++;
    tally.steps += run.steps.length;
    return !found;
  }

  const details = fc.check(fc.property(games, passes), {
    ...(numRuns !== undefined && { numRuns }),
    ...(seed !== undefined && { seed }),
  });
  if (failure) throw brokenClaimError(game, failure, details.seed);
  // Settings given to fast-check itself, such as a time limit, can fail a run too.
  if (details.failed)
    throw new GameError('invalid-argument', `fast-check gave up: ${fc.defaultReportMessage(details)}`);
  const missed = [...reached.keys()].filter((name) => reached.get(name) === 0);
  if (missed.length > 0) throw unreachedError(game, missed, tally.games, details.seed);
  if (hidesEvents(game) && tally.secretsCompared === 0) unsure.add(NO_TWINS);
  return { seed: details.seed, ...tally, unsure: [...unsure], reached: Object.fromEntries(reached) };
}

function listChecks(
  laws: Readonly<Record<string, Law>>,
  invariants: Claims<Game>,
  reaches: Claims<Game>,
  onReach: (name: string) => void,
): Check[] {
  const checks = Object.entries(laws).map(([name, faultOf]): Check => ({ kind: 'law', name, faultOf }));
  for (const [name, claim] of Object.entries(invariants)) {
    const faultOf: Law = ({ steps }) => (steps.every((step) => holds(claim, step)) ? undefined : '');
    checks.push({ kind: 'invariant', name, faultOf });
  }
  for (const [name, claim] of Object.entries(reaches)) {
    // On a single game, such a claim can fail only by throwing.
    const faultOf: Law = ({ steps }) => {
      if (steps.some((step) => holds(claim, step))) onReach(name);
      return undefined;
    };
    checks.push({ kind: 'claim', name, faultOf });
  }
  return checks;
}

function firstFailure(checks: readonly Check[], run: GeneratedRun): Failure | undefined {
  for (const check of checks) {
    try {
      const fault = check.faultOf(run);
      if (fault !== undefined) return { check, run, fault };
    } catch (cause) {
      return { check, run, fault: cause instanceof Error ? cause.message : show(cause), thrown: { cause } };
    }
  }
  return undefined;
}

function brokenClaimError(game: Game, { check, run, fault, thrown }: Failure, seed: number): CheckFailure {
  const { length } = run.script.moves;
  const when = length === 0 ? 'at the opening' : `after ${length} command${length === 1 ? '' : 's'}`;
  const last = run.steps.at(-1);
  const parts = run.crash
    ? { before: last?.after }
    : { before: last?.before, events: last?.events, after: last?.after };
  // Impure rules may have changed the states of the run since they were made.
  const shown = check.name === IS_PURE || check.name === IS_SHALLOW ? [] : Object.entries(parts);
  const lines = [
    `${game.name} breaks the ${check.kind} "${check.name}" ${when}${fault && `: ${shorten(fault, 1000)}`}`,
    ...transcriptOf(game, run),
    ...shown.flatMap(([name, value]) => (value ? [`${name}: ${show(value, 1000)}`] : [])),
    `Repeat it with { seed: ${seed} }.${last ? ' To replay it, save formatLog(error.log).' : ''}`,
  ];
  return createFailure(lines, { claim: check.name, seed, ...(last && { log: logOf(game, run) }) }, thrown);
}

function unreachedError(game: Game, missed: readonly string[], games: number, seed: number): CheckFailure {
  const lines = [
    `the check of ${game.name} is vacuous: no step of ${games} games reaches "${missed.join('" or "')}"`,
    `Repeat it with { seed: ${seed} }. To go further, set options or progress, or raise numRuns or maxCommands.`,
  ];
  return createFailure(lines, { claim: missed[0] as string, seed });
}

function createFailure(
  lines: readonly string[],
  fields: Pick<CheckFailure<Game>, 'claim' | 'seed' | 'log'>,
  thrown?: Failure['thrown'],
): CheckFailure {
  const error = new GameError('check-failed', lines[0] as string, thrown);
  // A GameError escapes the line ends in its message, so the transcript goes in afterwards.
  const message = lines.map(printable).join('\n');
  const stack = error.stack?.replace(error.message, () => message);
  const { log, ...shown } = fields;
  // The log is not enumerable, or a test runner would print all of it below the transcript.
  if (log) Object.defineProperty(error, 'log', { value: log });
  return Object.assign(error, { message, stack }, shown) as CheckFailure;
}
