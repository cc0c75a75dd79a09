import type { AgentRun } from '../../agents/run-agent';
import type { Game } from '../../core/game';
import { add, type Interval, type Sample, student, wilson } from './intervals';

export type Causes = Readonly<Record<string, string>>;

/** One agent's results. Its size does not grow with the number of games. */
export interface Tally {
  /** The number of games with each result. The hunt has no `ended`, and a game of several players no `won` or `lost`. */
  readonly results: { [Result in AgentRun<Game>['result']]?: number };
  readonly causes: Record<string, number> | undefined;
  turns: number;
  hasScore: boolean;
  readonly scores: Sample;
  readonly payoffs: Sample;
}

/** What is reported of an agent. `turns`, `score` and `payoff` are totals, so two ranges of games can be added. */
export type Summary = Tally['results'] &
  Pick<Tally, 'causes' | 'turns'> & {
    readonly [Figure in 'winRate' | 'meanTurns' | 'score' | 'meanScore' | 'payoff' | 'meanPayoff']?: number | undefined;
  } & { readonly [Figure in 'interval' | 'scoreInterval' | 'payoffInterval']?: Interval | undefined };

export function createTally({ rules }: Game, causes?: Causes): Tally {
  return {
    results: { ...(!rules.players && { won: 0, lost: 0 }), timeout: 0, error: 0, ...(!causes && { ended: 0 }) },
    causes: causes && Object.fromEntries(Object.keys(causes).map((cause) => [cause, 0])),
    turns: 0,
    hasScore: false,
    scores: { size: 0, total: 0, squares: 0 },
    payoffs: { size: 0, total: 0, squares: 0 },
  };
}

/** Counts a game in which the agent had these `seats`. An error counts only against the agent in the seat `toMove`. */
export function count(tally: Tally, run: AgentRun<Game>, seats: readonly number[], toMove: number): void {
  const { result, state, view, payoffs } = run;
  const { cause, score } = Object(view);
  if (result !== 'error' || seats.includes(toMove)) tally.results[result] = (tally.results[result] ?? 0) + 1;
  tally.turns += state.turn;
  if (tally.causes && cause) (tally.causes[cause] as number)++;
  // With several players, the view is an onlooker's, so its score is no one agent's.
  tally.hasScore ||= typeof score === 'number' && (payoffs?.length ?? 1) === 1;
  add(tally.scores, typeof score === 'number' ? score : 0);
  // The seats of one game are not independent, so they give one value between them.
  if (payoffs) add(tally.payoffs, seats.reduce((sum, seat) => sum + (payoffs[seat] as number), 0) / seats.length);
}

export function summarise({ results, causes, turns, hasScore, scores, payoffs }: Tally, games: number): Summary {
  const { won } = results;
  return {
    ...results,
    causes,
    turns,
    ...(won !== undefined && { winRate: won / games, interval: wilson(won, games) }),
    meanTurns: turns / games,
    ...(hasScore && { score: scores.total, meanScore: scores.total / games, scoreInterval: student(scores) }),
    ...(payoffs.size > 0 && {
      payoff: payoffs.total,
      meanPayoff: payoffs.total / games,
      payoffInterval: student(payoffs),
    }),
  };
}

/** Writes a table with a column for each agent. It leaves out the rows that the game does not have. */
export function tabulate(columns: Readonly<Record<string, Summary>>, labels: Causes = {}): string {
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const row = (label: string, cell: (summary: Summary) => string | number | undefined): string[] => [
    label,
    ...Object.values(columns).map((summary) => String(cell(summary) ?? '')),
  ];
  const rows = [
    ['', ...Object.keys(columns)],
    row('win rate', ({ winRate }) => (winRate === undefined ? undefined : percent(winRate))),
    row('95% interval', ({ interval }) => interval?.map(percent).join(' to ')),
    row('won', ({ won }) => won),
    row('lost', ({ lost, causes }) => (causes ? undefined : lost)),
    row('ended', ({ ended }) => ended),
    ...Object.entries(labels).map(([cause, label]) => row(label, ({ causes }) => causes?.[cause])),
    row('timed out', ({ timeout }) => timeout),
    row('errors', ({ error }) => error),
    row('mean turns', ({ meanTurns }) => meanTurns?.toFixed(1)),
    row('mean score', ({ meanScore }) => meanScore?.toFixed(1)),
    row('95% interval', ({ scoreInterval }) => scoreInterval?.map((end) => end.toFixed(1)).join(' to ')),
    row('mean payoff', ({ meanPayoff }) => meanPayoff?.toFixed(3)),
    row('95% interval', ({ payoffInterval }) => payoffInterval?.map((end) => end.toFixed(3)).join(' to ')),
  ];
  return rows
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => `${cells.map((cell, i) => (i === 0 ? cell.padEnd(15) : ` ${cell.padStart(18)}`)).join('')}\n`)
    .join('');
}
