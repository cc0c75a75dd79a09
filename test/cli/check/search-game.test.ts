import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createSession, defineGame, respond } from '../../../src';
import { describe } from '../../../src/cli/check/report';
import { searchGame } from '../../../src/cli/check/search-game';
import { wumpus } from '../../../src/wumpus';
import { counter } from '../../counter';
import { pig } from '../../pig';
import { lost, machine, ticTacToe, won } from '../../search/games';

const search = (game, flags = {}, maxSteps = 5000) => searchGame(game, flags, { maxSteps, onProgress() {} });

/** Add twos and threes to reach the target exactly. Past it, nothing more can be added. */
const sums = (target, rules = {}) =>
  defineGame({
    name: 'sums',
    rulesVersion: 1,
    schemas: { event: v.object({ type: v.literal('added'), n: v.number() }) },
    commands: [2, 3].map((n) => ({ type: 'add', n })),
    state: {
      initial: () => ({ sum: 0, turn: 0, status: 'playing' }),
      evolve(state, { n }) {
        state.sum += n;
        if (state.sum === target) state.status = 'won';
      },
    },
    setUp: () => [{ type: 'added', n: 0 }],
    decide: ({ sum }, { n }) => (sum > target ? [{ type: 'refused', reason: 'bust' }] : [{ type: 'added', n }]),
    ...rules,
  });

test('a game without dice gets a shortest walkthrough, and a shortest route into a dead end', () => {
  expect(search(sums(6))).toMatchObject({
    winnable: true,
    complete: true,
    walkthrough: ['add 3', 'add 3'],
    seed: null,
    deadEnd: { route: ['add 2', 'add 3'], shortest: true },
  });
});

test('a walkthrough uses no cheat, even one that the command schema renames', () => {
  const { schemas, commands } = sums(1).rules;
  const renamed = v.transform((command) => (command.type === 'skip' ? { type: 'leap' } : command));
  const game = sums(3, {
    schemas: { ...schemas, command: v.pipe(v.looseObject({ type: v.string() }), renamed) },
    commands: [{ type: 'skip' }, commands[0]],
    cheats: ['leap'],
    format: ({ type }) => (type === 'leap' ? 'skip' : 'roll'),
    // Only the last face of the die wins, so the walkthrough takes a search of its own.
    decide: (_, { type }, dice) => [{ type: 'added', n: type === 'leap' || dice(20) === 19 ? 3 : 0 }],
    state: {
      initial: () => ({ turn: -1, status: 'playing' }),
      evolve(state, { n }) {
        state.turn++;
        if (n === 3) state.status = 'won';
      },
    },
  });
  const { walkthrough } = search(game, { seed: '1' });
  expect(walkthrough.length).toBeGreaterThan(1);
  expect(new Set(walkthrough)).toEqual(new Set(['roll']));
});

test('a win at one particular turn is found', () => {
  const game = sums(1, {
    commands: [{ type: 'add', n: 1 }],
    state: {
      initial: () => ({ turn: -1, status: 'playing' }),
      evolve(state) {
        if (++state.turn === 1234) state.status = 'won';
      },
    },
  });
  const { winnable, walkthrough, assumed } = search(game);
  expect([winnable, walkthrough.length, assumed]).toEqual([true, 1234, []]);
});

test('a game is said to be unwinnable only after a complete search', () => {
  expect(search(sums(1))).toMatchObject({ winnable: false, complete: true });
  const report = search(sums(1000), {}, 50);
  expect(report).toMatchObject({ winnable: null, complete: false, deadEnds: 0 });
  expect(describe(report)).toMatch(/not known.*may have missed/s);
});

test('a walkthrough that rolls dice wins with the seed that it names', () => {
  const options = { target: 30 };
  const { walkthrough, seed } = search(pig, { options });
  const session = createSession(pig, { seed, options });
  for (const line of walkthrough) respond(session, line);
  expect(session.state().status).toBe('won');
  expect(search(pig, { options, seed: '1' })).toMatchObject({ winnable: true, walkthrough: null });
});

/** The set-up rolls a die, which picks the opening's fields. Only the door numbered 0 opens. */
const doors = (...deals) =>
  machine({}, ({ door }) => (door === 0 ? { open: () => won } : { wait: () => ({}) }), {
    names: ['wait', 'open'],
    setUp: (_, dice) => [{ type: 'dealt', fields: deals[dice(deals.length)] }],
  });

test('with no seed every opening is searched, and one that cannot be won is named by its seed', () => {
  const game = doors({ door: 1 }, { door: 0 }, { door: 2 }, { door: 0 });
  const report = search(game);
  expect(report).toMatchObject({ winnable: true, complete: true, deadEnds: 2, walkthrough: ['open'], assumed: [] });
  const [, seed] = describe(report).match(
    /^machine can be won, but not from 2 of its 3 openings\..*begin with the seed (\d+)/s,
  );
  expect([search(game, { seed }).winnable, search(game, { seed: report.seed }).winnable]).toEqual([false, true]);
});

test('an opening that is lost already is one that cannot be won', () => {
  const report = search(doors({ door: 0 }, lost));
  expect(report.openings).toEqual({ count: 2, unwinnable: 1 });
  expect(describe(report)).not.toContain('no dead end');
});

test('a game that is won from every opening has no dead end, and nothing is assumed', () => {
  const report = search(doors({ door: 0 }, { door: 0, isRed: true }));
  expect(describe(report)).toMatch(/^machine can be won\. .*It has no dead end: /s);
});

test('with too many openings, nothing is known', () => {
  const report = search(wumpus);
  expect(report).toMatchObject({ winnable: null, complete: false });
  expect(describe(report)).toMatch(/too many openings.*give --seed/);
});

test('with a seed, an opening that rolls dice is listed as an assumption', () => {
  const report = search(wumpus, { seed: 'x', options: { width: 3, height: 3, bats: 0, arrows: 1 } });
  expect(report).toMatchObject({ winnable: true, seed: 'x' });
  expect(describe(report)).toMatch(/Assumed: .*seed x\. Other openings/);
});

test('lines that the game does not understand are not offered as a walkthrough', () => {
  const parse = () => ({ ok: false, reason: 'unknown-word', message: 'What?' });
  const report = search(sums(6, { parse }));
  expect(report).toMatchObject({ winnable: true, walkthrough: null });
  expect(describe(report)).toContain('no lines that win');
});

test('rules that throw are reported with the route to the error', () => {
  const decide = ({ sum }, { n }) => [{ type: 'added', n: sum === 3 ? expect.fail('three') : n }];
  expect(() => search(sums(6, { decide }))).toThrow(/after "add 3, add 2": three/);
});

test('a game that only an unoffered command wins is not called unwinnable', () => {
  const report = search(sums(3, { candidates: () => [{ type: 'add', n: 2 }] }));
  expect(report).toMatchObject({ winnable: null, complete: true, deadEnds: 0 });
  expect(describe(report)).toMatch(/^It is not known .*others that were not tried/s);
});

test('a game that is never won only has to reach its end, unless it can be lost and has no payoff', () => {
  const stopping = (others, rules = {}) => machine({}, () => ({ stop: () => ({ status: 'ended' }), ...others }), rules);
  const reached = { goal: 'ended', winnable: true, walkthrough: ['stop'], deadEnds: 0 };
  expect(search(stopping({}))).toMatchObject(reached);
  expect(search(stopping({ bust: () => lost }, { payoff: () => 0 }))).toMatchObject(reached);
  expect(search(stopping({ bust: () => lost }))).toMatchObject({ winnable: false });
});

test('a game of several players is checked for reaching its end, and says what that leaves out', () => {
  const report = search(ticTacToe, {}, 100_000);
  expect(report).toMatchObject({ goal: 'ended', winnable: true, complete: true, deadEnds: 0, states: 5478 });
  expect([report.walkthrough.length, describe(report)]).toEqual([5, expect.stringContaining('does not say who wins')]);
});

test('a lamp that dies at turn 50 leaves the search unfinished, and the report says why', () => {
  function evolve(state, { type }) {
    if (type === 'ticked' && ++state.turn === 50) state.lamp = 'dead';
  }
  const initial = () => ({ lamp: 'lit', turn: 0, status: 'playing' });
  const game = counter({ schemas: { event: v.any() }, state: { initial, evolve }, decide: () => [{ type: 'ticked' }] });
  const report = search(game, {}, 200);
  expect(report).toMatchObject({ complete: false, winnable: null });
  expect(describe(report)).toMatch(/because evolve reads turn.*advanceTurn/);
});
