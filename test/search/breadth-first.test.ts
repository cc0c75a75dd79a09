import * as v from 'valibot';
import { expect, test } from 'vitest';
import { engineOf } from '../../src/core/engine';
import { search } from '../../src/search/breadth-first';
import { createOdometer } from '../../src/search/outcomes';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const at = (room) => ({ room, turn: 0, status: 'playing' });
const move = (type, ...rolls) => ({ command: { type }, rolls });
const fail = () => JSON.parse('{');

/** `exits[room]` gives the room that each command leads to. A room whose name starts with `won` wins. */
function maze(exits, changes) {
  return counter({
    schemas: { event: v.any() },
    commands: ['cheat', 'left', 'right'].map((type) => ({ type })),
    cheats: ['cheat'],
    decide: ({ room }, { type }) => [{ type: 'went', to: exits[room]?.[type] }],
    state: {
      initial: () => at('a'),
      evolve(state, { to }) {
        if (to) Object.assign(state, { room: to, status: to.startsWith('won') ? 'won' : 'playing' });
      },
      shallow: true,
    },
    ...changes,
  });
}
const run = (game, plan, starts = [at('a')]) =>
  search(game, starts, { key: ({ room }) => room, engine: engineOf(game), odometer: createOdometer(), ...plan });
const line = maze({ a: { left: 'b' }, b: { right: 'c' }, c: { left: 'won' } });

test('a complete search reports its counts and its win, and nothing else', () => {
  expect(run(line)).toStrictEqual({
    states: 4,
    steps: 12,
    complete: true,
    assumed: [],
    shortestWin: [{ type: 'left' }, { type: 'right' }, { type: 'left' }],
    deadEnds: 0,
    unreached: [],
  });
});

test('the shortest win is the first that is found, and may be a start', () => {
  const game = maze({ a: { left: 'b', right: 'won soon' }, b: { left: 'won late' } });
  expect(run(game).shortestWin).toEqual([{ type: 'right' }]);
  expect(run(game, {}, [{ ...at('won'), status: 'won' }, at('a')]).shortestWin).toEqual([]);
});

test('a route never uses a cheat, though it leads to the same state', () => {
  const { shortestWin, assumed } = run(maze({ a: { cheat: 'won', right: 'won' } }));
  expect([shortestWin, assumed]).toEqual([[{ type: 'right' }], [expect.stringContaining('only a cheat')]]);
});

test('a route begins at the start that it came from', () => {
  const { violation } = run(line, { invariants: { early: ({ after }) => after.room !== 'c' } }, [at('x'), at('a')]);
  expect(violation).toEqual({ invariant: 'early', from: at('a'), route: [move('left'), move('right')] });
});

test.each([
  [{ maxStates: 2 }, { states: 2, steps: 6 }],
  [{ maxSteps: 4 }, { states: 2, steps: 4 }],
  [{ shouldStop: () => true }, { states: 2, steps: 3 }],
])('a search that is stopped by %o is incomplete, and reports only the depths that it finished', (plan, counts) => {
  const told = [];
  const found = run(line, { ...plan, onProgress: ({ depth }) => told.push(depth) });
  expect(found).toEqual({ ...counts, complete: false, assumed: [], deadEnds: 0, unreached: [] });
  expect(told).toEqual(plan.shouldStop ? [] : [0]);
});

test('starts that do not fit in maxStates leave the search incomplete', () => {
  expect(run(line, { maxStates: 1 }, [at('x'), at('y')])).toMatchObject({ states: 1, steps: 0, complete: false });
});

test('a start that breaks an invariant stops the search at once', () => {
  const found = run(line, { invariants: { no: ({ events }) => events.length > 0 } });
  expect(found).toMatchObject({ states: 0, steps: 0, complete: false, violation: { invariant: 'no', route: [] } });
});

test('each case is tested until it is reached, and no longer', () => {
  const seen = [];
  const reaches = { never: () => false, b: ({ after }) => seen.push(after.room) > 0 && after.room === 'b' };
  expect([run(line, { reaches }).unreached, seen]).toEqual([['never'], ['a', 'a', 'b']]);
});

test('candidates that throw are a violation, with the route to that state', () => {
  const game = maze({ a: { left: 'b' } }, { candidates: ({ room }) => (room === 'b' ? fail() : [{ type: 'left' }]) });
  expect(run(game)).toMatchObject({
    complete: false,
    violation: { invariant: 'the rules never throw', cause: expect.any(SyntaxError), route: [move('left')] },
  });
});

test.each([[Number.NaN], [undefined], [true]])('a key of %s is refused', (value) => {
  expect(errorOf(() => run(line, { key: () => value }))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining('key must return a string or a number'),
  });
});

test('a step that cannot be repeated is an error, not a wrong route', () => {
  let count = 0;
  expect(errorOf(() => run(line, { key: () => count++ }))).toMatchObject({
    code: 'invalid-game',
    message: expect.stringContaining('counter could not be repeated'),
  });
});

test('by default it takes a million steps and 1,000 for each state, and reports at the millionth', () => {
  const told = [];
  const same = { state: at('a'), events: [] };
  // These stand in for a die that never runs out of sides, at a fraction of the cost.
  const engine = { ...engineOf(line), reduce: () => same };
  const odometer = { advance: () => true };
  const found = run(line, { engine, odometer, onProgress: (sofar) => told.push(sofar) }, [same.state, at('b')]);
  expect([found.steps, told]).toEqual([1_002_000, [{ depth: 0, states: 2, steps: 1_000_000 }]]);
});
