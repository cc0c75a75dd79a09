import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import crazyEights from '../../examples/crazy-eights.js';
import kuhnPoker from '../../examples/kuhn-poker.js';
import liarsDice from '../../examples/liars-dice.js';
import { createSession, defineGame, verifyLog } from '../../src';
import { hunter, runAgent, simulate } from '../../src/agents';
import { add, student, wilson } from '../../src/agents/simulate/intervals';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';

const random =
  (dice) =>
  ({ legal }) =>
    legal[dice(legal.length)];
const column = (n) => () => () => ({ type: 'drop', column: n });
const thrower = () => () => {
  throw new Error('oops');
};

/** A game in which each of some players says their name once. */
const rollCall = (count) => {
  const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
  return defineGame({
    name: 'roll-call',
    rulesVersion: 1,
    schemas: { event: anything, command: anything },
    players: { count, toMove: ({ turn }) => turn },
    payoff: () => 0,
    setUp: () => [{ type: 'began' }],
    decide: (_, { name }) => [{ type: 'said', name }],
    state: {
      initial: () => ({ turn: 0, status: 'playing', order: '' }),
      evolve(state, { name }) {
        if (!name) return;
        state.order += name;
        if (++state.turn === count) state.status = 'ended';
      },
    },
  });
};

async function ordersOf(players, names, settings) {
  const orders = [];
  const agents = Array.from(names, (name) => () => () => ({ type: 'say', name }));
  const measure = ({ state }) => ({ games: orders.push(state.order) });
  await simulate(rollCall(players), { agents, measure, ...settings });
  return orders;
}

describe('the order of the agents', () => {
  test.each([
    [2, 'ab', 2, 7, 1],
    [3, 'abc', 6, 100, 0],
    [4, 'ab', 4, 10, 3],
    [4, 'abc', 12, 50, 1e15],
    [5, 'abcde', 120, 300, 17],
  ])('at a table of %i, each order of %s is as frequent as any other', async (players, names, orders, games, from) => {
    const counts = new Map();
    for (const order of await ordersOf(players, names, { games, from }))
      counts.set(order, (counts.get(order) ?? 0) + 1);
    expect(counts.size).toBe(orders);
    expect(Math.max(...counts.values()) - Math.min(...counts.values())).toBeLessThanOrEqual(1);
  });

  test('in a run too short for every order, nobody keeps a neighbour', async () => {
    const orders = await ordersOf(8, 'abcdefgh', { games: 1000 });
    for (const pair of ['ab', 'ba', 'cd', 'gh', 'hg', 'ha', 'bf']) {
      const share = orders.filter((order) => (order + order[0]).includes(pair)).length / orders.length;
      expect(Math.abs(share - 1 / 7), pair).toBeLessThan(0.07);
    }
  });
});

test('it reports each seat, whoever sat there', async () => {
  // Whoever begins has four first.
  const { agents, seats } = await simulate(connectFour, { agents: [column(0), column(6)], games: 4 });
  expect([agents, seats].map((each) => each.map(({ meanPayoff }) => meanPayoff))).toEqual([
    [0, 0],
    [1, -1],
  ]);
});

test('under random play, the first seat of Kuhn poker is worth 1/8', async () => {
  const [low, high] = (await simulate(kuhnPoker, { games: 10_000 })).seats[0].payoffInterval;
  expect([low > 0, low < 1 / 8, high > 1 / 8]).toEqual([true, true, true]);
});

test('with no agents play is random, and lengths and measures are those of the games', async () => {
  const runs = await Promise.all(
    Array.from({ length: 20 }, (_, i) => runAgent(connectFour, [random, random], { seed: 5 + i })),
  );
  const turns = runs.map(({ state }) => state.turn).sort((a, b) => a - b);
  const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [measured, progress] = [[], []];
  const report = await simulate(connectFour, {
    games: 20,
    from: 5,
    measure(run) {
      measured.push(run);
      return { turns: run.state.turn, long: run.state.turn > 20 ? run.state.turn : undefined };
    },
    onProgress: ({ played, games }) => progress.push(played / games),
  });
  expect(measured).toEqual(runs);
  expect(report).toMatchObject({ games: 20, finished: 20, length: { median: turns[9], p90: turns[17] } });
  expect([report.length.mean, report.measures.turns.mean]).toEqual([meanOf(turns), meanOf(turns)]);
  expect(report.measures.turns.interval[0]).toBeLessThan(meanOf(turns));
  expect(report.measures.long.mean).toBe(meanOf(turns.filter((turn) => turn > 20)));
  expect([progress.length, progress.at(-1)]).toEqual([20, 1]);
});

describe('an unfinished game', () => {
  test('of an agent that always throws gives nobody a mean', async () => {
    const report = await simulate(liarsDice, { agents: [random, thrower], games: 10, measure: () => ({ n: 1 }) });
    expect(report).toMatchObject({
      finished: 0,
      agents: [
        { error: 0, meanPayoff: null, meanTurns: null },
        { error: 10, meanPayoff: null },
      ],
      seats: [{ error: 5 }, { error: 5 }],
      length: { mean: null, median: null, p90: null },
      firstError: { seed: 1, agent: 1, error: new Error('oops') },
    });
  });

  test.each([
    [1, 1],
    [2, null],
  ])('is left out of the means, and %i in a hundred give %s', async (errors, mean) => {
    let games = 0;
    const shaky = () => (games++ < errors ? thrower() : column(0)());
    const report = await simulate(connectFour, { agents: [shaky, column(6)], games: 100, measure: () => ({ n: 1 }) });
    expect([report.finished, report.seats[0].meanPayoff, report.measures.n.mean]).toEqual([100 - errors, mean, mean]);
  });

  test('is a time-out with several players, but not with one', async () => {
    expect(await simulate(liarsDice, { games: 3, maxCommands: 2 })).toMatchObject({
      finished: 0,
      agents: [{ timeout: 3, meanPayoff: null }],
    });
    expect(await simulate(cauldron, { games: 3, maxCommands: 2 })).toMatchObject({
      finished: 3,
      agents: [{ timeout: 3, winRate: 0, meanScore: expect.any(Number) }],
    });
  });
});

test('with one player, each agent plays every seed, and the lengths are those of the first', async () => {
  const alone = await simulate(wumpus, { agents: [hunter], games: 10 });
  const { agents, ...both } = await simulate(wumpus, { agents: [hunter, random], games: 10 });
  expect({ ...both, agents: agents.slice(0, 1) }).toEqual(alone);
  expect(agents[1]).toEqual((await simulate(wumpus, { games: 10 })).agents[0]);
});

test.each([
  [{ agents: [] }, 'one or more agents'],
  [{ agents: [7] }, 'an agent is a function'],
  [{ agents: [random, random, random] }, '2 players, too few for 3 agents'],
  [{ games: 0 }, 'games must be'],
  [{ from: -1 }, 'from must be'],
  [{ seed: 1 }, 'seed'],
  [{ options: { players: 9 } }, 'bad options'],
  [{ measure: () => 3 }, 'an object of finite numbers'],
  [{ measure: () => ({ share: 0 / 0 }) }, '"share" is NaN'],
])('the settings %o are refused', async (settings, cause) => {
  await expect(simulate(liarsDice, settings)).rejects.toThrow(cause);
});

test.each([wumpus, cauldron, liarsDice, crazyEights])(
  'an agent of $name is shown what a session shows, even in a snapshot that it reads later',
  async (game) => {
    const shown = [];
    // A third of its commands are taken from any that it has been offered, so that some are refused.
    const offered = [...game.commands.filter(({ type }) => type !== 'map')];
    const agent = (dice) => (snapshot, events) => {
      shown.push([snapshot, events()]);
      offered.push(...snapshot.legal);
      const choices = dice(3) === 0 ? offered : snapshot.legal;
      return choices[dice(choices.length)];
    };
    const { players } = game.rules;
    const settings = {
      seed: 3,
      options: game === wumpus ? { edges: 'walls', height: 3, width: 30, pits: 0, arrows: 99 } : {},
    };
    const { log } = await runAgent(game, players ? [agent, agent] : agent, { ...settings, maxCommands: 60 });
    const session = createSession(game, { ...settings, undo: false, cheats: false });
    let refusal: unknown;
    const expected = log.entries.slice(1).map(({ command }) => {
      const player = session.get().toMove;
      const part = players ? session.player(player) : session;
      const told = refusal && { events: [refusal], text: game.narrate(refusal, { player }) };
      const seen = [{ ...part.get(), ...told }, part.events()];
      refusal = part.dispatch(command).find(({ type }) => players && type === 'refused');
      return seen;
    });
    expect(log.entries).toEqual(session.log().entries);
    expect(log.entries.some(({ events }) => events[0]?.type === 'refused')).toBe(true);
    expect(verifyLog(game, log).ok).toBe(true);
    expect(shown.toReversed().map(([snapshot, events]) => [{ ...snapshot }, events])).toEqual(expected.toReversed());
  },
);

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])("the interval for %i wins in %i is Wilson's", (won, games, low, high) => {
  expect(wilson(won, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test.each([
  [[1, 3], 2, 12.706],
  [[1, 2, 3, 4, 5], 3, 2.776 * Math.sqrt(0.5)],
  [Array.from({ length: 30 }, (_, i) => 1e9 + 2 * (i % 2)), 1e9 + 1, 2.045 / Math.sqrt(29)],
  [[7], undefined],
  [[0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1], undefined],
])("the interval for a mean is Student's, if the values differ: %#", (values, mean, margin) => {
  const sample = { size: 0, total: 0, squares: 0 };
  for (const value of values) add(sample, value);
  expect(student(sample)).toEqual(mean && [expect.closeTo(mean - margin, 1.9), expect.closeTo(mean + margin, 1.9)]);
});
