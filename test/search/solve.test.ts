import { describe, expect, test } from 'vitest';
import { scripted, seeded, solve, weighted } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { craps, lost, machine, opening, ticTacToe, won } from './games';

const solved = (game, settings = {}) => solve(game, opening(game), settings);
const refusal = (game, settings = {}) => errorOf(() => solved(game, settings));
const ended = (score) => ({ status: 'ended', score });
const scored = { payoff: ({ score = 0 }) => score };

function expectValue({ value, error }, truth) {
  // The truth is itself rounded, by up to half an epsilon.
  expect(Math.abs(value - truth)).toBeLessThanOrEqual(error + Math.abs(truth) * Number.EPSILON);
  expect(error).toBeLessThan(1e-9);
}

describe('published values', () => {
  // The Handy Math Answer Book, "What are the odds when playing craps?"
  test('craps is won with a chance of 244/495', () => {
    expectValue(solved(craps), 244 / 495);
    expect(solved(craps)).toMatchObject({ exact: true, assumed: [] });
  });

  // OpenSpiel, open_spiel/python/examples/value_iteration.py, gives these three positions.
  test('tic-tac-toe is a draw', () => {
    const { value, error, valueAt } = solved(ticTacToe);
    const at = (board, mover) => valueAt({ ...opening(ticTacToe), board, mover });
    expect([value, error, at('.......10', 0), at('0..11.00.', 1)]).toEqual([0, 0, 1, -1]);
  });

  // The next two are Project Euler's problems 205 and 232, with the answers that freeCodeCamp's curriculum gives.
  test('nine four-sided dice beat six six-sided dice with a chance of 0.5731441', () => {
    const game = machine({ thrown: 0, lead: 0 }, ({ thrown, lead }) => ({
      roll(dice) {
        if (thrown === 15) return lead > 0 ? won : lost;
        return { thrown: thrown + 1, lead: thrown < 9 ? lead + dice(4) + 1 : lead - dice(6) - 1 };
      },
    }));
    expect(solved(game).value.toFixed(7)).toBe('0.5731441');
  });

  test('the second player wins The Race with a chance of 0.83648556', () => {
    const game = machine(
      { his: 0, hers: 0, isHers: false },
      ({ his, hers, isHers }) => {
        if (!isHers) return { wait: (dice) => (dice(2) ? hisPoint(his) : { isHers: true }) };
        const toss = (coins) => (dice) => {
          const total = hers + weighted([2 ** coins - 1, 1], dice) * 2 ** (coins - 1);
          return total >= 100 ? won : { hers: total, isHers: false };
        };
        return [undefined, ...[1, 2, 3, 4, 5, 6, 7, 8].map(toss)];
      },
      { names: ['wait', ...'12345678'] },
    );
    const hisPoint = (his) => (his === 99 ? lost : { his: his + 1, isHers: true });
    expect(solved(game).value.toFixed(8)).toBe('0.83648556');
  });
});

describe('a game that converges slowly', () => {
  const walk = (goal, from) =>
    machine({ at: from }, ({ at }) => ({
      bet(dice) {
        const next = at + 2 * dice(2) - 1;
        return next === 0 ? lost : next === goal ? won : { at: next };
      },
    }));

  test('is solved to nine places', () => expectValue(solved(walk(60, 20)), 1 / 3));

  test('has no value and no best command if its bounds do not meet, but the bounds are true', () => {
    const game = walk(10_000, 1000);
    const found = solved(game, { maxSteps: 20_000 });
    expect(found).toMatchObject({ value: undefined, error: Infinity, complete: true, exact: false });
    expect([found.valueAt(opening(game)), found.bestAt(opening(game))]).toEqual([undefined, undefined]);
    expect([found.bounds[0] <= 0.1, found.bounds[1] >= 0.1]).toEqual([true, true]);
  });

  test('has a value where play need not enter the slow part, and none inside that part', () => {
    const step = (at) => (at === 0 ? lost : at === 300 ? won : { at });
    const game = machine({ at: 3 }, ({ at }) => ({
      bet: (dice) => step(at + 2 * dice(2) - 1),
      ...(at === 3 && { leave: () => won }),
    }));
    const { value, error, valueAt, bestAt } = solved(game, { maxSteps: 900 });
    const inside = { ...opening(game), at: 200 };
    expectValue({ value, error }, 1);
    expect([bestAt(opening(game)), valueAt(inside), bestAt(inside)]).toEqual([{ type: 'leave' }, undefined, undefined]);
  });

  test('has a value though its payoffs are large and close together', () => {
    const game = machine({}, () => ({ flip: (dice) => [ended(1e9), ended(1e9 + 1), {}][dice(3)] }), scored);
    expect(solved(game).value).toBeCloseTo(1e9 + 0.5, 5);
  });

  test('takes no time if it only repeats one state', () => {
    const game = machine({}, () => ({ dig: (dice) => [won, lost, {}][weighted([1, 2, 1e15], dice)] }));
    expectValue(solved(game), 1 / 3);
  });

  test('is not misjudged when its chances are too small for a number', () => {
    const isLucky = (dice) => Array.from({ length: 30 }).every(() => weighted([1e15, 1], dice));
    const { value, bounds } = solved(
      machine({}, () => ({ dig: (dice) => (isLucky(dice) ? [won, lost][dice(2)] : {}) })),
    );
    expect([value, bounds]).toEqual([undefined, [0, 1]]);
  });
});

describe('bestAt', () => {
  const ring = machine(
    { at: 0 },
    ({ at }) => ({
      look: () => undefined,
      wait: () => ({}),
      left: () => ({ at: (at + 9) % 10 }),
      right: () => ({ at: (at + 1) % 10 }),
      ...(at === 3 && { leap: (dice) => (dice(4) ? won : lost) }),
      ...(at === 9 && { leap: (dice) => (dice(2) ? won : lost) }),
    }),
    { names: ['look', 'wait', 'left', 'right', 'leap'] },
  );

  test('walks the short way to the best exit, though walking in a circle is worth as much', () => {
    const solution = solved(ring);
    expectValue(solution, 3 / 4);
    const best = [0, 2, 3, 4, 7, 9].map((at) => solution.bestAt({ ...opening(ring), at }).type);
    expect(best).toEqual(['right', 'right', 'leap', 'left', 'left', 'right']);
  });

  test('wins at once if it can', () => {
    const { bestAt } = solved(ticTacToe);
    expect(bestAt({ ...opening(ticTacToe), board: '01..0.1..', mover: 0 })).toEqual({ type: '8' });
  });

  test('gives the mirror image of a move, in a state that the key merged with its mirror image', () => {
    const step = (at) => (Math.abs(at) === 3 ? won : { at });
    const line = machine({ at: 0 }, ({ at }) => ({ left: () => step(at - 1), right: () => step(at + 1) }));
    const { bestAt, exact } = solved(line, { key: ({ at, status }) => `${Math.abs(at)} ${status}` });
    expect([exact, ...[-2, 2].map((at) => bestAt({ ...opening(line), at }).type)]).toEqual([false, 'left', 'right']);
  });

  test('has no answer once play is over, and nor has valueAt in a state that was not reached', () => {
    const { bestAt, valueAt } = solved(ring);
    const [end, nowhere] = [{ at: 3, ...won }, { at: 11 }].map((fields) => ({ ...opening(ring), ...fields }));
    expect([valueAt(end), bestAt(end), valueAt(nowhere), bestAt(nowhere)]).toEqual([
      1,
      undefined,
      undefined,
      undefined,
    ]);
    expect(errorOf(() => valueAt(7)).code).toBe('invalid-state');
  });

  test('as a policy earns the value, and a policy that never leaves earns 0', () => {
    expectValue(solved(ring, { policy: solved(ring).bestAt }), 3 / 4);
    for (const type of ['look', 'wait', 'left']) expect(solved(ring, { policy: () => ({ type }) }).value).toBe(0);
  });

  test('cannot be a refused command in a policy', () => {
    expect(refusal(ring, { policy: () => ({ type: 'leap' }) })).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(/the policy chose .*leap.* refused/),
    });
  });
});

describe('turn', () => {
  const coin = (changes = {}) =>
    machine({}, () => ({ flip: (dice) => (dice(2) ? won : {}), quit: () => lost }), changes);

  test('maxTurns counts from the start, and a game in play is then worth its payoff', () => {
    const found = solve(coin(), { ...opening(coin()), turn: 40 }, { maxTurns: 3 });
    expectValue(found, 7 / 8);
    expect(found.exact).toBe(true);
    expectValue(solved(coin({ payoff: ({ status }) => (status === 'playing' ? 8 : 0) }), { maxTurns: 3 }), 1);
  });

  test('maxTurns keeps turn beside a key of your own', () => {
    expectValue(solved(coin(), { maxTurns: 3, key: ({ status }) => status }), 7 / 8);
  });

  test.each([
    ['policy', coin(), { policy: ({ turn }) => ({ type: turn < 2 ? 'flip' : 'quit' }) }, 3 / 4],
    ['policy', coin(), { policy: (state) => ({ type: { ...state }.turn < 2 ? 'flip' : 'quit' }) }, 3 / 4],
  ])('a %s that reads it is noticed: case %#', (dependsOnTurn, game, settings, value) => {
    const found = solved(game, settings);
    expect(found).toMatchObject({ dependsOnTurn, exact: true });
    expectValue(found, value);
  });

  const race = (changes) =>
    machine(
      { at: 0 },
      ({ at }) =>
        at < 2
          ? { walk: () => ({ at: at + 1 }), run: () => ({ at: 2 }) }
          : { rest: () => ended(1), fall: () => ended(0) },
      { names: ['run', 'walk', 'rest', 'fall'], ...changes },
    );

  test('a timer in evolve is not left out, however late it is', () => {
    function evolve(state, { type, fields }) {
      Object.assign(state, fields);
      if (type === 'set' && ++state.turn === 2500 && state.status === 'playing') state.status = 'lost';
    }
    const state = { initial: () => ({ turn: 0, status: 'playing' }), evolve };
    const found = solved(machine({}, () => ({ dig: (dice) => [won, {}][weighted([1, 999], dice)] }), { state }));
    expect(found).toMatchObject({ value: expect.closeTo(1 - 0.999 ** 2500, 10), dependsOnTurn: 'evolve', exact: true });
  });

  test('a payoff that reads it is noticed', () => {
    const found = solved(race({ payoff: ({ turn }) => turn }));
    expect(found).toMatchObject({ value: 3, dependsOnTurn: 'payoff', exact: true });
  });

  test('a toMove that reads it is noticed', () => {
    const players = { count: 2, toMove: ({ turn }) => (turn === 1 ? 1 : 0) };
    const found = solved(race({ players, payoff: ({ score }, player) => (player ? -score : score) }));
    expect(found).toMatchObject({ dependsOnTurn: 'players', exact: true, value: 1 });
  });
});

test('a cheat is not a move', () => {
  const game = machine({}, () => ({ skip: () => won, flip: (dice) => (dice(2) ? won : lost) }), { cheats: ['skip'] });
  const found = solved(game);
  expectValue(found, 1 / 2);
  expect(found.bestAt(opening(game))).toEqual({ type: 'flip' });
});

test('a game with secrets is refused, or with seeSecrets gets an upper bound, and says so', () => {
  const layout = { player: 1, wumpus: 2, pits: [9], bats: [] };
  const { state } = wumpus.start(seeded(1), { width: 3, height: 3, arrows: 1, layout });
  expect(errorOf(() => solve(wumpus, state)).message).toMatch(/hides events.*solveGame.*seeSecrets/);
  const { value, exact, assumed, bestAt } = solve(wumpus, state, { seeSecrets: true });
  expect(solve(wumpus, state, { policy: bestAt }).value).toBe(1);
  expect([value, exact, assumed]).toEqual([1, false, [expect.stringContaining('upper bound')]]);
  expect(wumpus.reduce(state, bestAt(state), scripted([])).state.status).toBe('won');
});

test('a search that is not complete gives no value', () => {
  for (const limit of [{ maxStates: 3 }, { maxSteps: 40 }]) {
    const found = solved(craps, limit);
    expect(found).toMatchObject({ value: undefined, error: Infinity, bounds: [0, 1], complete: false, exact: false });
    expect([found.valueAt(opening(craps)), found.bestAt(opening(craps))]).toEqual([undefined, undefined]);
  }
});

describe('a negative payoff', () => {
  const betting = (others) =>
    machine({}, () => ({ bet: (dice) => [ended(1), ended(-2), {}][dice(3)], ...others }), scored);

  test('is allowed if play is sure to end, whatever changes nothing', () => {
    expectValue(solved(betting({ look: () => undefined })), -1 / 2);
  });

  test('needs maxTurns if play can go on for ever', () => {
    const game = betting({ wait: () => ({}) });
    expect(refusal(game)).toMatchObject({ code: 'invalid-argument', message: expect.stringContaining('set maxTurns') });
    expect(solved(game, { maxTurns: 4 }).value).toBe(0);
  });
});

const duel = (moves, changes = {}) =>
  machine({}, () => moves, {
    players: { count: 2, toMove: () => 1 },
    payoff: ({ score = 0 }, player) => (player ? 1 - score : score),
    ...changes,
  });
const quit = { quit: () => ended(1) };

test('the second player makes the value as low as they can, dice and all', () => {
  const game = duel({ ...quit, flip: (dice) => ended(dice(2)) });
  expectValue(solved(game), 1 / 2);
  expect(solved(game).bestAt(opening(game))).toEqual({ type: 'flip' });
});

describe('two players who can go round in a cycle', () => {
  test('have a value if play is sure to end, or if neither gains by making it endless', () => {
    expectValue(solved(duel({ roll: (dice) => (dice(2) ? ended(1) : {}) })), 1);
    const game = duel({ pass: () => ({}), quit: () => ended(-1), lose: () => ended(1) });
    expect([solved(game).value, solved(game).bestAt(opening(game))]).toEqual([-1, { type: 'quit' }]);
  });

  test('have none if it depends on what endless play is worth', () => {
    expect(solved(duel({ ...quit, pass: () => ({}) }))).toMatchObject({
      value: undefined,
      bounds: [0, 1],
      exact: false,
    });
  });

  test('each make progress, though passing is worth as much', () => {
    const passing = (mover) => ({ pass: () => ({ mover: 1 - mover }), win: () => ended(1 - mover) });
    const rules = {
      players: { count: 2, toMove: ({ mover }) => mover },
      payoff: ({ score }, player) => (player ? 1 - score : score),
    };
    const wait = ({ mover, at }) => (at === 0 ? { pass: () => ({}), step: () => ({ at: 1 }) } : passing(mover));
    const game = machine({ mover: 0, at: 0 }, wait, { ...rules, names: ['pass', 'step', 'win'] });
    const { value, bestAt } = solved(game);
    const best = [{}, { at: 1 }, { at: 1, mover: 1 }].map((fields) => bestAt({ ...opening(game), ...fields }).type);
    expect([value, best]).toEqual([1, ['step', 'win', 'win']]);
  });
});

test('with seeSecrets both players see everything', () => {
  const found = solved(duel(quit, { secret: ['set'] }), { seeSecrets: true });
  expect(found).toMatchObject({ value: 1, exact: false, assumed: [expect.stringContaining('Both players')] });
});

test.each([
  [/3 players/, duel(quit, { players: { count: 3, toMove: () => 0 } })],
  [/hides events/, duel(quit, { secret: ['set'] })],
  [/hides events/, duel(quit, { players: { count: 2, toMove: () => 0, sees: () => true } })],
  [/constant sum.* 2, and to 4/, duel({ ...quit, share: () => ended(2) }, scored)],
  [/still in play but has no legal command/, machine({}, () => ({}), { names: ['go'] })],
  [/payoff of machine must return a finite number/, machine({}, () => quit, { payoff: () => Number.NaN })],
])('it refuses with %s', (words, game) => {
  expect(refusal(game).message).toMatch(words);
});

test.each([
  [{ maxTurns: 0 }, /maxTurns must be/],
  [{ policy: 'best' }, /policy must be a function/],
  [{ invariants: {} }, /settings of solve.*not "invariants"/],
  [{ key: () => ({}), maxTurns: 1 }, /key must return/],
])('bad settings are refused: case %#', (settings, words) => {
  expect(refusal(craps, settings).message).toMatch(words);
});
