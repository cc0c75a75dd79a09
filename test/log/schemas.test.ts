import { expect, test } from 'vitest';
import { createSession, formatLog, parseLog, timeline, verifyLog } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const game = counter();
const { header, entries } = createSession(game, { seed: 1 }).log();
const [opening] = entries;
const tick = { seq: 1, command: { type: 'tick' }, events: [{ type: 'ticked' }] };
const textOf = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

test.each([
  [{ game: '' }, /^bad header: game: /],
  [{ rulesVersion: 0 }, /^bad header: rulesVersion: /],
  [{ rulesVersion: undefined }, /^bad header: rulesVersion: is missing/],
  [{ seed: '' }, /^bad header: seed: /],
  [{ seed: 1 }, /^bad header: seed: /],
  [{ options: 'none' }, /^bad header: options: must be an object/],
  [{ version: 0 }, /^bad header: version: /],
  [{ format: 'other' }, /^this is not a log.* begins with \{"format"/],
])('a header with %o is refused', (change, cause) => {
  expect(errorOf(() => parseLog(game, textOf({ ...header, ...change }, opening)))).toMatchObject({
    code: 'invalid-log',
    message: expect.stringMatching(cause),
  });
});

test.each([null, 'seq', undefined])('a header that is %j is no log, to any function that takes one', (header) => {
  for (const use of [formatLog, (log) => verifyLog(game, log), (log) => timeline(game, log)]) {
    expect(errorOf(() => use({ header, entries }))).toMatchObject({
      code: 'invalid-log',
      message: expect.stringContaining('not a log'),
    });
  }
});

test.each([
  [{ seq: 0, events: [] }, /^entry 0: events: /],
  [{ seq: 0, rewind: 0 }, /^entry 0: events: is missing/],
  [{ ...tick, seq: 0 }, /^entry 0: command: is not a field of the opening/],
  [{ ...opening, stored: { events: [] } }, /^entry 0: stored.events: /],
  [{ ...opening, stored: { events: opening.events, rolls: [] } }, /stored.rolls: is not a field of stored/],
  [{ ...tick, command: 'tick' }, /^entry 1: command: /],
  [{ ...tick, command: {} }, /^entry 1: command.type: /],
  [{ ...tick, events: {} }, /^entry 1: events: /],
  [{ ...tick, events: [...tick.events, { type: 1 }] }, /^entry 1: events.1.type: /],
  [{ ...tick, rolls: [-1] }, /^entry 1: rolls.0: /],
  [{ ...tick, rolls: [0.5] }, /^entry 1: rolls.0: /],
  [{ ...tick, rulesVersion: 1 }, /^entry 1: rulesVersion: /],
  [{ ...tick, stored: { events: [] } }, /^entry 1: stored.command: is missing/],
  [{ ...tick, stored: { command: tick.command, events: [], seq: 9 } }, /stored.seq: is not a field of stored/],
  [{ seq: 1, rewind: 0, events: [] }, /^entry 1: events: is not a field of a rewind/],
  [{ ...tick, seq: '1' }, /^expected entry 1, but its seq is "1"/],
])('the entry %j is misshapen', (entry, cause) => {
  const log = { header, entries: entry.seq === 0 ? [entry] : [opening, entry] };
  expect(verifyLog(game, log)).toMatchObject({ ok: false, reason: 'entry', message: expect.stringMatching(cause) });
});

test('an opening that comes twice is called repeated', () => {
  expect(verifyLog(game, { header, entries: [opening, opening] }).message).toBe('entry 0 is repeated');
});

test('a version that does not go up is told which it must pass', () => {
  const log = { header: { ...header, rulesVersion: 3 }, entries: [opening, { ...tick, rulesVersion: 2 }] };
  expect(verifyLog(counter({ rulesVersion: 3 }), log).message).toMatch(/^entry 1 has rulesVersion 2.* up from 3/);
});
