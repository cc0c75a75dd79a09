import { add, emptySample, type Interval, type Sample, student } from './intervals';
import { createColumn, isEnough, type Summary } from './summary';
import type { Outcome, Trial } from './trial';

/**
 * What `simulate` found. In a game for one player, each agent plays every seed, and all but `agents` is about the games of
 * the first. A mean or a length is `null` if more than one game in a hundred did not finish.
 */
export interface Simulation {
  readonly games: number;
  /** An agent's error leaves a game unfinished. So does a time-out, if there are several players. */
  readonly finished: number;
  readonly agents: readonly Summary[];
  /** The results of each player, whichever agent sat there. */
  readonly seats: readonly Summary[];
  /** In turns. Half the games were no longer than `median`, and nine in ten no longer than `p90`. */
  readonly length: { readonly mean: number | null; readonly median: number | null; readonly p90: number | null };
  /** For each name that `measure` returned, the mean over the games in which it did so. */
  readonly measures: Readonly<
    Record<string, { readonly mean: number | null; readonly interval: Interval | undefined }>
  >;
  /** The first error of an agent, if any: the game's seed, the agent's index, and what it threw. */
  readonly firstError?: { readonly seed: number; readonly agent: number; readonly error: unknown };
}

/** Counts outcomes. Sums of fractions depend on their order, so they must come in the order of their games. */
export interface Tally {
  count(outcomes: readonly Outcome[]): void;
  summarise(): Simulation;
}

export function createTally({ game, players, agents: entered }: Trial): Tally {
  const agents = Array.from({ length: entered }, () => createColumn(game));
  const seats = Array.from({ length: players }, () => createColumn(game));
  /** The number of games of each length. */
  const lengths = new Map<number, number>();
  const measures = new Map<string, Sample>();
  let [games, finished] = [0, 0];

  function count(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) {
      const own = agents.map((): number[] => []);
      outcome.seating.forEach((agent, seat) => void own[agent]?.push(seat));
      own.forEach((held, agent) => void (held.length > 0 && agents[agent]?.count(outcome, held)));
    }
    const first = outcomes[0] as Outcome;
    seats.forEach((column, seat) => void column.count(first, [seat]));
    games++;
    if (!first.isFinished) return;
    finished++;
    lengths.set(first.turns, (lengths.get(first.turns) ?? 0) + 1);
    for (const [name, value] of first.measured ? Object.entries(first.measured) : []) {
      if (value === undefined) continue;
      if (!measures.has(name)) measures.set(name, emptySample());
      add(measures.get(name) as Sample, value);
    }
  }

  /** Returns the least length that this many tenths of the games did not pass. */
  function lengthAt(tenths: number): number | null {
    let reached = 0;
    for (const [length, times] of isEnough(finished, games) ? [...lengths].sort(([a], [b]) => a - b) : []) {
      reached += times;
      if (10 * reached >= tenths * finished) return length;
    }
    return null;
  }

  function summarise(): Simulation {
    const bySeat = seats.map((column) => column.summarise());
    const meanOf = (sample: Sample): Simulation['measures'][string] =>
      isEnough(finished, games)
        ? { mean: sample.total / sample.size, interval: student(sample) }
        : { mean: null, interval: undefined };
    return {
      games,
      finished,
      agents: agents.map((column) => column.summarise()),
      seats: bySeat,
      length: { mean: (bySeat[0] as Summary).meanTurns, median: lengthAt(5), p90: lengthAt(9) },
      measures: Object.fromEntries(Array.from(measures, ([name, sample]) => [name, meanOf(sample)])),
    };
  }
  return { count, summarise };
}
