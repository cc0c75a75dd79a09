import type { Interval } from '../../agents/simulate/intervals';
import type { Summary } from '../../agents/simulate/summary';
import type { Simulation } from '../../agents/simulate/tally';

type Cell = string | number | undefined;
type Format = (value: number) => string;

const causes = { pit: 'fell into a pit', wumpus: 'eaten', arrows: 'out of arrows' };

const percent: Format = (rate) => `${(100 * rate).toFixed(1)}%`;
// Adding zero turns a rounded -0 into 0.
const fixed =
  (digits: number): Format =>
  (value) =>
    (Number(value.toFixed(digits)) + 0).toFixed(digits);
const rounded: Format = (value) => (Math.abs(value) < 1000 ? value.toPrecision(4) : value.toFixed(0));
const mean = (value: number | null | undefined, format: Format): Cell =>
  value === null ? 'unknown' : value === undefined ? undefined : format(value);
const between = (interval: Interval | undefined, format: Format): Cell => interval?.map(format).join(' to ');

/** Writes a simulation as lines: a table with a column for each agent, and then those of the seats and the measures. */
export function reportOf(
  { games, finished, agents, seats, length, measures }: Simulation,
  names: readonly string[],
): string[] {
  const whose = seats.length === 1 && agents.length > 1 ? ` of ${names[0]}` : '';
  const measured = Object.entries(measures);
  const tables = [
    [['', ...names], ...resultRows(agents), ...payoffRows(agents)],
    seats.length > 1 ? [['', ...seats.map((_, seat) => `player ${seat}`)], ...payoffRows(seats)] : [],
    [
      [`measure${whose}`, 'mean', '95% interval'],
      ...measured.map(([name, each]) => [name, mean(each.mean, rounded), between(each.interval, rounded)]),
    ],
  ].map((rows) => rows.filter((cells) => cells.slice(1).some((cell) => cell !== undefined)));
  const width = Math.max(
    15,
    ...tables.flatMap((rows) => (rows.length > 1 ? rows.map(([label]) => `${label}`.length) : [])),
  );
  const line = ([label, ...cells]: Cell[]): string =>
    `${String(label).padEnd(width)}${cells.map((cell) => ` ${String(cell ?? '').padStart(18)}`).join('')}`.trimEnd();
  const ending =
    length.median === null
      ? `Only ${finished} of ${games} games${whose} finished, too few for a mean.`
      : `Half the games${whose} took at most ${length.median} turns, and nine in ten at most ${length.p90}.`;
  const advice = length.median === null && seats.length > 1 && agents[0]?.timeout ? ' Raise --max-commands.' : '';
  return [...tables.flatMap((rows) => (rows.length > 1 ? [...rows.map(line), ''] : [])), ending + advice];
}

function rowsOf(columns: readonly Summary[], cells: readonly [string, (summary: Summary) => Cell][]): Cell[][] {
  return cells.map(([label, cell]) => [label, ...columns.map(cell)]);
}

function resultRows(columns: readonly Summary[]): Cell[][] {
  return rowsOf(columns, [
    ['win rate', ({ winRate }) => mean(winRate, percent)],
    ['95% interval', ({ interval }) => between(interval, percent)],
    ['won', ({ won }) => won],
    ['lost', (summary) => (summary.causes ? undefined : summary.lost)],
    ['ended', ({ ended }) => ended],
    ...Object.entries(causes).map(([cause, label]): [string, (summary: Summary) => Cell] => [
      label,
      (summary) => summary.causes?.[cause],
    ]),
    ['timed out', ({ timeout }) => timeout],
    ['errors', ({ error }) => error],
    ['mean turns', ({ meanTurns }) => mean(meanTurns, fixed(1))],
    ['mean score', ({ meanScore }) => mean(meanScore, fixed(1))],
    ['95% interval', ({ scoreInterval }) => between(scoreInterval, fixed(1))],
  ]);
}

function payoffRows(columns: readonly Summary[]): Cell[][] {
  return rowsOf(columns, [
    ['mean payoff', ({ meanPayoff }) => mean(meanPayoff, fixed(3))],
    ['95% interval', ({ payoffInterval }) => between(payoffInterval, fixed(3))],
  ]);
}
