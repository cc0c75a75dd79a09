import { expect, test } from 'vitest';
import { createParser, defineGame, GameError, outcomes, redact, replay, scripted, seeded, shuffle } from '../../src';
import { cauldron } from '../../src/cauldron';
import { orUndefined } from '../../src/core/error';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const rng = seeded(1);
const tick = { type: 'tick' };
const many = (count) => counter({ commands: Array.from({ length: count }, (_, n) => ({ type: 'put', n })) });
const schema = (result) => ({ '~standard': { validate: () => result } });
const refusing = (issues) => counter({ schemas: { event: schema({}), options: schema({ issues }) } });
const { state } = wumpus.start(rng);

test.each([
  ['invalid-seed', /not NaN/, () => seeded(Number.NaN)],
  ['invalid-seed', /not JSON \(bigint\)/, () => seeded(1n)],
  ['invalid-rng', /turn.* not -1/, () => rng(-1)],
  ['invalid-rng', /not "x{79}…$/, () => rng('x'.repeat(79))],
  ['invalid-rng', /not "x{78}"$/, () => rng('x'.repeat(78))],
  ['invalid-rng', /not "\\u009b"/, () => rng('\u009b')],
  ['invalid-rng', /scripted.* not \[-1\]/, () => scripted([-1])],
  ['invalid-rng', /roll 6 .* 6 sides.* 0 to 5/, () => scripted([6])(0)(6)],
  ['invalid-rng', /must return dice/, () => shuffle([1, 2])],
  ['invalid-argument', /shuffle .* not "abc"/, () => shuffle('abc', rng(0))],
  ['invalid-game', /sides.* not 0/, () => rng(0)(0)],
  ['invalid-game', /rules, not null/, () => defineGame(null)],
  ['invalid-game', /name: a non-empty string/, () => counter({ name: 7 })],
  ['invalid-game', /defineGame, not "wumpus"/, () => replay('wumpus', [])],
  ['invalid-state', /turn and status, not \{"turn":0\}/, () => counter().reduce({ turn: 0 }, tick, rng)],
  ['invalid-state', /state .* not null/, () => [...outcomes(counter(), null, tick)]],
  ['invalid-state', /recap .* undefined/, () => wumpus.recap(undefined)],
  ['invalid-state', /recap .* null/, () => cauldron.recap(null)],
  ['invalid-state', /render .* null/, () => counter({ render: (view) => view.board }).render(null)],
  ['invalid-events', /with a type, not 7/, () => counter().narrate(7)],
  ['invalid-events', /"entered": room/, () => wumpus.narrate({ type: 'entered' })],
  ['invalid-events', /"caveRevealed"/, () => wumpus.evolveView({}, { type: 'caveRevealed' })],
  ['invalid-events', /"caveDealt"/, () => replay(wumpus, [{ type: 'caveDealt', width: -9, height: 9 }])],
  ['invalid-events', /"caveDealt"/, () => wumpus.evolve(undefined, { type: 'caveDealt', width: -9, height: 9 })],
  ['invalid-events', /with a type, not \{"type":7\}/, () => redact(wumpus, [{ type: 7 }])],
  ['invalid-events', /array of events, not \{"cave"/, () => redact(wumpus, state)],
  ['invalid-events', /no events/, () => replay(wumpus, [])],
  ['invalid-events', /"caveDealt", not "won"/, () => replay(wumpus, [{ type: 'won' }])],
  ['invalid-events', /"adventureBegan", not "won"/, () => replay(cauldron, [{ type: 'won' }])],
  ['invalid-command', /string, not 7/, () => createParser([])(7)],
  ['invalid-command', /string, not 7/, () => counter().parse(7)],
  ['invalid-command', /: n must be one of 0, 1, .* 10, 11$/, () => many(12).format({ type: 'put' })],
  ['invalid-command', /: n must be one of 0, 1, .* 10, 11, …$/, () => many(13).format({ type: 'put' })],
  ['invalid-options', /counter: no$/, () => refusing([{ message: 'no' }]).start(rng)],
  ['invalid-options', /counter: not valid$/, () => refusing([]).start(rng)],
])('%s names its cause: %s', (code, cause, action) => {
  expect(errorOf(action)).toMatchObject({ name: 'GameError', code, message: expect.stringMatching(cause) });
});

test("a rule's own error is passed on as it is, when its input was good", () => {
  const mine = new RangeError('mine');
  const fail = () => {
    throw mine;
  };
  const game = counter({ narrate: fail, recap: fail });
  expect(() => game.narrate({ type: 'began' })).toThrow(mine);
  expect(() => game.recap(null)).toThrow(mine);
});

test('a GameError has a line and a cause only if it is given them', () => {
  expect(Object.getOwnPropertyNames(new GameError('too-large', '')).sort()).toEqual([
    'code',
    'message',
    'name',
    'stack',
  ]);
  expect(new GameError('too-large', '', { line: 3, cause: 'why' })).toMatchObject({ line: 3, cause: 'why' });
});

test("instanceof holds for another build's error, and a subclass keeps its own", () => {
  class Mine extends GameError {}
  const foreign = Object.assign(new Error(), { [Symbol.for('wumpus-cauldron.GameError')]: true });
  const errors = [foreign, new GameError('too-large', ''), new Mine('too-large', '')];
  expect(errors.map((error) => [error instanceof GameError, error instanceof Mine])).toEqual([
    [true, false],
    [true, false],
    [true, true],
  ]);
});

test('orUndefined gives the result, or undefined for an error', () => {
  expect([orUndefined(() => 1), orUndefined(() => JSON.parse('{'))]).toEqual([1, undefined]);
});
