import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createSession, formatLog, parseLog, respond, verifyLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { golden, linesOf, resaved } from '../log/golden';
import { binary, scratch } from './binary';

const posix = process.platform !== 'win32';

function logOf(game, seed, ...lines) {
  const session = createSession(game, { seed });
  for (const line of lines) respond(session, line);
  return formatLog(session.log());
}

describe('play --log', () => {
  test('resumed in a new process at every step is the unbroken game, luck included', () => {
    const { run, read, list } = scratch();
    const lines = ['j', 'undo', 'I', 'look', 'j', 'M'];
    run('play wumpus --seed 42 --log a.jsonl');
    const outputs = lines.map((line) => run('play --log a.jsonl --edges wrap', line).stdout);
    expect(outputs[2]).toContain('Resumed a.jsonl after entry 2.\n\nYou are in room 42, with 4 arrows.');
    expect([read('a.jsonl'), list()]).toEqual([logOf(wumpus, 42, ...lines), ['a.jsonl']]);
  });

  test.each(Object.entries(resaved))('appends to a log with %s', (_, resave) => {
    const before = Buffer.from(resave(logOf(cauldron, 'é🦉', 'n')));
    const { run, bytes } = scratch({ 'a.jsonl': before });
    expect(run('play --log a.jsonl', 'e\nundo\n')).toMatchObject({ status: 0, stderr: '' });
    expect(parseLog(cauldron, bytes('a.jsonl'))).toEqual(parseLog(cauldron, logOf(cauldron, 'é🦉', 'n', 'e', 'undo')));
    expect(bytes('a.jsonl').subarray(0, before.length)).toEqual(before);
  });

  test.each(['CRLF', 'UTF-16 BE', 'a UTF-8 byte-order mark'])(
    'drops a half-written line (%s) with a warning, and appends cleanly',
    (form) => {
      const whole = (last) => Buffer.from(resaved[form](logOf(cauldron, 'é', 'n', last)));
      const { run, bytes } = scratch({ 'a.jsonl': whole('w').subarray(0, -21) });
      expect(run('play --log a.jsonl', 'i\n')).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('a.jsonl:4: warning: the last line is half-written'),
      });
      expect(bytes('a.jsonl')).toEqual(whole('i'));
    },
  );

  test("writes no event that the game's own schema would refuse to read", () => {
    const { run, read } = scratch({
      'odd.mjs': `import { defineGame } from '${pathToFileURL('dist/index.js')}';
        const validate = (value) => (value.type === 'began' ? { value } : { issues: [{ message: 'unknown' }] });
        export default defineGame({
          name: 'odd', rulesVersion: 1, commands: [{ type: 'go' }], schemas: { event: { '~standard': { validate } } },
          setUp: () => [{ type: 'began' }], decide: () => [{ type: 'went' }],
          state: { initial: () => ({ turn: 0, status: 'playing' }), evolve() {} },
        });`,
    });
    expect(run('play --game odd.mjs --log a.jsonl', 'go')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('bad event "went"'),
    });
    expect(linesOf(read('a.jsonl'))).toHaveLength(2);
  });

  test('starts a game in an empty file', () => {
    const { run, read } = scratch({ 'a.jsonl': '' });
    run('play cauldron --seed 1 --log a.jsonl', 'n');
    expect(read('a.jsonl')).toBe(logOf(cauldron, 1, 'n'));
  });

  const good = logOf(wumpus, 42, 'look', 'i', 'look');
  test.each([
    ['', 'Shopping: eggs', 1, 'a.jsonl:1: a log has one JSON object a line'],
    ['', linesOf(good).toSpliced(2, 1).join('\n'), 1, 'a.jsonl:3: entry 1 is missing'],
    ['', good.replace('"version":1', '"version":2'), 1, 'a.jsonl:1: this log is in format version 2'],
    ['', `${good.replace('"room":34', '"room":35')}{"seq`, 1, 'a.jsonl: the log does not verify: entry 2'],
    ['cauldron', good, 1, 'a.jsonl:1: this is a log of "wumpus", not of "cauldron"'],
    ['--seed 7', good, 2, 'another seed'],
    ['--width 5', good, 2, 'other options than {"width":5}'],
  ])('refuses a file that it cannot go on with, and leaves it as it was (%#)', (flags, content, status, cause) => {
    const { run, read, list } = scratch({ 'a.jsonl': content });
    expect(run(`play ${flags} --log a.jsonl`, 'look\n')).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
    expect([read('a.jsonl'), list()]).toEqual([content, ['a.jsonl']]);
  });

  test('after kill -9 holds every entry that was answered, and resumes', async () => {
    const { start, bytes, run, list } = scratch();
    let answered = 0;
    for (const wait of [1, 100, 700, 2000]) {
      const { child, until, ended } = start('play cauldron --log a.jsonl');
      child.stdin.write('score\n'.repeat(50_000));
      await until(new RegExp(`^[^]{${1500 + wait * 30}}`));
      child.kill('SIGKILL');
      answered += (await ended).stdout.split('> score').length - 1;
      const { log } = parseLog(cauldron, bytes('a.jsonl'));
      expect([verifyLog(cauldron, log).ok, log.entries.length > answered]).toEqual([true, true]);
    }
    expect([answered > 1000, run('play --log a.jsonl', 'n').status, list()]).toEqual([true, 0, ['a.jsonl']]);
  });

  test.runIf(posix)('keeps a second program out, by any name', async () => {
    const { start, run, read, cwd } = scratch();
    const first = start('play cauldron --seed 1 --log a.jsonl');
    await first.until(/Exits/);
    symlinkSync('a.jsonl', join(cwd, 'b.jsonl'));
    expect(run('play --log b.jsonl', 's')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`process ${first.child.pid}`),
    });
    expect(run('play wumpus', 'save! a.jsonl').stdout).toContain('Not saved. a.jsonl: another program');
    first.child.stdin.end('n');
    await first.ended;
    expect(read('a.jsonl')).toBe(logOf(cauldron, 1, 'n'));
  });

  test('is never broken by programs that start at once', async () => {
    const { start, bytes } = scratch({ 'a.jsonl': logOf(cauldron, 1) });
    const racers = Array.from({ length: 6 }, () => start('play --log a.jsonl'));
    for (const { child } of racers) child.stdin.end('score\n'.repeat(300));
    const winners = (await Promise.all(racers.map(({ ended }) => ended))).filter(({ status }) => status === 0);
    expect(parseLog(cauldron, bytes('a.jsonl')).log.entries).toHaveLength(1 + 300 * winners.length);
  });

  test('stops rather than append to a file that something else has changed', async () => {
    const { start, read, cwd } = scratch();
    const { child, until, ended } = start('play cauldron --seed 1 --log a.jsonl');
    await until(/Exits/);
    appendFileSync(join(cwd, 'a.jsonl'), 'mine');
    child.stdin.write('n\n');
    expect(await ended).toMatchObject({
      status: 1,
      stdout: expect.not.stringContaining('> n'),
      stderr: expect.stringContaining('another program has changed'),
    });
    expect(read('a.jsonl')).toBe(`${logOf(cauldron, 1)}mine`);
  });

  test.runIf(existsSync('/dev/full'))('says at once that the disk is full', () => {
    expect(scratch().run('play wumpus --log /dev/full')).toEqual({
      status: 2,
      stdout: '',
      stderr: 'wumpus-cauldron: /dev/full: no space left on device\n',
    });
  });

  test.runIf(posix)('shows no answer that it could not save, and leaves the log whole', () => {
    const { cwd, read } = scratch();
    const command = [
      '-c',
      'ulimit -f 4; trap "" XFSZ; exec "$@"',
      'sh',
      process.execPath,
      binary,
      ...'play cauldron --seed 1 --log a.jsonl'.split(' '),
    ];
    const { status, stdout, stderr } = spawnSync('sh', command, {
      cwd,
      input: 'score\n'.repeat(200),
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, 'wumpus-cauldron: a.jsonl: the last command was not saved: file too large\n']);
    expect([stdout.includes('> score'), read('a.jsonl')]).toEqual([false, logOf(cauldron, 1)]);
  });
});

describe('save and restore', () => {
  test('keep a game for another process', () => {
    const { run, read, list } = scratch();
    run('play wumpus --seed 42', 'j\nSAVE "My Game.jsonl"\n');
    expect(run('play wumpus', 'restore My Game.jsonl\nI\nsave My Game.jsonl').stdout).toMatch(
      /Restored My Game.jsonl. You are in room \d+, with 4.*Saved/s,
    );
    expect([read('My Game.jsonl'), list()]).toEqual([logOf(wumpus, 42, 'j', 'I'), ['My Game.jsonl']]);
  });

  test('overwrite another file only when asked to', () => {
    const files = { 'notes.txt': 'eggs', 'other.jsonl': logOf(cauldron, 2), 'later.jsonl': logOf(cauldron, 1, 'n') };
    const { run, read } = scratch(files);
    for (const [name, content] of Object.entries(files)) {
      expect(run('play cauldron --seed 1', `save ${name}`).stdout).toContain(`"save! ${name}" overwrites it`);
      expect(read(name)).toBe(content);
    }
    run('play cauldron --seed 1', 'save! notes.txt');
    expect(read('notes.txt')).toBe(logOf(cauldron, 1));
  });

  test('that fail leave the game going on', () => {
    const { run } = scratch({ 'hunt.jsonl': logOf(wumpus, 1) });
    const { status, stdout } = run(
      'play cauldron',
      'n\nsave\nsave no/a\nsave! .\nrestore none\nrestore hunt.jsonl\nscore',
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Name a file.*(Not saved.*){2}(Not restored.*){2}score is 2/s),
    ]);
  });

  test('under --log restore by a rewind, and never switch to another game', () => {
    const { run, read } = scratch({ 'other.jsonl': logOf(cauldron, 2) });
    const { stdout } = run(
      'play cauldron --seed 1 --log a.jsonl',
      'n\nsave b.jsonl\ne\nrestore b.jsonl\nrestore other.jsonl\nsave a.jsonl',
    );
    expect(stdout).toMatch(/Restored b.jsonl. You are in room 3.*Not restored.*already being saved/s);
    expect(read('a.jsonl')).toBe(logOf(cauldron, 1, 'n', 'e', 'undo'));
  });
});

describe('replay', () => {
  test('prints the transcript that play did', () => {
    const { run } = scratch();
    const played = run('play wumpus --seed 42 --log a.jsonl', 'move west\nundo\nshoot north\nmap\n').stdout;
    expect(run('replay a.jsonl')).toEqual({ status: 0, stdout: played.split('Seed: 42\n\n')[1], stderr: '' });
  });

  test('stops at --to, and tells or prints the game there', () => {
    const { run } = scratch({ 'a.jsonl': logOf(cauldron, 1, 'n', 'e', 'take leg') });
    expect(run('replay a.jsonl --to 1').stdout).toMatch(/> move north[^>]*After entry 1: You are in room 3 /);
    expect(JSON.parse(run('replay a.jsonl --to 2 --json').stdout)).toMatchObject({
      state: { room: 4, turn: 2 },
      view: { items: ['leg'] },
    });
  });

  test('shows a forged log, and fails; and one of other rules, with a warning', () => {
    const good = logOf(wumpus, 42, 'i');
    const { run } = scratch({
      'forged.jsonl': good.replaceAll('"room":34', '"room":65'),
      'old.jsonl': good.replace('"rulesVersion":1', '"rulesVersion":2'),
    });
    expect(run('replay forged.jsonl')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('room 42'),
      stderr: expect.stringContaining('does not verify: entry 1'),
    });
    expect(run('replay old.jsonl')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('room 34'),
      stderr: expect.stringContaining('warning'),
    });
  });
});

describe('verify', () => {
  const files = {
    'forged.jsonl': logOf(wumpus, 42, 'i').replace('"room":34', '"room":35'),
    'junk.jsonl': '\x1b[2J',
    'peek.jsonl': logOf(wumpus, 42, 'map', 'i'),
    'won.jsonl': golden('v1-cauldron.jsonl'),
  };

  test('reports on every file, whatever came before', () => {
    const { status, stdout } = scratch(files).run(`verify none.jsonl ${Object.keys(files).join(' ')}`);
    expect([status, ...linesOf(stdout)]).toEqual([
      1,
      'FAIL none.jsonl: no such file or directory',
      expect.stringMatching(/^FAIL forged.jsonl: entry 1, event 0: expected .*34.*, stored .*35/),
      'FAIL junk.jsonl:1: a log has one JSON object a line, but this line begins "\\u001b[2J"',
      'ok   peek.jsonl: wumpus, unfinished after 1 turn, map used, no undo',
      'ok   won.jsonl: cauldron, won after 23 turns, score 15, undo used (1)',
    ]);
  });

  test('demands a seed, and reports as JSON', () => {
    const { run } = scratch(files);
    expect(run('verify peek.jsonl --seed 42').status).toBe(0);
    const { status, stdout } = run('verify won.jsonl peek.jsonl junk.jsonl --seed golden --json');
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
  const { run, cwd } = scratch({
    'huge.jsonl': '',
    'long.jsonl': `${header}{"seq":0,"events":[${'{},'.repeat(5e6)}`,
    'deep.jsonl': `${header}{"a":${'['.repeat(1e6)}`,
    'wide.jsonl': `${header}{"seq":0,"events":[${'0,'.repeat(500_000)}0]}`,
    'blank.jsonl': '\n'.repeat(20e6),
    'wide.json': `{"format":"wumpus-cauldron-world","version":1,"name":"w","start":1,"goal":1,"ending":"e","rooms":[${'{},'.repeat(340_000)}{}]}`,
  });
  truncateSync(join(cwd, 'huge.jsonl'), 600e6);
  const small = ['--max-old-space-size=128'];
  expect(linesOf(run('verify huge.jsonl long.jsonl deep.jsonl wide.jsonl blank.jsonl', '', small).stdout)).toEqual(
    ['MB for this much memory', '1048576 characters', '256 levels', 'events.0', 'is empty'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
  expect(run('play --world huge.jsonl', '', small)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('limit of 4 MB'),
  });
  expect(run('play --world wide.json', '', small)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('rooms.0.id is missing'),
  });
});
