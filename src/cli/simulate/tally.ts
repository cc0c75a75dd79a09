import type { AgentRun } from '../../agents/run-agent';
import type { Wumpus } from '../../wumpus/game';

/** Counts only, so that the tallies of two ranges of seeds can be added. */
export interface Tally {
  won: number;
  lost: number;
  timeout: number;
  error: number;
  readonly causes: { pit: number; wumpus: number; arrows: number };
  /** Over all games. */
  turns: number;
}

export function createTally(): Tally {
  return { won: 0, lost: 0, timeout: 0, error: 0, causes: { pit: 0, wumpus: 0, arrows: 0 }, turns: 0 };
}

export function count(tally: Tally, { result, state, view }: AgentRun<Wumpus>): void {
  tally[result]++;
  if (view.cause) tally.causes[view.cause]++;
  tally.turns += state.turn;
}

/** The counts, with the figures that follow from them. */
export function summarise(tally: Tally, games: number): Summary {
  return { ...tally, winRate: tally.won / games, interval: wilson(tally.won, games), meanTurns: tally.turns / games };
}

export interface Summary extends Tally {
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
  readonly meanTurns: number;
}

/** Wilson's 95% interval, which stays honest for few games and at rates near 0 and 1. */
function wilson(wins: number, games: number): [number, number] {
  const z = 1.959964;
  const low = (hits: number): number =>
    hits === 0
      ? 0
      : (hits + (z * z) / 2 - z * Math.sqrt((hits * (games - hits)) / games + (z * z) / 4)) / (games + z * z);
  return [low(wins), 1 - low(games - wins)];
}

/** A table with a column for each player. */
export function tabulate(columns: Readonly<Record<string, Summary>>): string {
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const row = (label: string, cell: (summary: Summary) => string | number): string[] => [
    label,
    ...Object.values(columns).map((summary) => String(cell(summary))),
  ];
  const rows = [
    ['', ...Object.keys(columns)],
    row('win rate', ({ winRate }) => percent(winRate)),
    row('95% interval', ({ interval }) => interval.map(percent).join(' to ')),
    row('won', ({ won }) => won),
    row('fell into a pit', ({ causes }) => causes.pit),
    row('eaten', ({ causes }) => causes.wumpus),
    row('out of arrows', ({ causes }) => causes.arrows),
    row('timed out', ({ timeout }) => timeout),
    row('errors', ({ error }) => error),
    row('mean turns', ({ meanTurns }) => meanTurns.toFixed(1)),
  ];
  return rows
    .map((cells) => `${cells.map((cell, i) => (i === 0 ? cell.padEnd(15) : cell.padStart(19))).join('')}\n`)
    .join('');
}
