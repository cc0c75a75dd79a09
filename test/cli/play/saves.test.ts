import { spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cauldron } from '../../../src/cauldron';
import { wumpus } from '../../../src/wumpus';
import { logOf, oddGame, posix } from '../fixtures';
import { inProcess } from '../in-process';

describe('save and restore', () => {
  test('keep a game for another process', async () => {
    const { run, read, list } = inProcess();
    await run('play wumpus --seed 42', 'j\nSAVE "My Game.jsonl"\n');
    expect((await run('play wumpus', 'restore My Game.jsonl\nI\nsave My Game.jsonl')).stdout).toMatch(
      /Restored My Game.jsonl. You are in room \d+, with 4.*Saved/s,
    );
    expect([read('My Game.jsonl'), list()]).toEqual([logOf(wumpus, 42, 'j', 'I'), ['My Game.jsonl']]);
  });

  test('overwrite another file only when asked to', async () => {
    const files = { 'notes.txt': 'eggs', 'other.jsonl': logOf(cauldron, 2), 'later.jsonl': logOf(cauldron, 1, 'n') };
    const { run, read } = inProcess(files);
    for (const [name, content] of Object.entries(files)) {
      expect((await run('play cauldron --seed 1', `save ${name}`)).stdout).toContain(`"save! ${name}" overwrites it`);
      expect(read(name)).toBe(content);
    }
    await run('play cauldron --seed 1', 'save! notes.txt');
    expect(read('notes.txt')).toBe(logOf(cauldron, 1));
  });

  test('never replace a save with one that could not be opened', async () => {
    const { run, read } = inProcess({ 'odd.mjs': oddGame.replace("type: 'went'", "type: 'went', n: NaN") });
    const { stdout, stderr } = await run('play --game odd.mjs', 'save a.jsonl\ngo\nsave a.jsonl');
    expect(stdout + stderr).toMatch(/Saved to a.jsonl.*"went" is not plain JSON/s);
    expect(read('a.jsonl')).not.toContain('went');
  });

  test('that fail leave the game going on', async () => {
    const { run } = inProcess({ 'hunt.jsonl': logOf(wumpus, 1) });
    const { status, stdout } = await run(
      'play cauldron',
      'n\nsave\nsave no/a\nsave! .\nrestore none\nrestore hunt.jsonl\nscore',
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Name a file.*(Not saved.*){2}(Not restored.*){2}score is 2/s),
    ]);
  });

  test('under --log restore by a rewind, and never switch to another game', async () => {
    const { run, read } = inProcess({ 'other.jsonl': logOf(cauldron, 2) });
    const { stdout } = await run(
      'play cauldron --seed 1 --log a.jsonl',
      'n\nsave b.jsonl\ne\nrestore b.jsonl\nrestore other.jsonl\nsave a.jsonl',
    );
    expect(stdout).toMatch(/Restored b.jsonl. You are in room 3.*Not restored.*already being saved/s);
    expect(read('a.jsonl')).toBe(logOf(cauldron, 1, 'n', 'e', 'undo'));
  });

  test.runIf(posix)('keep the mode of a file, whatever the umask', async () => {
    const { run, cwd } = inProcess({ 'a.jsonl': '' });
    chmodSync(join(cwd, 'a.jsonl'), 0o666);
    expect((await run('play cauldron', 'save a.jsonl')).stdout).toContain('Saved to a.jsonl');
    expect(statSync(join(cwd, 'a.jsonl')).mode & 0o777).toBe(0o666);
  });

  test.runIf(posix)('do not wait on a named pipe', async () => {
    const { run, cwd } = inProcess();
    spawnSync('mkfifo', ['pipe'], { cwd });
    expect((await run('play cauldron', 'save! pipe\nrestore pipe')).stdout.match(/not an ordinary file/g)).toHaveLength(
      2,
    );
  });
});
