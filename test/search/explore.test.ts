import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { advanceTurn, defineGame, explore, outcomes, scripted, seeded, solve, weighted } from '../../src';
import { runAgent } from '../../src/agents';
import { cauldron, createAdventure } from '../../src/cauldron';
import { cauldronChecks, wumpusChecks } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { pig } from '../pig';
import { buggyWumpus, changing, smallWorld } from '../testing/variants';
import { lost, machine as moving, won } from './games';

const noDice = scripted([]);
const opening = (game, options) => game.start(noDice, options).state;
const follow = (game, { from, route }) =>
  route.reduce((state, { command, rolls }) => game.reduce(state, command, scripted(rolls)).state, from);
const cave = { width: 3, height: 3, arrows: 2, layout: { player: 1, wumpus: 5, pits: [9], bats: [3, 7] } };

/** Pig has no highest total, but all that have reached the target play alike. */
const capped = ({ total, target, status }) => `${Math.min(total, target)} ${status}`;

test('it tries every command and every roll', () => {
  // Totals of 0, 2, 3 and 4 or more in play; 1, 3 and 4 or more when lost; one win.
  const found = explore(pig, opening(pig, { target: 4 }), { key: capped });
  expect(found).toEqual({
    states: 8,
    steps: 4 * 7 + 4 * 2,
    complete: true,
    exact: false,
    assumed: [expect.stringContaining('same `key`')],
    routes: {},
    shortestWin: [{ type: 'roll' }, { type: 'cashIn' }],
    deadEnds: 0,
    unreached: [],
  });
});

test('its default key is the state without turn', () => {
  const game = moving({}, () => ({ wait: () => ({}) }));
  expect(explore(game, opening(game))).toMatchObject({
    states: 1,
    steps: 1,
    complete: true,
    assumed: [],
    deadEnds: 1,
    shortestDeadEnd: { from: opening(game), route: [] },
    unreached: [],
  });
});

describe('in a world with a trap', () => {
  // Room 3 has no way out. The gem lies two moves east, or one move south.
  const game = createAdventure(smallWorld([{ east: 2, south: 4 }, { east: 4, north: 3 }, {}, { north: 1 }], 4));
  const start = opening(game);

  /** Every state that can be reached, by plain recursion. */
  function reachable(state, seen = new Map()) {
    const key = JSON.stringify({ ...state, turn: 0 });
    if (seen.has(key)) return seen;
    seen.set(key, state);
    for (const command of game.commands) for (const next of outcomes(game, state, command)) reachable(next.state, seen);
    return seen;
  }

  test('the states and dead ends are those that a naive search finds', () => {
    const states = [...reachable(start).values()];
    const canWin = (state) => [...reachable(state).values()].some(({ status }) => status === 'won');
    const deadEnds = states.filter((state) => !canWin(state)).length;
    expect(deadEnds).toBeGreaterThan(0);
    expect(explore(game, start)).toMatchObject({ states: states.length, deadEnds, complete: true });
  });

  test('the route into a dead end is a shortest one', () => {
    const { shortestDeadEnd } = explore(game, start);
    expect(shortestDeadEnd.route.map(({ command }) => game.format(command))).toEqual(['move east', 'move north']);
  });

  test('a spread copy with fewer commands narrows the search, and the result says so', () => {
    const found = explore({ ...game, commands: game.commands.filter(({ type }) => type === 'move') }, start);
    expect(found).not.toHaveProperty('shortestWin');
    expect(found.assumed).toContainEqual(expect.stringContaining('this copy of the game'));
  });

  test('the shortest win has the fewest commands', () => {
    expect(explore(game, start).shortestWin.map(game.format)).toEqual([
      'move south',
      'take gem',
      'move north',
      'drop gem',
    ]);
  });

  test('a search that hits maxStates says that it is incomplete, and counts no dead end that it is not sure of', () => {
    const { states, deadEnds } = explore(game, start);
    expect(explore(game, start, { maxStates: states }).complete).toBe(true);
    for (let maxStates = 1; maxStates < states; maxStates++) {
      const found = explore(game, start, { maxStates, key: (state) => JSON.stringify({ ...state, turn: 0 }) });
      expect(found).toMatchObject({ states: maxStates, complete: false });
      expect(found.deadEnds).toBeLessThanOrEqual(maxStates < 5 ? 0 : deadEnds);
    }
  });

  test('it lists the cases that no step reaches', () => {
    const reaches = {
      trapped: ({ after }) => after.room === 3,
      freed: ({ before, after }) => before?.room === 3 && after.room !== 3,
    };
    expect(explore(game, start, { reaches }).unreached).toEqual(['freed']);
  });

  test('it tells its progress at each depth', () => {
    const told = [];
    const { states, steps } = explore(game, start, { onProgress: (sofar) => told.push(sofar) });
    expect(told[0]).toEqual({ depth: 0, states: 3, steps: game.commands.length });
    expect(told.at(-1)).toEqual({ depth: told.length - 1, states, steps });
  });
});

test('with their ready checks, the Cauldron assumes nothing and the hunt is exact', () => {
  const found = explore(cauldron, opening(cauldron), { ...cauldronChecks, maxStates: 500 });
  expect(found).toMatchObject({ states: 500, exact: false, assumed: [] });
  const small = { ...cave, arrows: 1, layout: { ...cave.layout, bats: [] } };
  expect(explore(wumpus, opening(wumpus, small), wumpusChecks).exact).toBe(true);
});

describe('routes', () => {
  const game = moving(
    { at: 0 },
    ({ at }) => ({
      skip: () => won,
      go: (dice) => [{ at: at + 1 }, lost, at > 1 ? won : {}][weighted([at < 2 ? 500 : 0, 499, 1], dice)],
    }),
    { cheats: ['skip'] },
  );
  const go = (roll) => ({ command: { type: 'go' }, rolls: [roll] });
  const from = opening(game);

  test('lead to each case that held, with one roll for each weight', () => {
    const reaches = {
      begun: () => true,
      far: ({ after }) => after.at === 2,
      fell: ({ after }) => after.at === 1 && after.status === 'lost',
      never: () => false,
    };
    const { routes, unreached, steps } = explore(game, from, { reaches });
    expect(routes).toEqual({
      begun: { from, route: [] },
      far: { from, route: [go(0), go(0)] },
      fell: { from, route: [go(0), go(500)] },
    });
    expect([unreached, steps < 30]).toEqual([['never'], true]);
  });

  test('never pass through a cheat, though it leads to the same state', () => {
    expect(explore(game, from).shortestWin).toEqual([go(), go(), go()].map(({ command }) => command));
  });

  test('that cannot be found again are an error', () => {
    let count = 0;
    expect(errorOf(() => explore(game, from, { key: () => count++, maxStates: 50 })).message).toContain(
      'could not be repeated',
    );
  });
});

test('a path of 20,000 states does not overflow the stack', () => {
  const game = moving({ at: 0 }, ({ at }) => ({ go: () => ({ at: (at + 1) % 20_000 }) }));
  expect(explore(game, opening(game))).toMatchObject({ states: 20_000, deadEnds: 20_000, exact: true });
});

test('candidates that throw are a violation', () => {
  const game = counter({ candidates: ({ turn }) => (turn ? JSON.parse('{') : [{ type: 'tick' }]) });
  expect(explore(game, opening(game)).violation).toMatchObject({ invariant: 'the rules never throw', route: [{}] });
});

/** Each command of this game sets fields of the state. `moves(state, dice)` gives those fields, by type of command. */
const machine = (moves, changes) =>
  counter({
    schemas: { event: v.any(), command: v.any() },
    commands: [],
    candidates: (state) => Object.keys(moves(state)).map((type) => ({ type })),
    decide: (state, { type }, dice) => [{ type: 'set', fields: moves(state)[type](dice) }],
    state: {
      initial: () => ({ at: 0, turn: 0, status: 'playing' }),
      evolve(state, { fields }) {
        if (fields) advanceTurn(Object.assign(state, fields));
      },
      shallow: true,
    },
    ...changes,
  });
const exploreMachine = (game, settings) => explore(game, opening(game), settings);

describe('dead ends', () => {
  const fork = (status, others) => (state) =>
    [
      { roll: (dice) => ({ at: dice(3) + 1 }) },
      { finish: () => ({ status }) },
      { draw: () => ({ status: 'ended' }) },
      { wait: () => ({}), ...others },
    ][state.at];

  test('include a state that can only be drawn, if the game can be won', () => {
    const { deadEnds, shortestDeadEnd, assumed } = exploreMachine(machine(fork('won')));
    expect([deadEnds, shortestDeadEnd.route]).toEqual([2, [{ command: { type: 'roll' }, rolls: [1] }]]);
    expect(assumed).toContainEqual(expect.stringContaining('`candidates`'));
  });

  test('are the states that cannot end, if the game has no win', () => {
    const { deadEnds, shortestDeadEnd } = exploreMachine(machine(fork('ended')));
    expect([deadEnds, shortestDeadEnd.route[0].rolls]).toEqual([1, [2]]);
  });

  test('cannot be left by a cheat', () => {
    const found = exploreMachine(machine(fork('won', { skip: () => ({ status: 'won' }) }), { cheats: ['skip'] }));
    expect(found.deadEnds).toBe(2);
    expect(found.assumed).toContainEqual(expect.stringContaining('cheat'));
  });
});

test.each([
  [new Set([1]), new Set([2])],
  [[null], [1 / 0]],
  [1, '1'],
])('states that hold %o and %o are told apart', (first, second) => {
  const game = machine(() => ({ pick: (dice) => ({ at: dice(2) ? first : second }) }));
  expect(exploreMachine(game).states).toBe(3);
});

test('a huge die stops the search at maxSteps, and by default too', () => {
  const game = machine(() => ({ roll: (dice) => ({ at: dice(2 ** 50) % 2 }) }));
  expect(exploreMachine(game, { maxSteps: 500 })).toMatchObject({ steps: 500, complete: false, deadEnds: 0 });
  expect(exploreMachine(game, { key: () => 0 })).toMatchObject({ steps: 1_001_000, complete: false });
});

test.each([{ candidates: undefined }, {}])('a game that offers no command is refused: case %#', (changes) => {
  expect(errorOf(() => exploreMachine(machine(() => ({}), changes))).code).toBe('invalid-game');
});

describe('a violation', () => {
  test('comes with a shortest route, rolls and all', () => {
    const invariants = { 'never over a pit': ({ after }) => !after.pits.includes(after.wumpus) };
    const { violation, complete } = explore(wumpus, opening(wumpus, cave), { invariants });
    expect([complete, violation.invariant]).toEqual([false, 'never over a pit']);
    expect(violation.route.map(({ command }) => command.type)).toEqual(['shoot', 'shoot']);
    expect(follow(wumpus, violation).wumpus).toBe(9);
  });

  test('is found on a step that changes nothing, or that leads to a state seen before', () => {
    const start = opening(cauldron);
    const routeTo = (holds) =>
      explore(cauldron, start, { invariants: { holds }, key: ({ room }) => room }).violation.route.map(({ command }) =>
        cauldron.format(command),
      );
    expect(routeTo(({ events }) => events[0]?.reason !== 'no-exit')).toEqual(['move north', 'move north']);
    expect(routeTo(({ before, after }) => before?.room !== 8 || after.room !== 6)).toEqual(['move south', 'move east']);
  });

  test('may be the start itself, or lie beyond any one of several starts', () => {
    const starts = [4, 4, 2].map((target) => opening(pig, { target }));
    const violation = (holds) => explore(pig, starts, { invariants: { holds } }).violation;
    expect(violation(({ after }) => after.target > 2)).toEqual({ invariant: 'holds', from: starts[2], route: [] });
    expect(violation(({ after }) => after.target > 2 || after.total < 9)).toMatchObject({
      from: starts[2],
      route: [{ rolls: [2] }, { rolls: [5] }],
    });
  });

  test('comes of rules or an invariant that throw', () => {
    const fail = () => JSON.parse('{');
    const game = counter({ decide: fail });
    const cause = expect.any(SyntaxError);
    expect(explore(game, opening(game)).violation).toMatchObject({
      invariant: 'the rules never throw',
      route: [{ command: { type: 'tick' } }],
      cause,
    });
    expect(explore(pig, opening(pig), { invariants: { fail } }).violation).toMatchObject({ invariant: 'fail', cause });
  });

  test('is found though it takes three particular rolls in one move', () => {
    const name = 'bats never share a room';
    const buggy = buggyWumpus(
      changing('batRoosted', (event, _, __, dice) => (event.to === 8 && dice(50) === 49 ? { ...event, to: 7 } : event)),
    );
    const { violation } = explore(buggy, opening(buggy, cave), {
      invariants: { [name]: wumpusChecks.invariants[name] },
    });
    expect(follow(buggy, violation).bats).toEqual([7, 7]);
  });
});

test.each([
  [{ maxStates: 0 }, /maxStates must be/],
  [{ maxSteps: 0 }, /maxSteps must be/],
  [{ key: (state) => state }, /key must return a string or a number/],
  [{ keys: () => 1 }, /not "keys"/],
])('bad settings are refused: case %#', (settings, words) => {
  expect(errorOf(() => explore(pig, opening(pig), settings)).message).toMatch(words);
});

test.each([[undefined], [[]], [pig.start(noDice)]])('what is no state is refused: case %#', (state) => {
  expect(errorOf(() => explore(pig, state)).code).toBe('invalid-state');
});

test.each([[{ turn: 0 }], [{ status: 'playing' }], [[opening(pig), {}]]])('%j lacks what a state has', (state) => {
  const error = errorOf(() => explore(pig, state));
  expect(error).toMatchObject({ code: 'invalid-state', message: expect.stringContaining('with turn and status') });
});

test('what is no game is refused before its state is looked at', () => {
  expect(errorOf(() => explore({}, undefined)).code).toBe('invalid-game');
});

test('a key is given the state alone', () => {
  const counts = [];
  explore(counter(), opening(counter()), { key: (...given) => counts.push(given.length) && 0 });
  expect(counts).toEqual([1, 1]);
});

test("a rule that changes its state throws in a search or a run, and the caller's state is left as it was", async () => {
  const game = defineGame({
    name: 'deck',
    rulesVersion: 1,
    commands: [{ type: 'draw' }],
    schemas: { event: v.any() },
    state: { initial: () => ({ deck: [1, 2], turn: 0, status: 'playing' }), evolve() {} },
    setUp: () => [{ type: 'began' }],
    decide: ({ deck }) => [{ type: 'drawn', card: deck.pop() }],
  });
  const { state } = game.start(seeded(1));
  const { cause, from } = explore(game, state).violation;
  expect([cause.message, from === state]).toEqual([expect.stringMatching(/Cannot delete/), true]);
  for (const settings of [{}, { maxTurns: 3 }]) expect(() => solve(game, state, settings)).toThrow(/Cannot delete/);
  await expect(runAgent(game, () => () => ({ type: 'draw' }), { seed: 1 })).rejects.toThrow(/Cannot delete/);
  expect([state.deck, Object.isFrozen(state.deck)]).toEqual([[1, 2], false]);
});
