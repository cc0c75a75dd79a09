import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { decodeText, formatLog, parseLog, verifyLog } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { golden } from './golden';

const text = '{"seed":"café 🦇 \ufffd"}\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (char) => char.codePointAt(0)).buffer);

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', utf16(`\ufeff${text}`)],
  ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
])('%s is read, with a replacement character that was really stored', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each([
  ['Latin-1', Buffer.from('{one\ntwo\ncafé!', 'latin1'), 3],
  ['Latin-1 with old line ends', Buffer.from('\r\rcafé!\r', 'latin1'), 3],
  ['UTF-16 LE with no mark', utf16('{}'), 1],
  ['UTF-16 BE with no mark', utf16('{}').swap16(), 1],
  ['UTF-32 LE', utf32('\ufeff{}'), 1],
  ['UTF-32 BE', utf32('\ufeff{}').swap32(), 1],
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 1],
  ['an MP4', Buffer.from('0000001c66747970', 'hex'), 1],
])('%s is refused with its line', (_, bytes, line) => {
  const message = expect.stringContaining('not UTF-8');
  expect(errorOf(() => decodeText(bytes))).toMatchObject({ code: 'invalid-argument', line, message });
  for (const salvage of line === 1 ? [false, true] : [false]) {
    expect(errorOf(() => parseLog(wumpus, bytes, { salvage }))).toMatchObject({ code: 'invalid-log', line, message });
  }
});

test('what a crash leaves is still text: a character cut short, or zeros', () => {
  expect(decodeText(Buffer.from('café').subarray(0, -1))).toBe('caf');
  expect(decodeText(Buffer.from('{"a"\0\0'))).toBe('{"a"\0\0');
});

test('anything but bytes is refused', () => {
  expect(errorOf(() => decodeText(text)).code).toBe('invalid-argument');
});

test.each([
  ['LE', (bytes) => bytes],
  ['BE', (bytes) => bytes.swap32()],
])('a log in UTF-32 %s opens whole once iconv has converted it', (_, order) => {
  const stored = golden('v1-wumpus.jsonl');
  const converted = execFileSync('iconv', ['-f', 'UTF-32', '-t', 'UTF-8'], { input: order(utf32(`\ufeff${stored}`)) });
  const { log } = parseLog(wumpus, converted);
  expect([formatLog(log), verifyLog(wumpus, log).ok]).toEqual([stored, true]);
});
