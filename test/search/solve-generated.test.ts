// A wrong value would be a false proof, so `solveGame` is compared with plain recursion on generated games with secrets.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { advanceTurn, defineGame, solveGame, weighted } from '../../src';
import { runAgent } from '../../src/agents';
import { everyHistory, everyStrategy, nodesOf, respond } from './every-history';

const RUNS = Number(process.env.RUNS ?? 1);
const three = (arbitrary) => fc.array(arbitrary, { minLength: 3, maxLength: 3 });
const pair = (arbitrary) => fc.tuple(arbitrary, arbitrary);

/** A game is in one of three secret rooms. A sign is an event that names no command. `to` is who sees it, or 2 for all. */
function plans(turns, players) {
  const sign = fc.record({ what: fc.nat(players === 1 ? 0 : 1), to: fc.constantFrom(0, 1, 2, 2) });
  const outcome = fc.record({
    weight: fc.constantFrom(1, 2, 5),
    room: fc.nat(2),
    mover: fc.nat(players - 1),
    points: fc.integer({ min: -2, max: 3 }),
    sign: fc.option(sign, { freq: 2 }),
  });
  const room = fc.record({ moves: pair(fc.array(outcome, { minLength: 1, maxLength: 2 })), shows: fc.nat(1) });
  return fc.noBias(
    fc.record({
      deals: fc.array(players === 1 ? outcome.map((deal) => ({ ...deal, sign: null })) : outcome, {
        minLength: 2,
        maxLength: 3,
      }),
      turns: fc.array(three(room), { minLength: turns, maxLength: turns }),
      // A peek changes nothing, and shows something of the room. The other player may hear it, or take it for a sign.
      peek: fc.constantFrom('none', 'quiet', 'loud', 'mimic'),
    }),
  );
}

function build({ deals, turns, peek }, count) {
  function happen(outcomes, dice, prize = 0) {
    const { room, mover, points, sign } =
      outcomes[
        weighted(
          outcomes.map(({ weight }) => weight),
          dice,
        )
      ];
    return [{ type: 'moved', room, mover, points: points + prize }, ...(sign ? [{ type: 'signed', ...sign }] : [])];
  }
  const noise = { loud: [{ type: 'rustled', to: 2 }], mimic: [{ type: 'signed', what: 0, to: 2 }] }[peek] ?? [];
  return defineGame({
    name: 'generated',
    rulesVersion: 1,
    schemas: { event: v.any() },
    commands: ['0', '1', ...(peek === 'none' ? [] : ['peek'])].map((type) => ({ type })),
    secret: ['moved'],
    setUp: (_, dice) => [{ type: 'began', to: 2 }, ...happen(deals, dice)],
    decide({ depth, room, mover }, { type }, dice) {
      const { moves, shows } = turns[depth][room];
      if (type === 'peek') return [...noise, { type: 'peeked', shows, to: mover }];
      // The last move is also a guess at the room, so that it pays to be hard to predict.
      const prize = depth === turns.length - 1 && Number(type) === room % 2 ? 8 - 16 * mover : 0;
      return happen(moves[type], dice, prize);
    },
    state: {
      initial: () => ({ depth: -1, room: 0, mover: 0, score: 0, turn: 0, status: 'playing' }),
      evolve(state, { type, room, mover, points }) {
        if (type !== 'moved') return;
        if (++state.depth > 0) advanceTurn(state);
        Object.assign(state, { room, mover, score: state.score + points });
        if (state.depth === turns.length) state.status = 'ended';
      },
    },
    ...(count > 1 && {
      players: { count, toMove: ({ mover }) => mover, sees: ({ to }, player) => to === 2 || to === player },
    }),
    payoff: ({ score }, player) => (player ? 7 - score : score),
  });
}

/** Histories that look the same get the same moves, and the agent plays only those. */
async function expectNoSecretUsed(game, histories, { agent, movesAt }) {
  const answers = new Map();
  for (const { mover, knows, log } of nodesOf(histories)) {
    const key = `${mover} ${knows}`;
    const moves = JSON.stringify(movesAt(log));
    if (moves !== (answers.get(key) ?? moves)) expect.fail(`${key} has two answers`);
    answers.set(key, moves);
  }
  const restless =
    (dice) =>
    ({ legal }) =>
      legal[dice(legal.length)];
  for (const seed of [0, 1, 2, 3]) {
    const seat = game.rules.players ? seed % 2 : 0;
    const agents = game.rules.players ? [restless, restless].with(seat, agent) : [agent];
    const { result, log, error } = await runAgent(game, agents, { seed });
    expect([result, error], JSON.stringify(log.entries)).toEqual(['ended', undefined]);
    let mover = -1;
    for (const { seq, command, events } of log.entries) {
      const choices = mover === seat && movesAt({ ...log, entries: log.entries.slice(0, seq) });
      if (choices) expect(choices.map((choice) => choice.command)).toContainEqual(command);
      mover = events.find(({ type }) => type === 'moved')?.mover ?? mover;
    }
  }
}

test('for one player the value is that of the best pure strategy, and the moves earn it', async () => {
  const seen = { secretsCost: 0, peekPays: 0 };
  for (const plan of fc.sample(plans(2, 1), { seed: 1, numRuns: 60 * RUNS })) {
    const game = build(plan, 1);
    const solution = solveGame(game);
    const histories = everyHistory(game);
    const best = everyStrategy(histories).reduce((a, b) => Math.max(a, b));
    expect([solution.exact, solution.error < 1e-12], JSON.stringify(plan)).toEqual([true, true]);
    expect(solution.value, JSON.stringify(plan)).toBeCloseTo(best, 11);
    expect(respond(histories, undefined, solution.movesAt)).toBeCloseTo(best, 11);
    await expectNoSecretUsed(game, histories, solution);
    seen.secretsCost += Number(solveGame(defineGame({ ...game.rules, secret: [] })).value > best + 1e-9);
    seen.peekPays += Number(solveGame(build({ ...plan, peek: 'none' }, 1)).value < best - 1e-9);
  }
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(4);
});

/** A peek that is heard may be repeated to pass for a longer turn, and then the game is refused. */
function solvedUnlessEndless(game, { peek }) {
  try {
    return solveGame(game);
  } catch (error) {
    expect(`${peek}: ${error.message}`).toMatch(/^(loud|mimic): .*can be repeated/);
  }
}

test('for two players no response gets further from the value than the error', async () => {
  const seen = { mixed: 0, peekPays: 0, movesTwice: 0, hiddenMove: 0, heard: 0 };
  for (const plan of fc.sample(plans(3, 2), { seed: 1, numRuns: 40 * RUNS })) {
    const game = build(plan, 2);
    const solution = solvedUnlessEndless(game, plan);
    if (!solution) continue;
    const { value, error, exact, movesAt } = solution;
    const histories = everyHistory(game, plan.peek === 'quiet' ? 1 : 2);
    expect([exact, error <= 4e-4], JSON.stringify(plan)).toEqual([true, true]);
    expect(respond(histories, 0, movesAt), JSON.stringify(plan)).toBeLessThanOrEqual(value + error + 1e-12);
    expect(respond(histories, 1, movesAt), JSON.stringify(plan)).toBeGreaterThanOrEqual(value - error - 1e-12);
    await expectNoSecretUsed(game, histories, solution);

    const choices = histories.flatMap(([, { log }]) => movesAt(log));
    const outcomes = plan.turns[0].flatMap(({ moves }) => moves.flat());
    seen.mixed += Number(choices.some(({ probability }) => probability > 0.1 && probability < 0.9));
    seen.peekPays += Number(Math.abs(solveGame(build({ ...plan, peek: 'none' }, 2)).value - value) > 1e-3);
    seen.movesTwice += Number(outcomes.some(({ mover }) => mover === plan.deals[0].mover));
    seen.heard += Number(plan.peek === 'loud' || plan.peek === 'mimic');
    seen.hiddenMove += Number(outcomes.some(({ sign }) => !sign));
  }
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(1);
});
