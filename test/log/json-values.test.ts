import { expect, test } from 'vitest';
import { parseLog } from '../../src';
import { createDecoder, decodeFile, encodingOf } from '../../src/log/encoding';
import { readJsonValues, readWorldJson } from '../../src/log/json-values';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

const faultOf = (text) => errorOf(() => readJsonValues(text, () => {}));
const worldFaultOf = (text) => errorOf(() => readWorldJson(text));

test.each(['\n', '\r\n', '\r'])('lines that end in %j are counted, inside values and between them', (end) => {
  expect(faultOf(['{', ' "a": 1', '}', '\t ', '\t{}', '  oops'].join(end))).toMatchObject({
    line: 6,
    message: 'a log has one JSON object a line, but this line begins "oops"',
  });
});

test.each(['\n', '\r'])('a string does not run on past %j', (end) => {
  expect(faultOf(`{"a":"one${end}{"}${end}`).message).toContain('cut short');
});

test.each([
  ['[1]', 1, /^a world is one JSON object, but this line begins "\[1\]"$/],
  ['\0', 1, /^a world is one JSON object/],
  ['{\n"a": 1,\n"b": "two\n}', 3, /^this is not valid JSON: \w+ \w+ /],
  ['{\n"a": 1,\n\n"b" []}', 4, /^this is not valid JSON: colon expected at "\[\]\}"$/],
  ['{\n"a": [1,\n2,\n]}', 4, /value expected/],
  ['{\n// a comment\n"a": 1}', 2, /comment/],
  ['{}\n\n{}', 3, /a second begins here/],
  ['{"a": 1', 1, /^this is not valid JSON/],
])('the world %j is wrong at line %i', (text, line, message) => {
  expect(worldFaultOf(text)).toMatchObject({
    code: 'invalid-world',
    line,
    message: expect.stringMatching(message),
  });
});

test('a limit is named, unless a line that was cut short is the likelier cause', () => {
  const unclosed = `{"a":[\n{}${' '.repeat(2 ** 20)}{}`;
  expect(faultOf(unclosed).message).toContain('cut short');
  expect(worldFaultOf(unclosed.replace('\n', '')).message).toBe('this JSON runs past the limit of 1048576 characters');
  expect(faultOf(`{"a":${'['.repeat(256)}`).message).toBe('this JSON nests past the limit of 256 levels');
});

test.each([
  [[0xff, 0xfe, 0, 0], 'utf-32le'],
  [[0, 0, 0xfe, 0xff], 'utf-32be'],
  [[0xff, 0xfe, 0, 1], 'utf-16le'],
  [[0xfe, 0xff, 0, 0], 'utf-16be'],
  ...[
    [0xff, 1],
    [1, 0xfe],
    [0xfe, 1],
    [1, 0xff],
    [1, 0, 0xfe, 0xff],
    [0, 1, 0xfe, 0xff],
    [0, 0, 1, 0xff],
    [0, 0, 0xfe, 1],
  ].map((bytes) => [bytes, 'utf-8']),
])('the bytes %j announce %s', (bytes, encoding) => {
  expect(encodingOf(Uint8Array.from(bytes))).toBe(encoding);
});

test('a character may be split between chunks, or cut short by a crash', () => {
  const decode = createDecoder('utf-32le', true);
  expect(
    [
      [0xff, 0xff],
      [0x10, 0],
    ].map((bytes) => decode(Uint8Array.from(bytes))),
  ).toEqual(['', '\u{10ffff}']);
  expect(decodeFile(Buffer.from('café').subarray(0, -1), 'invalid-log')).toBe('caf');
});

test('a byte that is not text is found on its line, the last included', () => {
  expect(errorOf(() => decodeFile(Buffer.from('{one\ntwo\ncafé!', 'latin1'), 'invalid-log')).line).toBe(3);
});

test.each([
  ['a PNG', '89504e470d0a1a0a0000000d49484452'],
  ['a zip', '504b03041400000008009c8ef3a1'],
  ['a zip that is all ASCII', '504b050600000000000000'],
  ['a gzip', '1f8b08000000000000'],
  ['an MP4', '0000001c66747970'],
])('%s is told that it is not a log, and not to change its encoding', (_, hex) => {
  const { code, message } = errorOf(() => parseLog(wumpus, Buffer.from(hex, 'hex')));
  expect([code, /^this is not a log/.test(message), /UTF/.test(message)]).toEqual(['invalid-log', true, false]);
});

test('a replacement character that was really stored is text', () => {
  expect(decodeFile(Buffer.from('{"seed":"\ufffd"}'), 'invalid-log')).toBe('{"seed":"\ufffd"}');
});
