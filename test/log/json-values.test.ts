import { expect, test } from 'vitest';
import { createDecoder, decodeFile, encodingOf } from '../../src/log/encoding';
import { readJsonValues } from '../../src/log/json-values';
import { errorOf } from '../error-of';

const faultOf = (text, code = 'invalid-log') => errorOf(() => readJsonValues(text, code, () => {}));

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
  ['{\n"a": 1,\n\n"b" []}', 4, /^this is not valid JSON: (\S+ )+\S+$/],
  ['{"a": 1', 1, /^this is not valid JSON/],
])('the world %j is wrong at line %i', (text, line, message) => {
  expect(faultOf(text, 'invalid-world')).toMatchObject({
    code: 'invalid-world',
    line,
    message: expect.stringMatching(message),
  });
});

test('a limit is named, unless a line that was cut short is the likelier cause', () => {
  const unclosed = `{"a":[\n{}${' '.repeat(2 ** 20)}{}`;
  expect(faultOf(unclosed).message).toContain('cut short');
  expect(faultOf(unclosed, 'invalid-world').message).toBe('this JSON runs past the limit of 1048576 characters');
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
  expect(errorOf(() => decodeFile(Buffer.from('one\ntwo\ncafé!', 'latin1'), 'invalid-log')).line).toBe(3);
});
