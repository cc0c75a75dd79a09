import { describe, expect, test } from 'vitest';
import { createSession, eventsOf, formatLog, parseLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { linesOf, resaved } from './golden';

const session = createSession(wumpus, { seed: 'café 🦇' });
session.dispatch({ type: 'look' });
session.dispatch({ type: 'shoot', direction: 'north' });
session.undo();
const log = session.log();
const text = formatLog(log);
const lines = linesOf(text);
const withLine = (number, line) => `${lines.with(number - 1, line).join('\n')}\n`;
const edit = (number, from, to) => withLine(number, lines[number - 1].replace(from, to));

test('a log is a header, then an entry a line', () => {
  expect(lines).toEqual([
    '{"format":"wumpus-cauldron","version":1,"game":"wumpus","rulesVersion":1,"seed":"café 🦇","options":{}}',
    expect.stringMatching(/^\{"seq":0,"rolls":\[[\d,]+\],"events":\[\{"type":"caveDealt"/),
    expect.stringMatching(/^\{"seq":1,"command":\{"type":"look"\},"events":\[/),
    expect.stringMatching(/^\{"seq":2,"command":\{"type":"shoot","direction":"north"\},"rolls":\[\d\],"events":\[/),
    '{"seq":3,"rewind":1}',
  ]);
});

test('parseLog is the inverse of formatLog, and picks the game', () => {
  expect(parseLog([cauldron, wumpus], text)).toEqual({ game: wumpus, log, warnings: [], notices: [] });
});

test.each(Object.entries(resaved))('a log with %s reads the same', (_, resave) => {
  for (const source of [resave(text), Buffer.from(resave(text))])
    expect(parseLog(wumpus, source)).toEqual({ game: wumpus, log, warnings: [], notices: [] });
});

test('a last line cut short at any byte is dropped with a warning', () => {
  const whole = `${lines.slice(0, 3).join('\n')}\n`;
  for (let length = 1; length < lines[3].length; length++) {
    expect(parseLog(wumpus, whole + lines[3].slice(0, length))).toMatchObject({
      log: { entries: log.entries.slice(0, 2) },
      warnings: [{ code: 'torn-line', line: 4, offset: whole.length }],
    });
  }
});

test.each(['', '{"seq":4,"rew'])('so are the zeros that a power cut leaves, after %j', (start) => {
  expect(parseLog(wumpus, `${text}${start}\0\0\0`)).toMatchObject({
    log,
    warnings: [{ line: 6, offset: text.length }],
  });
});

test('a bracket or quote inside a string is text', () => {
  const odd = createSession(wumpus, { seed: '}]"\\' }).log();
  expect(parseLog(wumpus, resaved['pretty-printing'](formatLog(odd))).log).toEqual(odd);
});

test.each([
  ['an empty file', '', 1, 'the log is empty'],
  ['a header alone', lines[0], 1, 'has no entry 0'],
  ['a torn opening', `${lines[0]}\n{"seq":0,"ro`, 2, 'cut short before the end of its opening'],
  ['prose', '\nDear diary,\n', 2, 'a log has one JSON object a line, but this line begins "Dear diary,"'],
  ['an array', `[${lines.join(',')}]`, 1, "jq -c '.[]' undoes an array"],
  ['other JSON', '{"name":"left-pad"}\n', 1, 'this is not a log'],
  ['a missing header', lines.slice(1).join('\n'), 1, 'the header is missing'],
  ['a misspelt seed', edit(1, '"seed"', '"sead"'), 1, 'bad header: sead: is not a field of the header'],
  ['a missing entry', withLine(3, ''), 4, 'entry 1 is missing: the next one is 2'],
  ['a repeated entry', withLine(4, lines[2]), 4, 'entry 1 is repeated'],
  ['an entry with no seq', edit(3, '"seq":1,', ''), 3, 'expected entry 1, but its seq is undefined'],
  ['two logs in one file', text + text, 6, 'another log begins here'],
  ['a line cut short in the middle', withLine(3, lines[2].slice(0, 12)), 3, 'cut short'],
  ['a line that lost its last bracket', withLine(3, lines[2].slice(0, -1)), 3, 'cut short'],
  ['broken JSON', edit(3, ':', ';'), 3, 'not valid JSON'],
  ['broken JSON in a pretty-printed line', `${lines[0]}\n{\n"seq": 0,\n"rolls" []\n}`, 4, 'not valid JSON'],
  ['a typo in a whole last line', withLine(5, '{"seq:3,"rewind":1}'), 5, 'a bracket or quote is missing'],
  ['junk at the end', `${text}oops`, 6, 'this line begins "oops"'],
  ['an unknown command', edit(3, 'look', 'dance'), 3, 'entry 1: {"type":"dance"} is not a command of wumpus'],
  ['an unknown event', edit(3, 'looked', 'danced'), 3, 'entry 1: bad event "danced"'],
  ['a misshapen event', edit(3, /"room":\d+/, '"room":0'), 3, 'bad event "looked": room: must be a whole number'],
  ['an event that is no object', edit(3, '"events":[', '"events":[null,'), 3, 'entry 1: events.0'],
  ['a roll that is no number', edit(4, /"rolls":\[\d/, '"rolls":["1"'), 4, 'entry 2: rolls.0'],
  ['an entry with no command', edit(3, '"command":{"type":"look"},', ''), 3, 'entry 1: command: is missing'],
  ['an entry with a strange field', edit(3, '"seq":1,', '"seq":1,"by":"me",'), 3, 'by: is not a field of an entry'],
  [
    'an opening with a command',
    edit(2, '"seq":0,', '"seq":0,"command":{"type":"look"},'),
    2,
    'command: is not a field of the opening',
  ],
  ['a rewind to itself', withLine(5, '{"seq":3,"rewind":3}'), 5, 'entry 3 rewinds to 3, which is not before it'],
])('%s is refused with its line and cause', (_, source, line, cause) => {
  expect(errorOf(() => parseLog(wumpus, source))).toMatchObject({
    code: 'invalid-log',
    line,
    message: expect.stringContaining(cause),
  });
});

test("a newer format, and another game's log, have codes of their own", () => {
  expect(errorOf(() => parseLog(wumpus, edit(1, '"version":1', '"version":2,"novel":1')))).toMatchObject({
    code: 'newer-format',
    line: 1,
  });
  expect(errorOf(() => parseLog(cauldron, text))).toMatchObject({
    code: 'wrong-game',
    line: 1,
    message: 'this is a log of "wumpus", not of "cauldron"',
  });
});

describe('limits', () => {
  test('a line may have 2²⁰ characters', () => {
    const padded = (length) => edit(3, '{', `{${' '.repeat(length - lines[2].length)}`);
    expect(parseLog(wumpus, padded(2 ** 20)).log).toEqual(log);
    expect(errorOf(() => parseLog(wumpus, padded(2 ** 20 + 1)))).toMatchObject({ code: 'too-large', line: 3 });
  });

  test('JSON may nest 256 deep', () => {
    const nested = (depth) => edit(1, '{}', `{"a":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}`);
    expect(parseLog(wumpus, nested(256)).log.entries).toEqual(log.entries);
    expect(errorOf(() => parseLog(wumpus, nested(257)))).toMatchObject({ code: 'too-large', line: 1 });
  });

  test('a log may have 500 MB', () => {
    expect(errorOf(() => parseLog(wumpus, new Uint8Array(500_000_001))).code).toBe('too-large');
  });

  test('the largest hunt is well inside them', () => {
    const largest = createSession(wumpus, {
      seed: 1,
      options: { width: 100, height: 100, pits: 2500, bats: 2499 },
    }).log();
    expect(formatLog(largest).length).toBeLessThan(2 ** 20 / 20);
    expect(parseLog(wumpus, resaved['pretty-printing'](formatLog(largest))).log).toEqual(largest);
  });
});

test('eventsOf follows the line of play to an entry', () => {
  const [opening, look, shot] = log.entries.map(({ events }) => events);
  expect(eventsOf(log)).toEqual([...opening, ...look]);
  expect(eventsOf(log, 2)).toEqual([...opening, ...look, ...shot]);
  expect(eventsOf(log, 0)).toEqual(opening);
});

test('what is not a log, a text or an entry of it is named', () => {
  expect(errorOf(() => parseLog(wumpus, log)).code).toBe('invalid-argument');
  expect(errorOf(() => parseLog(text)).code).toBe('invalid-game');
  expect(errorOf(() => formatLog(parseLog(wumpus, text))).message).toContain('as parseLog(...).log is');
  expect(errorOf(() => eventsOf({ ...log, entries: [] })).message).toContain('entry 0 is missing');
  expect(errorOf(() => eventsOf({ ...log, entries: log.entries.with(3, { seq: 3, rewind: 3 }) })).code).toBe(
    'invalid-log',
  );
  for (const seq of [-1, 4, 0.5])
    expect(errorOf(() => eventsOf(log, seq)).message).toBe(`there is no entry ${seq}: they run from 0 to 3`);
});

test('a line that only ends as an earlier one does is still checked', () => {
  const { events } = log.entries[1];
  const line = (seq, type) => `${JSON.stringify({ command: { type }, seq, events })}\n`;
  expect(errorOf(() => parseLog(wumpus, text + line(4, 'look') + line(5, 'dance'))).line).toBe(7);
  expect(errorOf(() => parseLog(wumpus, text + lines[2].replace('"seq":1', '"seq":5'))).message).toContain('missing');
});

test('entries may share a line', () => {
  for (const gap of ['', ' ']) expect(parseLog(wumpus, lines.join(gap)).log).toEqual(log);
});

test('the warning for a half-written line says that it was dropped', () => {
  expect(parseLog(wumpus, `${text}{"seq":4`).warnings).toEqual([
    { code: 'torn-line', message: expect.stringMatching(/half-written.*dropped/), line: 6, offset: text.length },
  ]);
});

test('a log that is too large is told the limit', () => {
  expect(errorOf(() => parseLog(wumpus, new Uint8Array(500_000_001))).message).toContain(' 500 MB');
});

test('formatLog writes a damaged entry as it is, so that parseLog can name its line', () => {
  const damaged = formatLog({ ...log, entries: log.entries.with(1, null) });
  expect(errorOf(() => parseLog(wumpus, damaged))).toMatchObject({ code: 'invalid-log', line: 3 });
});
