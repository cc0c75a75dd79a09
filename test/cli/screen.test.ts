import { expect, test, vi } from 'vitest';
import { createSession, respond } from '../../src';
import { cauldron } from '../../src/cauldron';
import { complete } from '../../src/cli/play/complete';
import { pipedLines } from '../../src/cli/terminal/piped-lines';
import { layOut, styleOf, wrap } from '../../src/cli/terminal/screen';
import { wumpus } from '../../src/wumpus';
import { retyped } from '../log/golden';

test('text is wrapped between words and keeps its indent; a map is left whole', () => {
  expect(wrap('one two three four', 9)).toEqual(['one two', 'three', 'four']);
  expect(wrap('  one two three', 9)).toEqual(['  one two', '  three']);
  expect(wrap('│ 1 │ 2 │ 3 │', 9)).toEqual(['│ 1 │ 2 │ 3 │']);
});

test('colour is for terminals, unless NO_COLOR is set', () => {
  const shown = (stream) => layOut([{ text: 'You feel a draft.', event: { type: 'sensed' } }], styleOf(stream));
  vi.stubEnv('TERM', 'xterm');
  vi.stubEnv('NO_COLOR', '');
  expect([shown({ isTTY: true }), shown({})]).toEqual(['\x1b[33mYou feel a draft.\x1b[0m\n', 'You feel a draft.\n']);
  vi.stubEnv('NO_COLOR', '1');
  expect(shown({ isTTY: true, columns: 10 })).toBe('You feel a\ndraft.\n');
  vi.unstubAllEnvs();
});

test.each([
  [wumpus, 'sh', ['shoot ']],
  [wumpus, 'shoot n', ['north']],
  [wumpus, 'NO', ['north']],
  [wumpus, 'un', ['undo']],
  [cauldron, 'go ', ['east']],
  [cauldron, 'take ', ['all', 'wing']],
  [cauldron, 'get w', ['wing']],
  [cauldron, 'drop ', []],
])('tab completes only what would not be refused (%#)', (game, line, completions) => {
  const session = createSession(game, { seed: 42 });
  respond(session, 'south');
  expect(complete(session, line)[0]).toEqual(completions);
});

test.each(Object.entries(retyped))('piped text with %s reads the same a byte at a time', async (_, retype) => {
  const lines = [];
  const bytes = Array.from(Buffer.from(retype('one\n🦉 two\n')), (byte) => Buffer.of(byte));
  for await (const batch of pipedLines(bytes)) lines.push(...batch);
  expect(lines.map((line) => line.trim()).filter(Boolean)).toEqual(['one', '🦉 two']);
});
