import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createSession, defineGame, eventsOf, replay, solve, weighted } from 'wumpus-cauldron';
import { mcts, runAgent } from 'wumpus-cauldron/agents';
import { wumpus } from 'wumpus-cauldron/wumpus';
import connectFour from '../../examples/connect-four.js';
import liarsDice from '../../examples/liars-dice.js';
import { errorOf } from '../error-of';
import { opening, ticTacToe } from '../search/games';

/** A game whose moves are functions. Each returns a refusal, its events, or the fields of the state that it changes. */
function small(initial, moves, rules = {}) {
  return defineGame({
    name: 'small',
    rulesVersion: 1,
    schemas: { event: v.any() },
    commands: Object.keys(moves).map((type) => ({ type })),
    setUp: () => [{ type: 'began' }],
    decide(state, { type }, dice) {
      const result = moves[type](state, dice);
      if (result === 'refused') return [{ type: 'refused', reason: 'no' }];
      return Array.isArray(result) ? result : [set({ turn: state.turn + 1, ...result })];
    },
    state: {
      initial: () => ({ turn: 0, status: 'playing', ...initial }),
      evolve: (state, { fields }) => void Object.assign(state, fields),
    },
    ...rules,
  });
}
const set = (fields, type = 'set') => ({ type, fields });
const began = [{ type: 'began' }];
const seeds = [1, 2, 3, 4, 5];
const choices = (game, settings = {}, events = began) => [
  ...new Set(seeds.map((seed) => mcts(game, events, { seed, iterations: 300, ...settings }).command.type)),
];
const [won, lost] = [{ status: 'won' }, { status: 'lost' }];
const bot = (game, iterations) => (dice) => (snapshot, events) =>
  mcts(game, events(), { seed: dice(1e9), iterations, player: snapshot.toMove }).command;

function dropped(columns) {
  const session = createSession(connectFour, { seed: 1 });
  for (const column of columns) session.dispatch({ type: 'drop', column });
  return session.events();
}

describe('with one player', () => {
  test('it takes the better of two gambles, and estimates its chance', () => {
    const gamble = (wins) => (_, dice) => (weighted([wins, 100 - wins], dice) === 0 ? won : lost);
    const { command, estimate } = mcts(small({}, { poor: gamble(55), good: gamble(70) }), began, { seed: 1 });
    expect([command.type, estimate]).toEqual(['good', expect.closeTo(0.7, 1)]);
  });

  test('it counts on seeing a roll before its next move', () => {
    const call = (face) => (state) => (state.turn === 0 ? 'refused' : state.coin === face ? won : lost);
    const game = small(
      {},
      {
        gamble: ({ turn }, dice) => (turn > 0 ? 'refused' : dice(4) > 0 ? won : lost),
        toss: ({ turn }, dice) => (turn > 0 ? 'refused' : { coin: dice(2) }),
        heads: call(0),
        tails: call(1),
      },
    );
    expect(choices(game)).toEqual(['toss']);
  });

  test.each([
    [1e-9, 0],
    [1e12, 0],
    [1, 1e6],
    [3, -50],
  ])('it finds a narrow way to the best payoff, with payoffs times %d plus %d', (scale, shift) => {
    const end = (points) => ({ status: 'ended', points });
    const game = small(
      { points: 0 },
      { settle: ({ turn }) => end(turn === 0 ? 0.6 : 0), on: ({ turn }) => (turn === 2 ? end(1) : {}) },
      { payoff: ({ points }) => scale * points + shift },
    );
    expect(choices(game)).toEqual(['on']);
  });

  test('it never cheats, even in the games that it plays ahead', () => {
    const game = small({}, { wait: () => ({}), resign: () => lost, win: () => won }, { cheats: ['win'] });
    expect(mcts(game, began, { seed: 1, iterations: 100 })).toEqual({ command: { type: 'wait' }, estimate: 0 });
  });

  test('it does not put off a loss by a command that changes nothing', () => {
    expect(choices(small({}, { look: () => [{ type: 'looked' }], jump: () => lost }))).toEqual(['jump']);
  });

  test('it makes for the goal, though walking in circles would win as surely', async () => {
    const game = small(
      { at: 0 },
      { back: ({ at }) => ({ at: Math.max(0, at - 1) }), on: ({ at }) => (at === 3 ? won : { at: at + 1 }) },
    );
    const { result, state } = await runAgent(game, bot(game, 200), { seed: 1 });
    expect([result, state.turn]).toEqual(['won', 4]);
  });

  test('in endless play, a game is worth its payoff after maxTurns', () => {
    const game = small(
      { gold: 0, mines: 0 },
      {
        beg: ({ gold, mines }) => ({ gold: gold + 3 + mines }),
        build: ({ gold, mines }) => ({ gold: gold + mines, mines: mines + 2 }),
      },
      { payoff: ({ gold }) => gold },
    );
    expect([choices(game, { maxTurns: 2 }), choices(game, { maxTurns: 6 })]).toEqual([['beg'], ['build']]);
  });

  test('it ends its search in an endless game that never takes a turn', () => {
    expect(choices(small({ on: false }, { flick: ({ on }) => [set({ on: !on })] }), { iterations: 5 })).toEqual([
      'flick',
    ]);
  });

  test('it plays a game whose commands come from a schema and candidates', () => {
    const game = small(
      {},
      {},
      {
        commands: undefined,
        schemas: { event: v.any(), command: v.object({ type: v.literal('say'), n: v.pipe(v.string(), v.toNumber()) }) },
        candidates: ({ turn }) => [1, 2, 3].map((n) => ({ type: 'say', n: `${n + turn}` })),
        decide: ({ turn }, { n }) => [set(n !== 2 + turn ? lost : turn === 2 ? won : { turn: turn + 1 })],
      },
    );
    expect(mcts(game, began, { seed: 1, iterations: 100 }).command).toEqual({ type: 'say', n: '2' });
  });
});

describe('with nothing hidden', () => {
  test.each([
    ['takes a win', [0, 6, 0, 6, 0, 6], 0],
    ['blocks a loss', [0, 6, 0, 6, 0], 0],
    ['sets up two threats at once', [2, 2, 3, 3], expect.toBeOneOf([1, 4])],
  ])('it %s at Connect Four', (_, columns, column) => {
    expect(mcts(connectFour, dropped(columns), { seed: 1 }).command).toEqual({ type: 'drop', column });
  });

  test('it never loses tic-tac-toe to solve, whichever way solve opens', async () => {
    const { bestAt } = solve(ticTacToe, opening(ticTacToe));
    const perfect = (first) => () => (snapshot, events) =>
      snapshot.seq === 0 ? snapshot.legal[first] : bestAt(replay(ticTacToe, events()));
    const tables = Array.from({ length: 9 }, (_, first) => [perfect(first), bot(ticTacToe)]);
    for (const [seed, agents] of [...tables, [bot(ticTacToe), perfect()]].entries()) {
      expect(await runAgent(ticTacToe, agents, { seed })).toMatchObject({ result: 'ended', payoffs: [0, 0] });
    }
  });

  test('the same seed and events give the same answer, with a shallow fold or under immer', () => {
    const underImmer = defineGame({ ...connectFour.rules, state: { ...connectFour.rules.state, shallow: false } });
    const answer = (game, seed) => mcts(game, dropped([3]), { seed, iterations: 200 });
    expect(answer(underImmer, '7')).toEqual(answer(connectFour, 7));
    expect(answer(connectFour, 8)).not.toEqual(answer(connectFour, 7));
  });
});

describe('with secrets', () => {
  test('its answer does not depend on hidden events that it is given', () => {
    const events = eventsOf(createSession(liarsDice, { seed: 1, options: { dice: 2 } }).log());
    const answers = [
      [1, 1],
      [6, 6],
    ].map((hand) => mcts(liarsDice, events.with(2, { ...events[2], hand }), { seed: 1, iterations: 100, player: 0 }));
    expect(events[2]).toMatchObject({ type: 'rolled', player: 1 });
    expect(answers[0]).toEqual(answers[1]);
  });

  test("the game's own seed does not show it the secret", () => {
    const hide = (dice) => [...began, set({ number: dice(10) }, 'hid')];
    const guesses = Array.from({ length: 10 }, (_, n) => [n, ({ number }) => (number === n ? won : lost)]);
    const imagined = [];
    const imagine = (_, dice) => imagined[imagined.push(hide(dice)) - 1];
    const game = small({}, Object.fromEntries(guesses), { secret: ['hid'], setUp: (_, dice) => hide(dice), imagine });
    const hits = Array.from({ length: 30 }, (_, seed) => {
      const session = createSession(game, { seed });
      imagined.length = 0;
      mcts(game, session.events(), { seed, iterations: 1 });
      return imagined[0][1].fields.number === session.state().number;
    });
    expect(hits.filter(Boolean).length).toBeLessThan(10);
  });

  describe.each([0, 2500])('after %i events', (length) => {
    const events = [...began, ...Array.from({ length }, () => set({}))];
    const opening = (move) => (state, dice) => (state.turn > 0 ? 'refused' : move(state, dice));
    const call = (face) => (state) => (state.turn === 0 ? 'refused' : state.coin === face ? won : lost);
    const gamble = opening((_, dice) => (dice(4) > 0 ? won : lost));
    const imagine = ([first, ...later], dice) => [first, set({ coin: dice(2), serial: dice(1e9) }, 'hid'), ...later];
    const choicesWith = (look) => {
      const game = small(
        {},
        { gamble, look: opening(look), heads: call(0), tails: call(1) },
        { secret: ['hid'], imagine },
      );
      return choices(game, { iterations: length > 0 ? 2000 : 300 }, events);
    };

    test('it does not count on knowing a secret later, unless it will be shown', () => {
      expect(choicesWith(() => ({}))).toEqual(['gamble']);
      expect(choicesWith(({ coin }) => ({ coin }))).toEqual(['look']);
    });

    test('it does not count on learning a secret from a number that has nothing to do with it', () => {
      expect(choicesWith(({ serial }) => ({ serial }))).toEqual(['gamble']);
    });
  });

  test('it does not expect an opponent to answer a move that was hidden', () => {
    // Player 0 may settle for -0.7, or hide a coin that player 1 must call. That is worth 0, or -1 if the coin is seen.
    const pick = (face) => (state) =>
      state.turn === 0
        ? [set({ coin: face }, 'hid'), set({ turn: 1 })]
        : { status: 'ended', worth: state.coin === face ? -1 : 1 };
    const settle = ({ turn }) => (turn > 0 ? 'refused' : { status: 'ended', worth: -0.7 });
    const withSight = (isSeen) =>
      small(
        { worth: 0 },
        { settle, heads: pick(0), tails: pick(1) },
        {
          players: { count: 2, toMove: ({ turn }) => turn, sees: ({ type }, n) => type !== 'hid' || n === 0 || isSeen },
          payoff: ({ worth }, player) => (player === 0 ? worth : -worth),
          imagine: (seen) => seen,
        },
      );
    expect(choices(withSight(false), { player: 0, iterations: 1000 })).not.toContain('settle');
    expect(choices(withSight(true), { player: 0, iterations: 1000 })).toEqual(['settle']);
  });

  test("it beats random play at Liar's Dice in at least 4 games of 5", async () => {
    const random = (dice) => (snapshot) => snapshot.legal[dice(snapshot.legal.length)];
    let wins = 0;
    for (let seed = 1; seed <= 10; seed++) {
      const agents = [random, random].with(seed % 2, bot(liarsDice, 200));
      wins += (await runAgent(liarsDice, agents, { seed, options: { dice: 3 } })).payoffs[seed % 2];
    }
    expect(wins).toBeGreaterThanOrEqual(8);
  });
});

test.each([1, 40])('until stops it after %i games, with the answer of so many iterations', (iterations) => {
  let games = 0;
  const stopped = mcts(connectFour, began, { seed: 1, until: () => ++games === iterations });
  expect(stopped).toEqual(mcts(connectFour, began, { seed: 1, iterations }));
});

const dealt = createSession(liarsDice, { seed: 1 }).player(0).events();
const imagining = (imagine) => defineGame({ ...liarsDice.rules, imagine });
test.each([
  ['no seed', connectFour, began, { seed: undefined }, 'invalid-seed', /seed/],
  ['a misspelt setting', connectFour, began, { iteration: 1 }, 'invalid-argument', /"iteration"/],
  ['no iterations', connectFour, began, { iterations: 0 }, 'invalid-argument', /iterations must be a whole number/],
  ['endless turns', connectFour, began, { maxTurns: Infinity }, 'invalid-argument', /maxTurns must be a whole number/],
  ['a time for until', connectFour, began, { until: 2 }, 'invalid-argument', /until must be a function/],
  ['no game', {}, began, {}, 'invalid-game', /defineGame/],
  ['a state', connectFour, { turn: 0 }, {}, 'invalid-events', /array of events/],
  ['no events', connectFour, [], {}, 'invalid-events', /from its opening/],
  ['a finished game', connectFour, dropped([0, 1, 0, 1, 0, 1, 0]), {}, 'invalid-argument', /game is over/],
  ['a waiting player', connectFour, began, { player: 1 }, 'invalid-argument', /move of player 0, not of player 1/],
  ['no such player', connectFour, began, { player: 2 }, 'invalid-argument', /players from 0 to 1/],
  ['secrets without imagine', wumpus, began, {}, 'invalid-game', /needs the rule imagine/],
  ['sees without a player', liarsDice, dealt, {}, 'invalid-argument', /needs a player/],
  ["an onlooker's events", liarsDice, dealt.slice(0, 1), { player: 0 }, 'invalid-game', /what player 0 saw/],
  ['an imagine that returns nothing', imagining(() => {}), dealt, { player: 0 }, 'invalid-game', /imagine/],
  [
    'a dead end',
    small({}, { go: ({ turn }) => (turn ? 'refused' : {}) }),
    began,
    {},
    'invalid-game',
    /no legal command/,
  ],
])('%s gets a clear error', (_, game, events, settings, code, message) => {
  expect(errorOf(() => mcts(game, events, { seed: 1, ...settings }))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});
