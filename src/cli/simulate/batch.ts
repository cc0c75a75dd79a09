import type { Outcome } from '../../agents/simulate/trial';
import { shorten, show } from '../../core/error';
import { formatLog } from '../../log/format-log';
import { failureOf, USAGE } from '../failure';
import { placeOf } from '../place';
import type { Contest } from './contest';

/** The numbers of some games: `from` is included, and `to` is not. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A range that has been played, as plain data. An agent's error is its message. */
export interface Batch {
  readonly games: {
    readonly number: number;
    readonly outcomes: readonly Outcome[];
    readonly log: string | undefined;
  }[];
  readonly milliseconds: number;
  /** What stopped the game after the last of these, and so ends the run. */
  readonly failure: { readonly status: number; readonly message: string } | undefined;
}

/** Plays a range of games in this thread. */
export async function playBatch({ plan, trial, seedOf }: Contest, { from, to }: Range): Promise<Batch> {
  const start = performance.now();
  const games: Batch['games'] = [];
  async function playAll(): Promise<undefined> {
    for (let number = from; number < to; number++) {
      const { outcomes, log } = await trial.play(number, seedOf(number));
      const isKept = plan.keepsLogs && !firstAgentWon(outcomes[0] as Outcome);
      games.push({ number, outcomes: outcomes.map(asData), log: isKept ? formatLog(log) : undefined });
    }
  }
  const failure = await new Promise<Batch['failure']>((resolve) => {
    // The thread would otherwise end, with nothing left that could settle the promise.
    const stalled = (): void => settle({ status: USAGE, message: "the agent's promise never settled" });
    function settle(failure: Batch['failure']): void {
      process.off('beforeExit', stalled);
      resolve(failure && { status: failure.status, message: failure.message });
    }
    process.on('beforeExit', stalled);
    playAll().then(settle, (error) => settle(failureOf(error)));
  });
  return { games, milliseconds: performance.now() - start, failure };
}

/** A game of several players is won by a payoff above that of every other seat. */
function firstAgentWon({ result, seating, payoffs = [] }: Outcome): boolean {
  if (payoffs.length < 2) return result === 'won';
  const best = Math.max(...payoffs);
  const isShared = payoffs.indexOf(best) !== payoffs.lastIndexOf(best);
  return result === 'ended' && !isShared && seating[payoffs.indexOf(best)] === 0;
}

function asData(outcome: Outcome): Outcome {
  if (!outcome.fault) return outcome;
  const { seat, error } = outcome.fault;
  const message = error instanceof Error ? shorten(error.message) + placeOf(error) : `the agent threw ${show(error)}`;
  return { ...outcome, fault: { seat, error: message } };
}
