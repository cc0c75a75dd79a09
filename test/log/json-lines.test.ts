import { expect, test } from 'vitest';
import { parseLog } from '../../src';
import { readWorldJson } from '../../src/cli/files/world-file';
import { readJsonLines } from '../../src/log/json-lines';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

const faultOf = (text) => readJsonLines(text, () => {}).error;
const readWorld = (text) => readWorldJson(Buffer.from(text));
const worldFaultOf = (text) => errorOf(() => readWorld(text));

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
  ['    \0', 1, /^a world is one JSON object/],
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

test('an archive that happens to be text is told that it is not a log', () => {
  expect(errorOf(() => parseLog(wumpus, Buffer.from('504b050600000000000000', 'hex'))).message).toMatch(
    /^this is not a log/,
  );
});

/** The values of a text, and the offset of its half-written last line. */
function valuesOf(text) {
  const values = [];
  const { offset, error } = readJsonLines(text, (value) => values.push(value));
  return { values, torn: error ?? offset };
}

test.each([
  '{',
  '{"a',
  '{"a\\',
  '{"a\\"b":',
  '{"a\\\\":"\\\u2028',
  '{"a": [-1.5e+3, 2E-2, {}], "b"',
  '{"a":[true,false,null,t',
  '{"a":fals',
  '{"a":1 \t\r\n\n\ufeff',
  '{"a":1\0\0\n',
  '\0',
])('the last line %j is what a crash leaves', (rest) => {
  expect(valuesOf(`{}\n${rest}`)).toEqual({ values: [{}], torn: 3 });
});

test.each(['{a:1', '{"a":maybe', '{"a":1;', '{"a":t,', '{"a":\n1', '{"a":\r1', '\0{"a":1}', '[1', '"a', '12'])(
  'the last line %j is not what a crash leaves, and is refused',
  (rest) => {
    expect(faultOf(`{}\n${rest}`)).toMatchObject({ code: 'invalid-log', line: 2 });
  },
);

test.each(['[{}]', '"{}"', '1', 'true', 'null'])('the line %s is JSON, but no object', (line) => {
  expect(faultOf(`{}\n${line}\n{}`).message).toContain('one JSON object a line');
});

test('only the first line can show that a file is no log, and only an array is told of jq', () => {
  expect(faultOf('\n oops').message).toMatch(/^this is not a log: .*"oops"$/);
  expect(faultOf('{}\n[]').message).toMatch(/^a log has .*jq/);
});

test('a message quotes 30 characters of a line at most, and nothing of the next', () => {
  expect(faultOf(`{}\n${'x'.repeat(99)}`).message).toMatch(/"x{30}"$/);
  for (const end of ['\n', '\r\n', '\r']) expect(faultOf(`oops${end}{}`).message).toMatch(/"oops"$/);
});

test("bad JSON keeps the parser's error as its cause", () => {
  expect(faultOf('{"a" 1}').cause).toBeInstanceOf(SyntaxError);
});

test('a world that stops short is wrong on its last line of text', () => {
  expect(worldFaultOf('\n{\n"a": 1\n\n\n')).toMatchObject({ line: 3, message: expect.stringMatching(/brace.*"1"$/) });
});

test('a world may have blanks around it, and a blank file holds no value', () => {
  expect(['\n {"a":[1]}\n', '{}', ' \n', ''].map(readWorld)).toEqual([{ a: [1] }, {}, undefined, undefined]);
});

test('a world may nest 256 deep, and is told where it begins if it nests deeper', () => {
  const nested = (depth) => `\n{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  expect(readWorld(nested(256))).toEqual(JSON.parse(nested(256)));
  expect(worldFaultOf(nested(257))).toMatchObject({ code: 'too-large', line: 2 });
});

test('the limit on nesting holds for the shortest line that can pass it', () => {
  expect(faultOf(`{"":${'['.repeat(256)}${']'.repeat(256)}}`).code).toBe('too-large');
});

test('a string that lost its quote is blamed on its own line, though a later bracket would close the object', () => {
  expect(faultOf('{"a":"one\n}\n{}').message).toContain('a bracket or quote is missing');
});

test('a string that runs past the limit is too large, and not cut short', () => {
  expect(faultOf(`{"a":"${'x'.repeat(2 ** 20)}"}`)).toMatchObject({
    code: 'too-large',
    line: 1,
    message: expect.stringMatching(/JSON runs past .* 1048576/),
  });
});

test('a text of zeros alone is half-written from its start', () => {
  expect(valuesOf('\0\0')).toEqual({ values: [], torn: 0 });
});

test('zeros inside the string of a half-written line do not make it whole', () => {
  expect(valuesOf('{}\n{"a\0\0b')).toEqual({ values: [{}], torn: 3 });
});
