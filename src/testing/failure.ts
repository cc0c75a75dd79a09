import { GameError, printable, shorten, show } from '../core/error';
import type { Game } from '../core/game';
import type { Log } from '../log/types';
import { IS_PURE, IS_SHALLOW } from './laws/index';
import type { Law } from './laws/law';
import type { GeneratedRun } from './runs';
import { logOf } from './script';
import { transcriptOf } from './transcript';

/** The error that `checkGame` throws. Its message has several lines, and includes a transcript of the game. */
export interface CheckFailure<G extends Game = Game> extends GameError {
  readonly code: 'check-failed';
  /** The name of the law or the claim that failed. */
  readonly claim: string;
  /** Pass it as `seed` to repeat the check. */
  readonly seed: number;
  /** The shrunk game, with rolls and no seed. It is absent if no one game is at fault, or if the set-up threw. */
  readonly log?: Log<G>;
}

export interface Check {
  readonly kind: 'law' | 'invariant' | 'hidden claim' | 'claim';
  readonly name: string;
  readonly faultOf: Law;
}

export interface Failure {
  readonly check: Check;
  readonly run: GeneratedRun;
  readonly fault: string;
  readonly thrown?: { readonly cause: unknown };
}

export function brokenClaimError(game: Game, { check, run, fault, thrown }: Failure, seed: number): CheckFailure {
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

export function brokenOverallError(game: Game, { kind, name }: Check, fault: string, seed: number): CheckFailure {
  const lines = [`${game.name} breaks the ${kind} "${name}": ${fault}`, `Repeat it with { seed: ${seed} }.`];
  return createFailure(lines, { claim: name, seed });
}

export function unreachedError(game: Game, missed: readonly string[], games: number, seed: number): CheckFailure {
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
