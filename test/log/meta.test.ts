import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession, formatLog, parseLog, resumeSession, verifyLog } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const game = counter();
const nested = (levels) => (levels === 0 ? 0 : [nested(levels - 1)]);

function logWith(meta, rules = game) {
  const session = createSession(rules, { seed: 1, meta });
  session.dispatch({ type: 'tick' }, { meta });
  return session.log();
}

test('any JSON comes back from a file as it went in, under the same rules or newer ones', () => {
  const newer = counter({ rulesVersion: 2, upcast: ({ events }) => ({ events: events.map((e) => ({ ...e, n: 1 })) }) });
  const comesBack = (meta) => {
    const text = formatLog(logWith(meta));
    for (const reader of [game, newer]) {
      const log = resumeSession(reader, parseLog(reader, Buffer.from(text)).log, { trustOlder: true }).log();
      expect(JSON.stringify([log.header.meta, log.entries[1].meta])).toBe(JSON.stringify([meta, meta]));
      expect(formatLog(log)).toBe(text);
    }
  };
  const examples = [[nested(64)], ['x'.repeat(9998)], ['\ud800\n{'], [JSON.parse('{"__proto__":{"a":1}}')], [null]];
  fc.assert(fc.property(fc.jsonValue({ maxDepth: 3 }), comesBack), { examples });
});

test('verifying says nothing about it', () => {
  expect(verifyLog(game, logWith({ name: 'Ann' }))).toEqual(verifyLog(game, logWith(undefined)));
});

const loop = {};
Object.assign(loop, { a: loop, b: loop });
test.each([
  ['a date', { at: new Date(0) }],
  ['a map', new Map()],
  ['NaN', [Number.NaN]],
  ['a function', { f() {} }],
  ['a bigint', 1n],
  ['a gap in a list', [undefined]],
  ['itself', loop],
  ['too many characters', 'x'.repeat(9999)],
  ['too many levels', nested(65)],
])('meta that holds %s is refused', (_, meta) => {
  expect(errorOf(() => logWith(meta)).code).toBe('invalid-argument');
});
