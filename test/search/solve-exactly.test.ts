// Compares `solve` with exact fractions. Some policy that looks only at the state is a best one, so each is tried.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve, weighted } from '../../src';
import { errorOf } from '../error-of';
import { machine, opening } from './games';

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
const fraction = (top, bottom = 1n) =>
  [top, bottom].map((part) => part / (gcd(top, bottom) * (bottom < 0n ? -1n : 1n)));
const minus = ([a, b], [c, d]) => fraction(a * d - c * b, b * d);
const times = ([a, b], [c, d]) => fraction(a * c, b * d);
const over = ([a, b], [c, d]) => fraction(a * d, b * c);
const isAbove = (x, y) => minus(x, y)[0] > 0n;
function exactly(number) {
  let scale = 1n;
  for (; !Number.isInteger(number); number *= 2) scale *= 2n;
  return fraction(BigInt(number), scale);
}

// The places from 0 to 3 are in play, and the rest end the game. A move is a list of [place, weight], or is 'look'.
const ROOMS = [0, 1, 2, 3];
const link = fc.tuple(fc.nat(6), fc.constantFrom(1, 1, 2, 3, 7, 100));
const walk = fc.tuple(fc.tuple(fc.nat(3), fc.constant(1)));
const move = fc.oneof(fc.constant('look'), walk, ...Array(3).fill(fc.array(link, { minLength: 1, maxLength: 3 })));
const games = fc.record({
  rooms: fc.array(fc.array(move, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 4 }),
  payoffs: fc.tuple(fc.constantFrom(0, 0, 0.1, -1), fc.constant(1), fc.constantFrom(0, 3, 1 / 3)),
});

function build({ rooms, payoffs }, rules = {}) {
  const play = (links) => (dice) => {
    if (links === 'look') return undefined;
    const [at] =
      links[
        weighted(
          links.map(([, weight]) => weight),
          dice,
        )
      ];
    return { at, status: at in ROOMS ? 'playing' : 'ended' };
  };
  return machine({ at: 0 }, ({ at }) => rooms[at].map(play), {
    names: [...'012'],
    payoff: ({ at }) => payoffs[at - 4],
    ...rules,
  });
}

function reachable(from, movesAt) {
  const places = new Set([from]);
  for (const at of places)
    for (const links of movesAt(at) ?? []) if (links !== 'look') for (const [to] of links) places.add(to);
  return [...places];
}
const canEnd = (policy, room) => reachable(room, (at) => policy[at] && [policy[at]]).some((at) => !(at in ROOMS));

/** Returns the value of each room under a policy, by Gauss-Jordan elimination. */
function evaluate(policy, payoffs) {
  const rows = ROOMS.map((room) => {
    const row = [0, 1, 2, 3, 4].map((column) => exactly(Number(column === room)));
    if (!canEnd(policy, room)) return row;
    const total = exactly(policy[room].reduce((sum, [, weight]) => sum + weight, 0));
    for (const [to, weight] of policy[room]) {
      const [column, factor] = to in ROOMS ? [to, 1] : [4, -payoffs[to - 4]];
      row[column] = minus(row[column], times(over(exactly(weight), total), exactly(factor)));
    }
    return row;
  });
  for (const i of ROOMS) {
    rows[i] = rows[i].map((cell, _, row) => over(cell, row[i]));
    for (const j of ROOMS) if (j !== i) rows[j] = rows[j].map((cell, k, row) => minus(cell, times(row[i], rows[i][k])));
  }
  return rows.map((row) => row[4]);
}

test('on generated games each value is within its error, and following bestAt earns it', () => {
  const seen = { refused: 0, endless: 0, negative: 0, fractional: 0, trapped: 0 };
  for (const { rooms, payoffs } of fc.sample(games, { seed: 1, numRuns: Number(process.env.RUNS ?? 400) })) {
    const game = build({ rooms, payoffs });
    const choices = rooms.map((moves) =>
      moves.some((m) => m !== 'look') ? moves.filter((m) => m !== 'look') : ['look'],
    );
    const policies = choices.reduce((all, moves) => all.flatMap((policy) => moves.map((m) => [...policy, m])), [[]]);
    const places = reachable(0, (at) => rooms[at]);
    const inPlay = places.filter((at) => at in ROOMS);
    const isEndless = policies.some((policy) => inPlay.some((room) => !canEnd(policy, room)));
    const isNegative = places.some((at) => payoffs[at - 4] < 0);
    if (isEndless && isNegative) {
      expect(errorOf(() => solve(game, opening(game))).message).toContain('maxTurns');
      seen.refused++;
      continue;
    }

    const { value, error, exact, valueAt, bestAt } = solve(game, opening(game));
    const stateAt = (at) => ({ ...opening(game), at });
    expect([exact, error < 1e-9, value]).toEqual([true, true, valueAt(stateAt(0))]);
    const values = policies.map((policy) => evaluate(policy, payoffs));
    const earned = evaluate(
      ROOMS.map((at) => rooms[at][bestAt(stateAt(at))?.type ?? 0]),
      payoffs,
    );
    for (const room of inPlay) {
      const truth = values.map((list) => list[room]).reduce((a, b) => (isAbove(a, b) ? a : b));
      const found = exactly(valueAt(stateAt(room)));
      for (const [a, b] of [
        [found, truth],
        [truth, found],
        [found, earned[room]],
      ]) {
        expect(isAbove(minus(a, b), exactly(error)), JSON.stringify({ rooms, payoffs, room })).toBe(false);
      }
    }
    seen.endless += Number(isEndless && value > 0);
    seen.negative += Number(value < 0);
    seen.fractional += Number(error > 0);
    seen.trapped += Number(value > 0 && inPlay.some((room) => policies.every((policy) => !canEnd(policy, room))));
  }
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(4);
});

test('with two players the bounds are true, and where they meet bestAt holds off any reply', () => {
  const seen = { solved: 0, couldBeEndless: 0, unsolved: 0 };
  const owners = [0, 1, 0, 1];
  for (const { rooms, payoffs } of fc.sample(games, { seed: 2, numRuns: Number(process.env.RUNS ?? 200) })) {
    const players = { count: 2, toMove: ({ at }) => owners[at] };
    const game = build({ rooms, payoffs }, { players, payoff: ({ at }, player) => (1 - 2 * player) * payoffs[at - 4] });
    const { value, bounds, bestAt } = solve(game, opening(game));
    const choices = rooms.map((moves) =>
      moves.some((m) => m !== 'look') ? moves.filter((m) => m !== 'look') : ['look'],
    );
    const plansOf = (player) => choices[player].flatMap((a) => choices[player + 2].map((b) => [a, b]));
    const policyOf = ([a, c], [b, d]) => [a, b, c, d];
    const worth = (first, second) => evaluate(policyOf(first, second), payoffs)[0];
    const least = (list) => list.reduce((a, b) => (isAbove(a, b) ? b : a));
    const most = (list) => list.reduce((a, b) => (isAbove(a, b) ? a : b));
    const [lower, upper] = bounds.map(exactly);
    const sureOf = (first) => least(plansOf(1).map((second) => worth(first, second)));
    const truth = most(plansOf(0).map(sureOf));
    const plan = JSON.stringify({ rooms, payoffs });
    expect([isAbove(lower, truth), isAbove(truth, upper)], plan).toEqual([false, false]);
    seen.unsolved += Number(value === undefined);
    const best = ROOMS.map((at) => rooms[at][bestAt({ ...opening(game), at })?.type]);
    if (best.includes(undefined)) continue;

    expect(isAbove(lower, sureOf([best[0], best[2]])), plan).toBe(false);
    expect(isAbove(most(plansOf(0).map((first) => worth(first, [best[1], best[3]]))), upper), plan).toBe(false);
    seen.solved++;
    seen.couldBeEndless += Number(plansOf(0).some((a) => plansOf(1).some((b) => !canEnd(policyOf(a, b), 0))));
  }
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(2);
});
