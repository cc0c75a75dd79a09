import type { Game } from '../../core/game';
import { wumpus } from '../../wumpus/game';
import { add, emptySample, type Interval, student, wilson } from './intervals';
import type { Outcome } from './trial';

/**
 * The results of one agent, or of one seat. The counts and totals of two ranges of games can be added. A total or a mean
 * is over the finished games, and a mean is `null` if more than one game in a hundred did not finish. An interval is one of
 * 95% confidence. A mean has none if all games gave the same value.
 */
export interface Summary {
  /** The number of games that were won. A game of several players usually has neither this nor `lost`. */
  readonly won?: number;
  readonly lost?: number;
  /** The number of games with the status `'ended'`, which the hunt does not have. */
  readonly ended?: number;
  readonly timeout: number;
  /** The number of games in which this agent, or the one in this seat, threw, cheated or gave no command. */
  readonly error: number;
  /** In the hunt, the number of games that were lost in each way. */
  readonly causes?: Readonly<Record<string, number>>;
  readonly turns: number;
  readonly meanTurns: number | null;
  readonly winRate?: number | null;
  /** Wilson's interval for `winRate`. */
  readonly interval?: Interval | undefined;
  /** The total of the view's `score`, if it has one. */
  readonly score?: number;
  readonly meanScore?: number | null;
  readonly scoreInterval?: Interval | undefined;
  /** The total of the rule `payoff`, if there is one. An agent in several seats gets their mean in each game. */
  readonly payoff?: number;
  readonly meanPayoff?: number | null;
  readonly payoffInterval?: Interval | undefined;
}

/** Keeps the counts for a `Summary`, in a size that does not grow with the number of games. */
export interface Column {
  /** Counts a game, with the seats that are this column's. */
  count(outcome: Outcome, seats: readonly number[]): void;
  summarise(): Summary;
}

/** Whether enough games finished for their means to stand for all. */
export function isEnough(finished: number, games: number): boolean {
  return finished > 0 && 100 * (games - finished) <= games;
}

export function createColumn(game: Game): Column {
  const { players, payoff } = game.rules;
  const causes: Record<string, number> | undefined = game === wumpus ? { pit: 0, wumpus: 0, arrows: 0 } : undefined;
  const results: { timeout: number; error: number } & { [Result in Outcome['result']]?: number } = {
    ...(!players && { won: 0, lost: 0 }),
    timeout: 0,
    error: 0,
    ...(!causes && { ended: 0 }),
  };
  const [scores, payoffs] = [emptySample(), emptySample()];
  let [games, finished, turns, hasScore] = [0, 0, 0, false];

  function count(outcome: Outcome, seats: readonly number[]): void {
    const { result, fault, cause, score, payoffs: paid } = outcome;
    games++;
    if (!fault || seats.includes(fault.seat)) results[result] = (results[result] ?? 0) + 1;
    hasScore ||= score !== undefined;
    if (!outcome.isFinished) return;
    finished++;
    turns += outcome.turns;
    if (causes && cause) (causes[cause] as number)++;
    add(scores, score ?? 0);
    // The seats of one game are not independent, so they give one value between them.
    if (paid) add(payoffs, seats.reduce((sum, seat) => sum + (paid[seat] as number), 0) / seats.length);
  }

  function summarise(): Summary {
    const { won } = results;
    const hasMeans = isEnough(finished, games);
    const mean = (total: number): number | null => (hasMeans ? total / finished : null);
    return {
      ...results,
      ...(causes && { causes }),
      turns,
      ...(won !== undefined && { winRate: mean(won), interval: hasMeans ? wilson(won, finished) : undefined }),
      meanTurns: mean(turns),
      ...(hasScore && {
        score: scores.total,
        meanScore: mean(scores.total),
        scoreInterval: hasMeans ? student(scores) : undefined,
      }),
      ...(payoff && {
        payoff: payoffs.total,
        meanPayoff: mean(payoffs.total),
        payoffInterval: hasMeans ? student(payoffs) : undefined,
      }),
    };
  }
  return { count, summarise };
}
