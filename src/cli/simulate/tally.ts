import type { AgentRun } from '../../agents/run-agent';
import type { AnyGame } from '../../core/game';

export type Causes = Readonly<Record<string, string>>;

/** One player's results. It holds only counts, so the tallies of two ranges of games can be added. */
export interface Tally {
  won: number;
  lost: number;
  timeout: number;
  error: number;
  /** Games that ended with neither a win nor a loss. A game with `causes` has none. */
  ended?: number;
  readonly causes?: Record<string, number>;
  /** The total over all games. */
  turns: number;
  /** The total over all games, if the game's view has a `score`. */
  score?: number;
}

/** A tally, with the figures that follow from it. */
export interface Summary extends Tally {
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
  readonly meanTurns: number;
  readonly meanScore?: number;
}

export function createTally(causes?: Causes): Tally {
  const details = causes
    ? { causes: Object.fromEntries(Object.keys(causes).map((cause) => [cause, 0])) }
    : { ended: 0 };
  return { won: 0, lost: 0, timeout: 0, error: 0, ...details, turns: 0 };
}

export function count(tally: Tally, { result, state, view }: AgentRun<AnyGame>): void {
  const { cause, score } = Object(view);
  tally[result] = (tally[result] ?? 0) + 1;
  tally.turns += state.turn;
  if (tally.causes && cause) (tally.causes[cause] as number)++;
  if (typeof score === 'number') tally.score = (tally.score ?? 0) + score;
}

export function summarise(tally: Tally, games: number): Summary {
  const { won, turns, score } = tally;
  const summary = { ...tally, winRate: won / games, interval: wilson(won, games), meanTurns: turns / games };
  return score === undefined ? summary : { ...summary, meanScore: score / games };
}

/** Wilson's 95% interval, which is accurate even for few games and at rates near 0 and 1. */
function wilson(wins: number, games: number): [number, number] {
  const z = 1.959964;
  const low = (hits: number): number =>
    hits === 0
      ? 0
      : (hits + (z * z) / 2 - z * Math.sqrt((hits * (games - hits)) / games + (z * z) / 4)) / (games + z * z);
  return [low(wins), 1 - low(games - wins)];
}

/** Writes a table with a column for each player. It leaves out the rows that the game does not have. */
export function tabulate(columns: Readonly<Record<string, Summary>>, labels: Causes = {}): string {
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const row = (label: string, cell: (summary: Summary) => string | number | undefined): string[] => [
    label,
    ...Object.values(columns).map((summary) => String(cell(summary) ?? '')),
  ];
  const rows = [
    ['', ...Object.keys(columns)],
    row('win rate', ({ winRate }) => percent(winRate)),
    row('95% interval', ({ interval }) => interval.map(percent).join(' to ')),
    row('won', ({ won }) => won),
    row('lost', ({ lost, causes }) => (causes ? undefined : lost)),
    row('ended', ({ ended }) => ended),
    ...Object.entries(labels).map(([cause, label]) => row(label, ({ causes }) => causes?.[cause])),
    row('timed out', ({ timeout }) => timeout),
    row('errors', ({ error }) => error),
    row('mean turns', ({ meanTurns }) => meanTurns.toFixed(1)),
    row('mean score', ({ meanScore }) => meanScore?.toFixed(1)),
  ];
  return rows
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => `${cells.map((cell, i) => (i === 0 ? cell.padEnd(15) : cell.padStart(19))).join('')}\n`)
    .join('');
}
