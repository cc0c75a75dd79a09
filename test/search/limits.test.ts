import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { explore, solve, solveGame } from '../../src';
import { machine, opening } from './games';

/** A counter, beside a large field of which each move changes one place. */
const counting = (last, field, change) =>
  machine({ count: 0, field }, ({ count, field }) => ({
    go: () => ({ count: count + 1, field: change(field, count), status: count + 1 === last ? 'won' : 'playing' }),
  }));

test.each([
  ['text', '.'.repeat(20_000), (text, at) => `${text.slice(0, at)}x${text.slice(at + 1)}`],
  ['list', Array(20_000).fill(0), (list, at) => list.with(at, 1)],
])('the keys of a long %s take memory only for what changed', (_, field, change) => {
  // Whole keys would take 20 MB at least.
  const game = counting(1000, field, change);
  expect(explore(game, opening(game), { maxBytes: 2e6 })).toMatchObject({ states: 1001, exact: true });
});

const stones = machine(
  { board: Array(361).fill(0) },
  ({ board }) => [0, 1, 2, 3, 4, 5, 6, 7].map((i) => () => ({ board: board.with(45 * i, board[45 * i] + 1) })),
  { secret: ['began'] },
);

test.each([
  ['explore', (settings) => explore(stones, opening(stones), settings)],
  ['solve', (settings) => solve(stones, opening(stones), { ...settings, seeSecrets: true })],
  ['solveGame', (settings) => solveGame(stones, settings)],
])('%s stops at maxBytes, and counts the states that wait', (_, search) => {
  const { complete, stoppedBy, states } = search({ maxBytes: 2e6 });
  expect([complete, stoppedBy]).toEqual([false, 'maxBytes']);
  expect([states > 300, states < 2000]).toEqual([true, true]);
});

test('under a small heap, the terminal stops and says so', () => {
  const line = ['--max-old-space-size=64', 'dist/cli.js', 'solve', '--game', 'examples/connect-four.js'];
  const { status, stdout } = spawnSync(process.execPath, line, { encoding: 'utf8' });
  expect([status, stdout]).toEqual([3, expect.stringMatching(/not known.*limit of \d+ MB of memory/s)]);
});
