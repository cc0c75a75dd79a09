import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { createSession, formatLog, parseLog, verifyLog } from '../../src';
import { readJsonValues } from '../../src/log/json-values';
import { entryFault, lineSchemas } from '../../src/log/schemas';
import { counter } from '../counter';

// The speed of reading and verifying comes from work that is left out. These tests count that work, and time nothing.

/** The texts that `JSON.parse` is given. An object that was found by scanning comes without the blanks after it. */
function parsedIn(text) {
  const parse = vi.spyOn(JSON, 'parse');
  try {
    readJsonValues(text, () => {});
    return parse.mock.calls.map(([source]) => source);
  } finally {
    parse.mockRestore();
  }
}

function ticked(game) {
  const session = createSession(game, { seed: 1 });
  session.dispatch({ type: 'tick' });
  return session.log();
}

test.each(['\n', '\r'])('a line of up to 512 characters that ends in %j is parsed whole, with no scanning', (end) => {
  const lines = ['{"a":1} ', '{"b":2}'.padEnd(512), '{"c":3} '];
  expect(parsedIn(lines.join(end))).toEqual(lines);
  expect(parsedIn('{"b":2}'.padEnd(513))).toEqual(['{"b":2}']);
});

test('a line that holds several values is tried whole only once', () => {
  expect(parsedIn('{"a":1}{"b":2}{"c":3}\n')).toEqual(['{"a":1}{"b":2}{"c":3}', '{"a":1}', '{"b":2}', '{"c":3}']);
});

test('a line that only begins a value is not tried', () => {
  expect(parsedIn('{\n"a": 1\n}\n')).toEqual(['{\n"a": 1\n}']);
});

test("a command that rolled nothing does not need the line's schema", () => {
  const schema = vi.spyOn(lineSchemas.command['~standard'], 'validate');
  const entry = { seq: 1, command: { type: 'tick' }, events: [] };
  const faults = [entryFault(entry, 1), entryFault({ ...entry, rolls: [0] }, 1)];
  const uses = schema.mock.calls.length;
  schema.mockRestore();
  expect([faults, uses]).toEqual([[undefined, undefined], 1]);
});

test.each([
  ['leaves alone', v.looseObject({ type: v.string() }), 1],
  ['only trims', v.object({ type: v.string() }), 3],
])('an old event that the schema %s is not tried field by field', (_, schema, times) => {
  const check = vi.fn(() => true);
  const text = formatLog(createSession(counter({ setUp: () => [{ type: 'began', a: { b: 1 } }] }), { seed: 1 }).log());
  const game = counter({ rulesVersion: 2, schemas: { event: v.pipe(schema, v.check(check)) } });
  check.mockClear();
  parseLog(game, text);
  expect(check).toHaveBeenCalledTimes(times);
});

test('verifying decides each command once, and builds no view under any version', () => {
  const [decide, evolve] = [vi.fn(() => [{ type: 'ticked' }]), vi.fn()];
  const games = [1, 2].map((rulesVersion) => counter({ rulesVersion, decide, view: { initial: () => ({}), evolve } }));
  const logs = games.map(ticked);
  for (const mock of [decide, evolve]) mock.mockClear();
  expect(logs.map((log) => verifyLog(games, log).ok)).toEqual([true, true]);
  expect([decide.mock.calls.length, evolve.mock.calls.length]).toEqual([2, 0]);
});
