import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { createSession, defineGame, formatLog, parseLog, resumeSession, verifyLog } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { golden, linesOf } from '../log/golden';
import { v1, v2, v3, versions } from './purse';

// Version 1 played 0 to 2, version 2 played 3 to 5, and version 3 played 6 and 7.
function rows(length = 8) {
  const [header, ...entries] = linesOf(golden('v1-three-versions.jsonl')).map((line) => JSON.parse(line));
  return { header, entries: entries.slice(0, length) };
}
const changed = (game, rules) => defineGame({ ...game.rules, ...rules });

test('of two games with one version, the first is used', () => {
  const twin = changed(v1, {});
  expect(parseLog([twin, v1], formatLog(rows(3))).game).toBe(twin);
});

test("another game's log is told each name once", () => {
  const text = formatLog(createSession(counter(), { seed: 1 }).log());
  expect(errorOf(() => parseLog(versions, text)).message).toMatch(/"counter", not of "purse"$/);
});

test('every game that is given must be one, even if the log does not need it', () => {
  expect(errorOf(() => verifyLog([v1, { name: 'other' }], rows(3))).code).toBe('invalid-game');
});

test('a missing version is told of those that were given, and the first to be missed is named', () => {
  expect(verifyLog([v1, v3], rows())).toMatchObject({
    ok: false,
    expected: 3,
    message: expect.stringMatching(/version 2 .* version 1 and 3/),
  });
  expect(verifyLog(v3, rows())).toMatchObject({ seq: 0, stored: 1 });
});

test('a log from the future is refused with the verdict as its cause, and told to upgrade', () => {
  expect(errorOf(() => parseLog(v2, formatLog(rows())))).toMatchObject({
    code: 'newer-format',
    line: 8,
    message: expect.stringMatching(/version 3 .*upgrade purse/),
    cause: { ok: false, seq: 6, reason: 'rules-version', expected: 2, stored: 3 },
  });
});

test.each([1, 5])('a forgery in entry %i is found by the older version that played it', (seq) => {
  const log = rows();
  log.entries[seq].events[0].had++;
  expect(verifyLog(versions, log)).toMatchObject({ ok: false, seq, reason: 'events' });
  expect(errorOf(() => resumeSession(versions, log)).code).toBe('unverified-log');
});

test('an old entry that needs no change has no stored form', () => {
  expect(parseLog(changed(v1, { rulesVersion: 2 }), formatLog(rows(3))).log).toStrictEqual(rows(3));
});

test('upcast is given the command and events alone, with the version that played them', () => {
  const upcast = vi.fn((entry) => entry);
  const { entries } = rows(2);
  parseLog(changed(v1, { rulesVersion: 5, upcast }), formatLog(rows(2)));
  expect(upcast.mock.calls.map((call) => call.slice(0, 2))).toStrictEqual([
    [{ events: entries[0].events }, 1],
    [{ command: entries[1].command, events: entries[1].events }, 1],
  ]);
});

test.each([
  ['a null command', ({ events }) => ({ command: null, events })],
  ['an event with no type', ({ events }) => ({ events: [...events, {}] })],
  ['the events alone', ({ events }) => events],
])('an upcast that returns %s is a fault of the game, and no verdict', (_, upcast) => {
  expect(errorOf(() => verifyLog([v1, changed(v2, { upcast })], rows(3)))).toMatchObject({
    code: 'invalid-game',
    message: expect.stringContaining('upcast must return'),
  });
});

test('what upcast throws is the cause of the error, and the verdict names its entry once', () => {
  const cause = new RangeError('oops');
  const game = changed(v2, {
    upcast() {
      throw cause;
    },
  });
  expect(errorOf(() => parseLog(game, formatLog(rows(3)))).cause).toBe(cause);
  expect(verifyLog([v1, game], rows(3))).toStrictEqual({
    ok: false,
    seq: 0,
    reason: 'entry',
    message: expect.stringMatching(/^entry 0: upcast threw: .*oops/),
  });
});

test('an old entry that the new evolve cannot apply is a verdict, but a new one is a fault of the game', () => {
  const evolve = (_, { type }) => type === 'found' && expect.fail('oops');
  const game = changed(v2, { state: { ...v2.rules.state, evolve } });
  expect(verifyLog([v1, game], rows(3))).toMatchObject({
    seq: 1,
    reason: 'entry',
    message: expect.stringMatching(/^entry 1: .*oops/),
  });
  const session = createSession(v2, { seed: 1 });
  session.dispatch({ type: 'dig' });
  expect(() => verifyLog(game, session.log())).toThrow('oops');
});

test('an upcast entry verifies only if a version that is known makes it so', () => {
  const { log } = parseLog(v2, formatLog(rows(3)));
  const broken = changed(v2, { upcast: () => expect.fail('oops') });
  expect([verifyLog(v1, log).ok, verifyLog(versions, structuredClone(log)).ok]).toEqual([false, true]);
  for (const games of [v1, [v1, v3], [v1, broken, v3]]) {
    expect(verifyLog(games, structuredClone(log))).toMatchObject({
      ok: false,
      seq: 1,
      reason: 'entry',
      message: expect.stringMatching(/^entry 1 .* stored line.* pass that too: the newest one that parseLog/),
    });
  }
});

test('no version upcasts its own entries, so its upcast cannot excuse a forgery', () => {
  const session = createSession(v3, { seed: 1 });
  session.dispatch({ type: 'dig' });
  const log = structuredClone(session.log());
  const { command, events } = log.entries[1];
  Object.assign(log.entries[1], v3.rules.upcast(structuredClone({ command, events }), 3), {
    stored: { command, events },
  });
  expect(verifyLog(v3, log)).toMatchObject({ ok: false, seq: 1, reason: 'entry' });
  const text = [log.header, ...log.entries].map((line) => JSON.stringify(line)).join('\n');
  expect(errorOf(() => parseLog(v3, text))).toMatchObject({
    code: 'invalid-log',
    message: expect.stringMatching(/^entry 1 .* stored/),
  });
});

test('demanded options are held to the version that began the game, though an older one is given', () => {
  const schemas = { ...v3.rules.schemas, options: v.object({ hard: v.optional(v.boolean()) }) };
  const game = changed(v3, { schemas });
  const log = createSession(game, { seed: 1, options: { hard: true } }).log();
  expect(verifyLog([v1, game], log, { options: { hard: true } }).ok).toBe(true);
});

test('a demand that the old rules took is judged by them, though the newest would refuse it', () => {
  const old = counter({
    schemas: { ...counter().rules.schemas, options: v.object({ roll: v.boolean() }) },
    setUp: ({ roll }, dice) => [{ type: 'began', luck: roll && dice(2) }],
  });
  const { header, entries } = createSession(old, { seed: 1, options: { roll: false } }).log();
  const seedless = { header: { ...header, seed: undefined }, entries };
  expect(verifyLog([old, counter({ rulesVersion: 2 })], seedless, { options: { roll: true } }).reason).toBe('options');
});
