import { expect, test } from 'vitest';
import { pipedLines } from '../../../src/cli/terminal/piped-lines';
import { retyped } from '../../log/golden';

test.each(Object.entries(retyped))('piped text with %s reads the same a byte at a time', async (_, retype) => {
  const lines = [];
  const bytes = Array.from(Buffer.from(retype('one\n🦉 two\n')), (byte) => Buffer.of(byte));
  for await (const batch of pipedLines(bytes)) lines.push(...batch);
  expect(lines.map((line) => line.trim()).filter(Boolean)).toEqual(['one', '🦉 two']);
});
