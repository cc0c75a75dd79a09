import { expect, test } from 'vitest';
import {
  createParser,
  defineGame,
  eventsOf,
  GameError,
  outcomes,
  parseLog,
  redact,
  replay,
  scripted,
  seeded,
  verifyLog,
} from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { golden } from '../log/golden';

const rng = seeded(1);
const tick = { type: 'tick' };
const many = (count) => counter({ commands: Array.from({ length: count }, (_, n) => ({ type: 'put', n })) });
const header = (changes) => JSON.stringify({ ...JSON.parse(golden('v1-wumpus.jsonl').split('\n')[0]), ...changes });
const log = () => parseLog(wumpus, golden('v1-wumpus.jsonl')).log;
const withEntry = (entry) => ({ ...log(), entries: [log().entries[0], entry] });

test.each([
  ['invalid-seed', 'a seed is a non-empty string or a safe integer, not NaN', () => seeded(Number.NaN)],
  [
    'invalid-seed',
    'a seed is a non-empty string or a safe integer, not a value that is not JSON (bigint)',
    () => seeded(1n),
  ],
  ['invalid-rng', 'a turn is a whole number, 0 or more, not -1', () => rng(-1)],
  ['invalid-rng', `a turn is a whole number, 0 or more, not "${'x'.repeat(79)}…`, () => rng('x'.repeat(79))],
  ['invalid-rng', `a turn is a whole number, 0 or more, not "${'x'.repeat(78)}"`, () => rng('x'.repeat(78))],
  ['invalid-rng', 'a turn is a whole number, 0 or more, not "\\u009b"', () => rng('\u009b')],
  ['invalid-rng', 'scripted needs an array of whole numbers, 0 or more, not [-1]', () => scripted([-1])],
  [
    'invalid-rng',
    'the roll 6 does not fit a die of 6 sides: it must be a whole number from 0 to 5',
    () => scripted([6])(0)(6),
  ],
  ['invalid-game', 'a die needs a whole number of sides, 1 or more, not 0', () => rng(0)(0)],
  ['invalid-game', 'defineGame needs an object of rules, not null', () => defineGame(null)],
  ['invalid-game', 'defineGame needs name: a non-empty string', () => counter({ name: 7 })],
  ['invalid-game', 'expected a game made by defineGame, not "wumpus"', () => replay('wumpus', [])],
  [
    'invalid-state',
    'expected the state from start or reduce, with turn and status, not {"turn":0}',
    () => counter().reduce({ turn: 0 }, tick, rng),
  ],
  [
    'invalid-state',
    expect.stringMatching(/^outcomes needs the state from start or reduce.* null$/),
    () => [...outcomes(counter(), null, tick)],
  ],
  ['invalid-events', 'an event is an object with a type, not 7', () => counter().narrate(7)],
  [
    'invalid-events',
    'expected an array of events, each with a type, not [{"type":7}]',
    () => redact(wumpus, [{ type: 7 }]),
  ],
  ['invalid-events', 'there are no events to fold: begin with those that start gave', () => replay(wumpus, [])],
  [
    'invalid-events',
    'a hunt\'s state begins with the secret "caveDealt", not "won"',
    () => replay(wumpus, [{ type: 'won' }]),
  ],
  ['invalid-events', 'an adventure begins with "adventureBegan", not "won"', () => replay(cauldron, [{ type: 'won' }])],
  ['invalid-command', 'parse needs a string, not 7', () => createParser([])(7)],
  [
    'invalid-command',
    expect.stringMatching(/: n must be one of 0, 1, .* 10, 11$/),
    () => many(12).format({ type: 'put' }),
  ],
  [
    'invalid-command',
    expect.stringMatching(/: n must be one of 0, 1, .* 10, 11, …$/),
    () => many(13).format({ type: 'put' }),
  ],
  [
    'invalid-options',
    'bad options for counter: no',
    () => counter({ schemas: { event: schema({}), options: schema({ issues: [{ message: 'no' }] }) } }).start(rng),
  ],
  [
    'invalid-options',
    'bad options for counter: not valid',
    () => counter({ schemas: { event: schema({}), options: schema({ issues: [] }) } }).start(rng),
  ],
  [
    'invalid-argument',
    'the settings of verifyLog are { seed }, not "sead"',
    () => verifyLog(wumpus, log(), { sead: 1 }),
  ],
  [
    'invalid-argument',
    'parseLog needs a string or a Uint8Array (wrap an ArrayBuffer in one), not {}',
    () => parseLog(wumpus, new ArrayBuffer(1)),
  ],
  ['invalid-log', expect.stringContaining('expected { header, entries }'), () => eventsOf(null)],
  ['invalid-log', 'the log has no opening: entry 0 is missing', () => eventsOf({ ...log(), entries: [] })],
  ['invalid-log', 'expected entry 1, not null', () => eventsOf(withEntry(null))],
  ['invalid-log', expect.stringMatching(/^entry 1: rewind: /), () => eventsOf(withEntry({ seq: 1, rewind: -1 }))],
  ['invalid-log', 'expected entry 0, but its seq is -1', () => parseLog(wumpus, `${header()}\n{"seq":-1}`)],
  ['invalid-log', expect.stringMatching(/^bad header: version: /), () => parseLog(wumpus, header({ version: '2' }))],
  [
    'newer-format',
    'this log is in format version 2: upgrade wumpus-cauldron to read it',
    () => parseLog(wumpus, header({ version: 2 })),
  ],
  [
    'wrong-game',
    'this is a log of "go", not of "wumpus" or "cauldron"',
    () => parseLog([wumpus, cauldron], header({ game: 'go' })),
  ],
])('%s: %s', (code, message, action) => {
  expect(errorOf(action)).toMatchObject({ name: 'GameError', code, message });
});

function schema(result) {
  return { '~standard': { validate: () => result } };
}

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
