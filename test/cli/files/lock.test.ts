import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lock } from '../../../src/cli/files/lock';
import { scratch } from '../binary';

const held = `a.jsonl.${process.ppid}.lock`;

test('a lock is found where the file system ignores letter case', () => {
  const { cwd } = scratch({ [held]: '' });
  // Such a file system lists the name as it was created, and opens it under any spelling.
  const listing = vi.spyOn(fs, 'readdirSync').mockReturnValue([held.replace('a.jsonl', 'A.JSONL')]);
  syncBuiltinESMExports();
  onTestFinished(() => {
    listing.mockRestore();
    syncBuiltinESMExports();
  });
  expect(() => lock(join(cwd, 'a.jsonl'))).toThrow(`process ${process.ppid}`);
  expect(listing).toHaveBeenCalled();
});

test("another file's lock is no obstacle, and is left alone", () => {
  const { cwd, list } = scratch({ [held]: '' });
  lock(join(cwd, 'b.jsonl'))();
  expect(list()).toEqual([held]);
});
