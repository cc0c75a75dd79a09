import * as fc from 'fast-check';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { holds } from '../search/claims';
import { brokenClaimError, brokenOverallError, type Check, type Failure, unreachedError } from './failure';
import { createHiddenLaw } from './laws/hidden';
import { createLaws } from './laws/index';
import type { Findings, Law, Viewers } from './laws/law';
import { type GeneratedRun, runs } from './runs';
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
  /** The number of games that were compared with one that looked the same to a player, and had other secrets. */
  readonly secretsCompared: number;
  /** Who saw each type of event that occurred. `'everybody'` includes onlookers, and a mixed type is `'some players'`. */
  readonly seenBy: Readonly<Record<string, Viewers>>;
  /** What the laws could not decide, in sentences. */
  readonly unsure: readonly string[];
  /** For each of `reaches`, the number of games in which it held. */
  readonly reached: Readonly<Record<string, number>>;
}

/**
 * Plays generated games, and checks the laws that every game must keep, then `invariants`, `hidden` and `reaches`.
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
  const { numRuns, seed, reaches = {} } = settings;
  const reached = new Map(Object.keys(reaches).map((name) => [name, 0]));
  const tally = { games: 0, steps: 0, won: 0, lost: 0, ended: 0 };
  const findings: Findings = { secretsCompared: 0, seenBy: new Map(), unsure: new Set() };
  const checks = listChecks(game, settings as CheckSettings, findings, reached);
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
  for (const check of checks) {
    const fault = check.faultOf.conclude?.();
    if (fault !== undefined) throw brokenOverallError(game, check, fault, details.seed);
  }
  const missed = [...reached.keys()].filter((name) => reached.get(name) === 0);
  if (missed.length > 0) throw unreachedError(game, missed, tally.games, details.seed);
  return {
    seed: details.seed,
    ...tally,
    secretsCompared: findings.secretsCompared,
    seenBy: Object.fromEntries(findings.seenBy),
    unsure: [...findings.unsure],
    reached: Object.fromEntries(reached),
  };
}

function listChecks(game: Game, settings: CheckSettings, findings: Findings, reached: Map<string, number>): Check[] {
  const { invariants = {}, hidden = {}, reaches = {}, secretsDeducible = false } = settings;
  const laws = createLaws(game, secretsDeducible, findings);
  const checks = Object.entries(laws).map(([name, faultOf]): Check => ({ kind: 'law', name, faultOf }));
  for (const [name, claim] of Object.entries(invariants)) {
    const faultOf: Law = ({ steps }) => (steps.every((step) => holds(claim, step)) ? undefined : '');
    checks.push({ kind: 'invariant', name, faultOf });
  }
  for (const [name, claim] of Object.entries(hidden)) {
    checks.push({ kind: 'hidden claim', name, faultOf: createHiddenLaw(game, name, claim, findings) });
  }
  for (const [name, claim] of Object.entries(reaches)) {
    // On a single game, such a claim can fail only by throwing.
    const faultOf: Law = ({ steps }) => {
      if (steps.some((step) => holds(claim, step))) reached.set(name, (reached.get(name) ?? 0) + 1);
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
