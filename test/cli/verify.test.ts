import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wumpus } from '../../src/wumpus';
import { golden, linesOf } from '../log/golden';
import { logOf } from './fixtures';
import { inProcess } from './in-process';

describe('verify', () => {
  const files = {
    'forged.jsonl': logOf(wumpus, 42, 'i').replace('"room":34', '"room":35'),
    'junk.jsonl': '\x1b[2J',
    'peek.jsonl': logOf(wumpus, 42, 'map', 'i'),
    'won.jsonl': golden('v1-cauldron.jsonl'),
  };

  test('reports on every file, whatever came before', async () => {
    const { status, stdout } = await inProcess(files).run(`verify none.jsonl ${Object.keys(files).join(' ')}`);
    expect([status, ...linesOf(stdout)]).toEqual([
      1,
      'FAIL none.jsonl: no such file or directory',
      expect.stringMatching(/^FAIL forged.jsonl: entry 1, event 0: expected .*34.*, stored .*35/),
      'FAIL junk.jsonl:1: a log has one JSON object a line, but this line begins "\\u001b[2J"',
      'ok   peek.jsonl: wumpus, unfinished after 1 turn, map used, no undo',
      'ok   won.jsonl: cauldron, won after 23 turns, score 15, undo used (1)',
    ]);
  });

  test('demands a seed, and reports as JSON', async () => {
    const { run } = inProcess(files);
    expect((await run('verify peek.jsonl --seed 42')).status).toBe(0);
    const { status, stdout } = await run('verify won.jsonl peek.jsonl junk.jsonl --seed golden --json');
    expect([status, ...linesOf(stdout).map((line) => JSON.parse(line))]).toMatchObject([
      1,
      {
        file: 'won.jsonl',
        ok: true,
        game: 'cauldron',
        seed: 'golden',
        status: 'won',
        turns: 23,
        score: 15,
        usedMap: null,
        rewinds: 1,
      },
      { file: 'peek.jsonl', ok: false, seq: 0, reason: 'seed', expected: 'golden', stored: '42' },
      { file: 'junk.jsonl', ok: false, reason: 'unreadable', code: 'invalid-log', line: 1 },
    ]);
  });
});

test('files past the limits are refused under a 128 MB heap', () => {
  const header = `${linesOf(logOf(wumpus, 1))[0]}\n`;
  const { spawn, cwd } = inProcess({
    'huge.jsonl': '',
    'long.jsonl': `${header}{"seq":0,"events":[${'{},'.repeat(5e6)}`,
    'deep.jsonl': `${header}{"a":${'['.repeat(1e6)}`,
    'wide.jsonl': `${header}{"seq":0,"events":[${'0,'.repeat(500_000)}0]}`,
    'blank.jsonl': '\n'.repeat(20e6),
    'wide.json': `{"format":"wumpus-cauldron-world","version":1,"name":"w","start":1,"goal":1,"ending":"e","rooms":[${'{},'.repeat(340_000)}{}]}`,
  });
  truncateSync(join(cwd, 'huge.jsonl'), 600e6);
  const small = ['--max-old-space-size=128'];
  expect(linesOf(spawn('verify huge.jsonl long.jsonl deep.jsonl wide.jsonl blank.jsonl', '', small).stdout)).toEqual(
    ['MB for this much memory', '1048576 characters', '256 levels', 'events.0', 'is empty'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
  expect(spawn('play --world huge.jsonl', '', small)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('limit of 4 MB'),
  });
  expect(spawn('play --world wide.json', '', small)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('rooms.0.id is missing'),
  });
});
