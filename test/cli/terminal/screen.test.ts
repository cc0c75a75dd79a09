import { expect, test, vi } from 'vitest';
import { layOut, styleOf, wrap } from '../../../src/cli/terminal/screen';

test('text is wrapped between words and keeps its indent; a map is left whole', () => {
  expect(wrap('one two three four', 9)).toEqual(['one two', 'three', 'four']);
  expect(wrap('  one two three', 9)).toEqual(['  one two', '  three']);
  expect(wrap('│ 1 │ 2 │ 3 │', 9)).toEqual(['│ 1 │ 2 │ 3 │']);
});

test('colour is for terminals, unless NO_COLOR is set', () => {
  const shown = (stream) => layOut([{ text: 'You feel a draft.', event: { type: 'sensed' } }], styleOf(stream));
  vi.stubEnv('TERM', 'xterm');
  vi.stubEnv('NO_COLOR', '');
  expect([shown({ isTTY: true }), shown({})]).toEqual(['\x1b[33mYou feel a draft.\x1b[39m\n', 'You feel a draft.\n']);
  vi.stubEnv('NO_COLOR', '1');
  expect(shown({ isTTY: true, columns: 10 })).toBe('You feel a\ndraft.\n');
  vi.unstubAllEnvs();
});

test('a board is never wrapped, and wide characters take two columns', () => {
  const style = { columns: 5, colour: false };
  expect(layOut([{ text: ' a b c d ', board: true }, { text: 'a b c d' }], style)).toBe(' a b c d \na b c\nd\n');
  expect(wrap('洞窟 洞窟', 6)).toEqual(['洞窟', '洞窟']);
});
