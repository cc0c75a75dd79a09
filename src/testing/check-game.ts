import * as fc from 'fast-check';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { holds } from '../search/claims';
import { checkKitSettings } from '../search/settings';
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
 * or `invalid-options` means bad settings or that fast-check's global time limit was reached, and `invalid-game` means that there is no command to try.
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
  const { numRuns, seed, timeLimit } = withGlobalSettings(settings as CheckSettings);
  const { reaches = {} } = settings;
  const reached = new Map(Object.keys(reaches).map((name) => [name, 0]));
  const tally = { games: 0, steps: 0, won: 0, lost: 0, ended: 0 };
  const findings: Findings = { secretsCompared: 0, seenBy: new Map(), unsure: new Set() };
  const checks = listChecks(game, settings as CheckSettings, findings, reached);
  const random = xorshift128plus(seed);

  // This does not use fast-check's runner, which is asynchronous in version 5, and which can skip runs and still pass.
  for (const began = Date.now(); tally.games < numRuns; tally.games++) {
    if (Date.now() - began >= timeLimit) {
      const fault = `fast-check's global time limit of ${timeLimit} ms cut the check short after ${tally.games} of ${numRuns} games`;
      throw new GameError('invalid-argument', `${fault}: raise it, or lower numRuns`);
    }
    random.jump();
    // As in a property, extreme options are favoured less as the games go on.
    const generated = games.generate(new fc.Random(random), 2 + Math.floor(Math.log10(tally.games + 1)));
    const failure = firstFailure(checks, generated.value);
    if (failure) throw brokenClaimError(game, shrink(games, generated, failure), seed);
    const { steps } = generated.value;
    const status = steps.at(-1)?.after.status;
    if (status === 'won' || status === 'lost' || status === 'ended') tally[status]++;
    tally.steps += steps.length;
  }
  for (const check of checks) {
    const fault = check.faultOf.conclude?.();
    if (fault !== undefined) throw brokenOverallError(game, check, fault, seed);
  }
  const missed = [...reached.keys()].filter((name) => reached.get(name) === 0);
  if (missed.length > 0) throw unreachedError(game, missed, tally.games, seed);
  return {
    seed,
    ...tally,
    secretsCompared: findings.secretsCompared,
    seenBy: Object.fromEntries(findings.seenBy),
    unsure: [...findings.unsure],
    reached: Object.fromEntries(reached),
  };
}

function withGlobalSettings(settings: CheckSettings): { numRuns: number; seed: number; timeLimit: number } {
  const global = fc.readConfigureGlobal();
  const { numRuns = global.numRuns ?? 100, seed = global.seed ?? Math.floor(Math.random() * 2 ** 31) } = settings;
  checkKitSettings({ numRuns });
  const timeLimit = Math.min(global.interruptAfterTimeLimit ?? Infinity, global.skipAllAfterTimeLimit ?? Infinity);
  return { numRuns, seed, timeLimit };
}

/** Only the check that failed is made, so that the smaller game shows the same fault. */
function shrink(games: fc.Arbitrary<GeneratedRun>, generated: fc.Value<GeneratedRun>, first: Failure): Failure {
  let failure = first;
  const failingPart = ({ value, context }: typeof generated): typeof generated | undefined => {
    for (const smaller of games.shrink(value, context)) {
      const found = smaller.value.crash && !value.crash ? undefined : firstFailure([first.check], smaller.value);
      failure = found ?? failure;
      if (found) return smaller;
    }
    return undefined;
  };
  for (let next = failingPart(generated); next; ) next = failingPart(next);
  return failure;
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
