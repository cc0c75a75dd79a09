import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wumpus } from '../../src/wumpus';
import { golden, linesOf, retyped } from '../log/golden';
import { gameModule, jsonLines, logOf, posix } from './fixtures';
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
      expect.stringMatching(/^FAIL junk.jsonl:1: .*one JSON object a line.* "\\u001b\[2J"$/),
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

  const rigged = { layout: { player: 1, wumpus: 2, pits: [], bats: [] } };
  const hunts = {
    'rigged.jsonl': logOf(wumpus, { seed: 42, options: rigged }, 'shoot east'),
    'plain.jsonl': logOf(wumpus, { seed: 42, options: { width: 8 } }),
  };

  test('a demand for a seed also demands the default options, unless --options gives others', async () => {
    const { run } = inProcess(hunts);
    const { status, stdout } = await run('verify rigged.jsonl plain.jsonl --seed 42 --json');
    expect([status, ...jsonLines(stdout)]).toMatchObject([1, { ok: false, reason: 'options' }, { ok: true }]);
    expect((await run(`verify rigged.jsonl --seed 42 --options ${JSON.stringify(rigged)}`)).status).toBe(0);
  });

  test('always shows the options that a log was given', async () => {
    const { run } = inProcess(hunts);
    expect((await run('verify rigged.jsonl')).stdout).toBe(
      `ok   rigged.jsonl: wumpus, won after 1 turn, no map, no undo, options ${JSON.stringify(rigged)}\n`,
    );
  });

  test('demands the opening that --options gives', async () => {
    const { status, stdout } = await inProcess(hunts).run('verify rigged.jsonl plain.jsonl none --options {} --json');
    expect([status, ...jsonLines(stdout)]).toMatchObject([
      1,
      { ok: false, reason: 'options', options: rigged },
      { ok: true, options: { width: 8 } },
      { reason: 'unreadable', code: 'file', options: null },
    ]);
  });

  test('passes no log when the game refuses the options that are demanded', async () => {
    expect(await inProcess(hunts).run('verify plain.jsonl --options {"width":2}')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^FAIL .*width: must be/),
    });
  });

  test('gives the reason rules-version for a log of newer rules', async () => {
    const newer = files['peek.jsonl'].replace('"rulesVersion":1', '"rulesVersion":99');
    const { stdout } = await inProcess().run('verify - --json', newer);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, reason: 'rules-version', expected: 1, stored: 99 });
  });

  test('reads standard input', async () => {
    const { stdout } = await inProcess().run('verify -', retyped['UTF-16 LE'](files['won.jsonl']));
    expect(stdout).toMatch(/^ok {3}-: cauldron, won/);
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
    ['limit of 500 MB', '1048576 characters', '256 levels', 'events.0', 'is empty'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
  expect(spawn('play --log huge.jsonl', '', small).stderr).toContain('limit of 500 MB');
  expect(spawn('play --world huge.jsonl', '', small)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('limit of 4 MB'),
  });
  expect(spawn('play --world wide.json', '', small)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('rooms.0.id is missing'),
  });
});

test('a log of large states, all undone, is verified under a 128 MB heap, and so is the next', async () => {
  // Like a cave of 4,999 bats, this game copies a large array at each move. All 2,000 copies would take 160 MB.
  const { run, spawn, read, write } = inProcess({
    'next.jsonl': logOf(wumpus, 1),
    'heavy.mjs': gameModule(`export default defineGame({
      name: 'heavy', rulesVersion: 1, commands: [{ type: 'go' }], schemas: { event: schema() },
      setUp: () => [{ type: 'began' }], decide: () => [{ type: 'went' }],
      state: {
        initial: () => ({ turn: -1, status: 'playing', cells: Array(10_000).fill(0) }),
        evolve(state) { state.turn++; state.cells = state.cells.slice(); },
        shallow: true,
      },
    });`),
  });
  await run('play --game heavy.mjs --log a.jsonl');
  const move = { command: { type: 'go' }, events: [{ type: 'went' }] };
  const entries = Array.from({ length: 4000 }, (_, i) => ({ seq: i + 1, ...(i < 2000 ? move : { rewind: 3999 - i }) }));
  write('a.jsonl', read('a.jsonl') + entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  const { stdout } = spawn('verify a.jsonl next.jsonl --game heavy.mjs', '', ['--max-old-space-size=128']);
  expect(linesOf(stdout)).toEqual([
    'ok   a.jsonl: heavy, unfinished after 0 turns, undo used (2000)',
    expect.stringMatching(/^ok {3}next.jsonl/),
  ]);
});

test.runIf(posix)('a device with no end is refused at the limit', async () => {
  expect(await inProcess().run('play --world /dev/zero')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('/dev/zero: the file is past the limit of 4 MB'),
  });
});
