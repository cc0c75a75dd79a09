import { expect, test } from 'vitest';
import { createProgress } from '../../../src/cli/terminal/progress';

function shown(isTTY) {
  let text = '';
  const progress = createProgress({ isTTY, write: (more) => (text += more) });
  for (let step = 1; step <= 6; step++) progress.update(`step ${step}`, step % 3 === 0);
  progress.clear();
  return text;
}

test('progress rewrites one line on a terminal, and then erases it', () => {
  const lines = shown(true).split('\r\x1b[K');
  expect([lines[0], lines[1], lines.at(-1)]).toEqual(['', 'step 1', '']);
  expect(shown(true)).not.toContain('\n');
});

test('a pipe gets a line for each milestone', () => {
  expect(shown(false)).toBe('step 3\nstep 6\n');
});
