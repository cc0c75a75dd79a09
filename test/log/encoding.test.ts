import { expect, test } from 'vitest';
import { createDecoder, decodeFile, lineAt } from '../../src/log/encoding';
import { errorOf } from '../error-of';
import { retyped } from './golden';

test.each([
  ['utf-8', [0x61, 0xff, 0x62]],
  ['utf-32be', [0, 0, 0, 0x61, 0, 0x11, 0, 0, 0, 0, 0, 0x62]],
])('a lenient %s decoder replaces what is not text', (encoding, bytes) => {
  expect(createDecoder(encoding)(Uint8Array.from(bytes))).toBe('a\ufffdb');
});

test.each(['UTF-32 LE', 'UTF-32 BE'])('%s may hold only characters that take two units', (form) => {
  const bytes = retyped[form]('🦇🦇🦇');
  const decode = createDecoder(form.replace(' ', '').toLowerCase(), true);
  expect(decode(bytes.subarray(0, 7)) + decode(bytes.subarray(7))).toBe('🦇🦇🦇');
});

test.each([
  ['invalid-world', Buffer.from('é {}', 'latin1'), 1, /^this is not a world/],
  ['invalid-log', Buffer.from('\n\né {}', 'latin1'), 1, /^this is not a log/],
  ['invalid-world', Buffer.from('\n {"é"}', 'latin1'), 2, /^this is not UTF-8 text/],
  ['invalid-log', Buffer.from('{}', 'utf16le'), 1, /^this is UTF-16 with no byte-order mark/],
  ['invalid-log', Buffer.from('{\n\n"é"}', 'utf16le').swap16(), 1, /^this is UTF-16 with no byte-order mark/],
])('a file that cannot be decoded is told what it is: %s %#', (code, bytes, line, cause) => {
  expect(errorOf(() => decodeFile(bytes, code))).toMatchObject({ code, line, message: expect.stringMatching(cause) });
});

test('zeros after the start of a file say nothing of its encoding', () => {
  expect(decodeFile(Buffer.from('{"a"\0\0'), 'invalid-log')).toBe('{"a"\0\0');
});

test.each(['\n', '\r'])('the line end %j belongs to the line that it ends', (end) => {
  expect([0, 1, 2, 3, 4].map((offset) => lineAt(`${end}a${end}${end}b`, offset))).toEqual([1, 2, 2, 3, 4]);
});
