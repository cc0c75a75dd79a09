import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import kuhn from '../../examples/kuhn-poker.js';
import liarsDice from '../../examples/liars-dice.js';
import * as library from '../../src';
import { runAgent } from '../../src/agents';
import { checkGame } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { everyHistory, respond } from './every-history';
import { craps, machine, ticTacToe } from './games';
import { leduc, pig, tiger } from './known-games';

const { advanceTurn, createSession, defineGame, formatLog, parseLog, solveGame } = library;

function expectValue({ value, error, bounds, exact }, truth, precision = 1e-15) {
  expect(Math.abs(value - truth)).toBeLessThanOrEqual(error + precision);
  expect([bounds[0] <= truth + precision, bounds[1] >= truth - precision, exact]).toEqual([true, true, true]);
}

/** The `secret` event and the `public` one each set fields. `play` returns the events of a command. */
const hiding = (deal, types, play, rules = {}) =>
  defineGame({
    name: 'hiding',
    rulesVersion: 1,
    schemas: { event: v.any() },
    commands: types.map((type) => ({ type })),
    secret: ['secret'],
    setUp: (_, dice) => [{ type: 'began' }, { type: 'secret', set: deal(dice) }],
    decide: (state, { type }, dice) => play(state, type, dice),
    state: {
      initial: () => ({ turn: -1, status: 'playing' }),
      evolve(state, { set }) {
        if (set) advanceTurn(Object.assign(state, set));
      },
    },
    ...rules,
  });
const told = (set) => [{ type: 'public', set }];
const finish = (isWon) => told({ status: isWon ? 'won' : 'lost' });
const refused = (reason = 'no') => [{ type: 'refused', reason }];
const hidePea = (dice) => ({ pea: dice(3) });

function lift({ pea, lifted }, cup) {
  if (cup === 'look') return [{ type: 'looked', lifted }];
  if (cup === 'cheat') return [{ type: 'saw', pea }];
  if (cup === lifted) return refused();
  return Number(cup) === pea || lifted ? finish(Number(cup) === pea) : told({ lifted: cup });
}
const cups = hiding(hidePea, ['look', 'cheat', ...'012'], lift, { cheats: ['cheat'] });

const montyHall = hiding(hidePea, [...'012'], ({ pea, opened }, door, dice) => {
  if (opened !== undefined) return Number(door) === opened ? refused() : finish(Number(door) === pea);
  const goats = [0, 1, 2].filter((other) => other !== pea && other !== Number(door));
  return told({ opened: goats[dice(goats.length)] });
});

function sessionOf(game, seed, ...types) {
  const session = createSession(game, { seed });
  for (const type of types) session.dispatch({ type });
  return session;
}

describe('known values', () => {
  test('the cups and Monty Hall are both won two times in three', () => {
    for (const game of [cups, montyHall]) expectValue(solveGame(game), 2 / 3);
  });

  test('Monty Hall is won by switching, though no event names the first door', () => {
    const { movesAt } = solveGame(montyHall);
    for (const door of '012') {
      const session = sessionOf(montyHall, door, door);
      const other = String(3 - Number(door) - session.state().opened);
      expect(movesAt(session.log())).toEqual([{ command: { type: other }, probability: 1 }]);
    }
  });

  // R's pomdp package.
  test('the tiger problem in three steps is worth 2.72', () => {
    expectValue(solveGame(tiger(library), { maxTurns: 3 }), 2.72);
  });

  // Kuhn, 1950. The first player bluffs with the jack a third as often as they bet with the king.
  test('Kuhn poker is worth -1/18, and has 12 information sets', () => {
    const solution = solveGame(kuhn);
    expectValue(solution, -1 / 18);
    expect([solution.informationSets, solution.error <= 4e-5]).toEqual([12, true]);
    const deals = everyHistory(kuhn);
    const [jack, queen, king] = [0, 2, 4].map(
      (i) => solution.movesAt(deals[i][1].log).find(({ command }) => command.type === 'bet')?.probability ?? 0,
    );
    expect([3 * jack, queen]).toEqual([expect.closeTo(king, 2), expect.closeTo(0, 2)]);
    expect(respond(deals, 1, solution.movesAt)).toBeGreaterThanOrEqual(solution.bounds[0]);
  });

  // OpenSpiel's tests.
  test('Leduc poker is worth -0.085606424, and has 936', () => {
    const solution = solveGame(leduc(library));
    expectValue(solution, -0.085606424, 1e-9);
    expect([solution.informationSets, solution.error <= 26e-5]).toEqual([936, true]);
  });

  // thomasahle/snyd gives -1/9 on a scale from -1 to 1.
  test("Liar's Dice with one die each is worth 4/9, and has 24,576", () => {
    const solution = solveGame(liarsDice, { options: { dice: 1 } });
    expectValue(solution, 4 / 9);
    expect(solution.informationSets).toBe(24_576);
  });

  test('with nothing hidden it is what solve gives', () => {
    expectValue(solveGame(craps), 244 / 495);
    expect(solveGame(ticTacToe)).toMatchObject({ value: 0, error: 0, exact: true });
  });
});

test("Kuhn poker keeps the laws, and each player's card from the other", () => {
  const hidden = {
    "the other's card": ({ cards, status }, player) => (status === 'playing' ? cards[1 - player] : undefined),
  };
  expect(checkGame(kuhn, { hidden, seed: 1 }).seenBy.dealt).toBe('some players');
});

describe('Pig for two', () => {
  test('to 2 is won with a chance of 6/7, since only a one passes the die', () => {
    expectValue(solveGame(pig(library, 2, true)), 6 / 7);
  });

  test('is worth the same if a player may hold with nothing, and its agents do not pass for ever', async () => {
    const game = pig(library, 12, true);
    const solution = solveGame(game);
    expectValue(solution, solveGame(pig(library, 12, false)).value, 1e-13);
    const passer = () => () => ({ type: 'hold' });
    for (const agents of [
      [solution.agent, passer],
      [passer, solution.agent],
    ]) {
      const { payoffs } = await runAgent(game, agents, { seed: 1, maxCommands: 200 });
      expect(payoffs[agents.indexOf(solution.agent)]).toBe(1);
    }
  });
});

describe('agent', () => {
  test('draws its moves with their chances', () => {
    const { agent, movesAt } = solveGame(kuhn);
    const sessions = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => sessionOf(kuhn, seed));
    const session = sessions.find((session) => session.state().cards[0] === 0);
    const { get, events } = session.player(0);
    // These dice sweep evenly over their sides.
    const moves = Array.from({ length: 1000 }, (_, i) =>
      agent((sides) => Math.floor((i / 1000) * sides))(get(), events),
    );
    for (const { command, probability } of movesAt(session.log())) {
      expect(moves.filter(({ type }) => type === command.type).length / 1000).toBeCloseTo(probability, 2);
    }
  });

  test('is an error past maxTurns, and if there is no value', async () => {
    const game = tiger(library);
    const { error, log } = await runAgent(game, solveGame(game, { maxTurns: 2 }).agent, { seed: 1 });
    expect([error.message, log.entries.length]).toEqual([expect.stringContaining('past maxTurns'), 3]);
    expect(errorOf(() => solveGame(cups, { maxStates: 2 }).agent(() => 0)).message).toContain('was not solved');
  });
});

describe('movesAt', () => {
  const { movesAt } = solveGame(cups);
  const seed = [1, 2, 3, 4, 5].find((seed) => sessionOf(cups, seed).state().pea === 2);

  test('skips refusals, looks and what was undone', () => {
    const session = sessionOf(cups, seed, 'look', '1');
    session.undo();
    for (const type of ['0', '0', 'look']) session.dispatch({ type });
    const { log } = parseLog(cups, formatLog(session.log()));
    expect(movesAt(log)).toEqual(movesAt(sessionOf(cups, seed, '0').log()));
    expect(movesAt(log)).toEqual([{ command: { type: '1' }, probability: 1 }]);
  });

  test('is empty once play is over', () => {
    expect(movesAt(sessionOf(cups, seed, '2').log())).toEqual([]);
  });

  test('refuses a cheat, a command outside candidates, and what is no log of the game', () => {
    const narrow = defineGame({ ...cups.rules, candidates: () => [{ type: '0' }, { type: '1' }] });
    const faults = [
      () => movesAt(sessionOf(cups, seed, 'cheat').log()),
      () => solveGame(narrow).movesAt(sessionOf(narrow, seed, 'look').log()),
      () => movesAt(sessionOf(kuhn, 1).log()),
      () => movesAt({}),
    ].map(errorOf);
    expect(faults.map(({ code }) => code)).toEqual([
      'invalid-argument',
      'invalid-argument',
      'wrong-game',
      'invalid-log',
    ]);
    expect(faults[1].message).toContain('not among the candidates');
  });
});

describe('what a player knows', () => {
  const guess = ({ pea }, type) => finish(Number(type) === pea);

  test('includes the legal commands', async () => {
    const game = hiding(hidePea, [...'012'], guess, {
      candidates: ({ pea }) => [...(pea === 2 ? '20' : '01')].map((type) => ({ type })),
    });
    const { value, agent } = solveGame(game);
    const runs = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => runAgent(game, agent, { seed })));
    expect(value).toBeCloseTo(2 / 3, 12);
    expect(new Set(runs.filter(({ state }) => state.pea === 2).map(({ result }) => result))).toEqual(new Set(['won']));
  });

  test('does not include the order of the fields of an event', () => {
    const show = ({ pea }) => [pea ? { type: 'saw', a: 1, b: 2 } : { b: 2, a: 1, type: 'saw' }];
    const game = hiding(hidePea, ['look', ...'012'], (state, type) =>
      type === 'look' ? show(state) : guess(state, type),
    );
    expectValue(solveGame(game), 1 / 3);
  });

  test('may go round in a cycle, if a secret is dealt again', () => {
    const game = hiding(hidePea, [...'012'], ({ pea }, type, dice) =>
      Number(type) === pea ? finish(true) : dice(2) ? finish(false) : [{ type: 'secret', set: hidePea(dice) }],
    );
    expectValue(solveGame(game), 1 / 2);
  });

  test('is weighed exactly, with weights too large for a number', () => {
    const isLucky = (dice) => Array.from({ length: 24 }).every(() => library.weighted([1, 1e15], dice));
    expectValue(solveGame(hiding((dice) => ({ pea: isLucky(dice) ? dice(2) : 2 }), [...'012'], guess)), 1 / 2, 1e-13);
  });

  test.each([
    ['whether', ({ pea }) => (pea ? refused() : told({}))],
    ['why', ({ pea }) => refused(pea ? 'empty' : 'heavy')],
  ])('may not come from %s a command is refused', (_, probe) => {
    const game = hiding(hidePea, ['probe', ...'012'], (state, type) =>
      type === 'probe' ? probe(state) : guess(state, type),
    );
    expect(errorOf(() => solveGame(game)).message).toMatch(/refuses {"type":"probe"} depends on a secret/);
  });
});

describe('a command that changes nothing, with two players', () => {
  /** Player 0 has a coin, and player 1 wins by guessing it. Only with heads does a peek show the prize door, worth 0.5. */
  const peeking = (noise) =>
    hiding(
      (dice) => ({ coin: dice(2), door: dice(2), mover: 0, gain: 0 }),
      ['peek', '0', '1'],
      ({ coin, door, mover, gain }, type) => {
        if (type === 'peek') return mover ? refused() : [...noise, { type: 'saw', for: 0, door: coin && door }];
        const set = mover
          ? { gain: gain + (Number(type) === coin ? 0 : 10), status: 'ended' }
          : { gain: coin && Number(type) === door ? 1 : 0, mover: 1 };
        return [{ type: 'secret', set }];
      },
      {
        setUp(_, dice) {
          const set = { coin: dice(2), door: dice(2), mover: 0, gain: 0 };
          return [{ type: 'began' }, { type: 'secret', set }, { type: 'dealt', for: 0, coin: set.coin }];
        },
        players: { count: 2, toMove: ({ mover }) => mover, sees: (event, player) => (event.for ?? player) === player },
        payoff: ({ gain }, player) => (player ? -gain : gain),
      },
    );

  test('is also a move where it shows nothing, if it can serve as a bluff', () => {
    // If only heads could peek, a peek would give the coin away, and the value would be 5.25.
    expectValue(solveGame(peeking([{ type: 'rustled' }])), 5.5);
  });

  test('is not counted among the histories, even if its state is a copy', () => {
    const { decide, commands, state } = kuhn.rules;
    const looks = Array.from({ length: 50 }, (_, at) => ({ type: `look${at}` }));
    const game = defineGame({
      ...kuhn.rules,
      schemas: { event: v.any() },
      commands: [...commands, ...looks],
      decide: (table, command, dice) =>
        command.type.startsWith('look') ? [{ type: 'looked' }] : decide(table, command, dice),
      state: {
        ...state,
        evolve: (table, event) => state.evolve(Object.assign(table, { cards: [...table.cards] }), event),
      },
    });
    expectValue(solveGame(game), -1 / 18);
  });

  test('adds no information set if it is a mere look, however often the opponent sees it', () => {
    const { decide, commands } = kuhn.rules;
    const look = (state, command, dice) =>
      command.type === 'look' ? [{ type: 'looked' }] : decide(state, command, dice);
    const game = defineGame({
      ...kuhn.rules,
      schemas: { event: v.any() },
      commands: [...commands, { type: 'look' }],
      decide: look,
    });
    const { informationSets, movesAt } = solveGame(game);
    const looked = sessionOf(game, 1, 'look', 'pass', ...Array(50).fill('look'), 'bet', 'look');
    expect([informationSets, movesAt(looked.log())]).toEqual([12, movesAt(sessionOf(game, 1, 'pass', 'bet').log())]);
  });
});

describe('at a limit', () => {
  test('two players get only bounds, which are true', () => {
    const { value, bounds, exact, stoppedBy } = solveGame(kuhn, { tolerance: 1e-12, maxSteps: 200 });
    expect([value, exact, stoppedBy, bounds[0] < -1 / 18, bounds[1] > -1 / 18]).toEqual([
      undefined,
      false,
      'maxSteps',
      true,
      true,
    ]);
    expect(bounds[1] - bounds[0]).toBeLessThan(0.01);
  });

  test('a looser tolerance stops sooner, and the error is told as it falls', () => {
    const errors = [];
    const { error } = solveGame(kuhn, { tolerance: 0.01, onProgress: (sofar) => errors.push(sofar.error) });
    expect([error > 1e-3, error <= 0.01, errors.at(-1)]).toEqual([true, true, error]);
  });

  test('beliefs without end give no value', () => {
    const options = { width: 3, height: 3, edges: 'walls', pits: 0, bats: 0, arrows: 1 };
    expect(solveGame(wumpus, { options, maxStates: 500 })).toMatchObject({ value: undefined, stoppedBy: 'maxStates' });
    const game = tiger(library);
    const unscored = defineGame({
      ...game.rules,
      decide: (...given) => game.rules.decide(...given).filter(({ type }) => type !== 'scored'),
    });
    expect(solveGame(unscored, { maxStates: 200 })).toMatchObject({ value: undefined, states: 200, complete: false });
    const { value, stoppedBy, states } = solveGame(unscored);
    expect([value, stoppedBy, states < 10_000]).toEqual([undefined, 'beliefs', true]);
  });

  test('many beliefs about the same states are solved, if they have an end', () => {
    // A ring of 40 cups turns by one at each move, and the pea begins under the first more often than under any other.
    const weights = Array.from({ length: 40 }, (_, cup) => (cup ? 1 : 11));
    const game = hiding(
      (dice) => ({ pea: library.weighted(weights, dice), room: 0 }),
      ['spin', 'walk', 'lift'],
      ({ pea, room }, type) => {
        if (type === 'lift') return finish(pea === 20);
        return type === 'walk' ? told({ room: (room + 1) % 40 }) : [{ type: 'secret', set: { pea: (pea + 1) % 40 } }];
      },
    );
    expectValue(solveGame(game), 11 / 50);
  });

  test('too many histories are given up before every state is found', () => {
    const game = hiding(
      () => ({ count: 0 }),
      [...'ab'],
      ({ count }) => told({ count: count + 1, status: count < 1e5 ? 'playing' : 'ended' }),
      {
        players: { count: 2, toMove: ({ count }) => count % 2 },
        payoff: () => 0,
      },
    );
    const { stoppedBy, states } = solveGame(game);
    expect([stoppedBy, states < 2000]).toEqual(['histories', true]);
    expect(solveGame(liarsDice, { options: { dice: 2 } })).toMatchObject({ stoppedBy: 'histories', steps: 6 ** 4 });
  });

  test('too many openings are given up', () => {
    const dealing = (sides) =>
      machine({}, () => ({ go: () => ({ status: 'won' }) }), {
        setUp: (_, dice) => [{ type: 'began', n: dice(sides) }],
      });
    expect(solveGame(dealing(200_001))).toMatchObject({ value: undefined, stoppedBy: 'openings', steps: 200_000 });
    expect(solveGame(dealing(1e9))).toMatchObject({ value: undefined, stoppedBy: 'openings', steps: 999 });
  });

  test('a command with too many outcomes is given up at once, but not one whose outcomes are only weighted finely', () => {
    const rolling = (roll) => hiding(hidePea, ['go'], (_state, _type, dice) => finish(roll(dice) < 500));
    const { stoppedBy, steps } = solveGame(rolling((dice) => dice(1e9)));
    expect([stoppedBy, steps < 2000]).toEqual(['outcomes', true]);
    const weights = Array(2000).fill(1e9);
    expectValue(solveGame(rolling((dice) => library.weighted(weights, dice))), 1 / 4);
  });
});

const variant = (rules) => defineGame({ ...kuhn.rules, ...rules });
test.each([
  [/3 players/, liarsDice, { options: { players: 3 } }],
  [/constant sum/, variant({ payoff: ({ gain }) => gain })],
  [/two players and secrets.*cycle: set maxTurns/, defineGame({ ...pig(library, 4, true).rules, secret: ['hid'] })],
  [/tolerance must be a number above 0/, kuhn, { tolerance: 0 }],
  [/settings of solveGame.*not "key"/, kuhn, { key: () => 1 }],
  [/bad options/, kuhn, { options: { cards: 4 } }],
])('it refuses with %s', (words, game, settings) => {
  expect(errorOf(() => solveGame(game, settings)).message).toMatch(words);
});
