import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { parseLog, verifyLog } from '../../../src';
import { cauldron } from '../../../src/cauldron';
import { orUndefined } from '../../../src/core/error';
import { wumpus } from '../../../src/wumpus';
import { linesOf, resaved, retyped } from '../../log/golden';
import { binary } from '../binary';
import { gameModule, logOf, oddGame, posix } from '../fixtures';
import { inProcess } from '../in-process';

const asUtf8 = (form, text) => (form === 'UTF-16 LE' ? retyped.CRLF(text) : text);

test('a game resumed at every step is the unbroken game, luck included', async () => {
  const { run, read, list } = inProcess();
  const lines = ['j', 'undo', 'I', 'look', 'j', 'M'];
  await run('play wumpus --seed 42 --log a.jsonl');
  const outputs = [];
  for (const line of lines) outputs.push((await run('play --log a.jsonl --edges wrap', line)).stdout);
  expect(outputs[2]).toContain('Resumed a.jsonl after entry 2.\n\nYou are in room 42, with 4 arrows.');
  expect([read('a.jsonl'), list()]).toEqual([logOf(wumpus, 42, ...lines), ['a.jsonl']]);
});

test.each(Object.entries(resaved))('appends to a log with %s', async (form, resave) => {
  const before = Buffer.from(resave(logOf(cauldron, 'é🦉', 'n')));
  const { run, bytes } = inProcess({ 'a.jsonl': before });
  expect(await run('play --log a.jsonl', 'e\nundo\n')).toMatchObject({ status: 0, stderr: '' });
  expect(parseLog(cauldron, bytes('a.jsonl'))).toEqual(parseLog(cauldron, logOf(cauldron, 'é🦉', 'n', 'e', 'undo')));
  // A file in another encoding becomes UTF-8, with the same lines and line ends.
  const kept = /UTF-16/.test(form) ? Buffer.from(asUtf8(form, logOf(cauldron, 'é🦉', 'n'))) : before;
  expect(bytes('a.jsonl').subarray(0, kept.length).toString()).toBe(kept.toString());
});

test.each(['CRLF', 'UTF-16 BE', 'a UTF-8 byte-order mark'])(
  'drops a half-written line (%s) with a warning, and appends cleanly',
  async (form) => {
    const whole = (last) => Buffer.from(resaved[form](logOf(cauldron, 'é', 'n', last)));
    const { run, bytes } = inProcess({ 'a.jsonl': whole('w').subarray(0, -21) });
    expect(await run('play --log a.jsonl', 'i\n')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('a.jsonl:4: warning: the last line is half-written'),
    });
    expect(bytes('a.jsonl').toString()).toBe(
      form === 'UTF-16 BE' ? logOf(cauldron, 'é', 'n', 'i') : whole('i').toString(),
    );
  },
);

test("keeps an event that the game's own schema refuses, and warns of it on reopening", async () => {
  const { run } = inProcess({ 'odd.mjs': oddGame });
  expect(await run('play --game odd.mjs --log a.jsonl', 'go')).toMatchObject({ status: 0, stderr: '' });
  for (const line of ['play --log a.jsonl', 'replay a.jsonl', 'verify a.jsonl']) {
    expect(await run(`${line} --game odd.mjs`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/warning: .*schema.* entry 1\n$/),
    });
  }
});

test.runIf(existsSync('/proc/self/fd')).each([
  ['blank', ''],
  ['UTF-16', retyped['UTF-16 BE'](logOf(cauldron, 1))],
])('does not hold a %s file open as it replaces it, which Windows forbids', async (_, content) => {
  const { run, cwd } = inProcess({ 'a.jsonl': content });
  let held: string[] = [];
  await run('play cauldron --log a.jsonl', async function* () {
    const targets = readdirSync('/proc/self/fd').map((fd) => orUndefined(() => readlinkSync(`/proc/self/fd/${fd}`)));
    held = targets.filter((target) => target?.startsWith(realpathSync(cwd)));
    yield Buffer.from('n\n');
  });
  expect(held).toEqual([join(realpathSync(cwd), 'a.jsonl')]);
});

test('writes no event that could never be read back', async () => {
  const { run, read } = inProcess({ 'odd.mjs': oddGame.replace("type: 'went'", "type: 'went', n: NaN") });
  expect(await run('play --game odd.mjs --log a.jsonl', 'go')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"went" is not plain JSON'),
  });
  expect(linesOf(read('a.jsonl'))).toHaveLength(2);
});

test('starts a game in an empty file', async () => {
  const { run, read } = inProcess({ 'a.jsonl': '' });
  await run('play cauldron --seed 1 --log a.jsonl', 'n');
  expect(read('a.jsonl')).toBe(logOf(cauldron, 1, 'n'));
});

const good = logOf(wumpus, 42, 'look', 'i', 'look');
test.each([
  ['', 'Shopping: eggs', 1, 'a.jsonl:1: this is not a log'],
  ['', linesOf(good).toSpliced(2, 1).join('\n'), 1, 'a.jsonl:3: entry 1 is missing'],
  ['', good.replace('"version":1', '"version":2'), 1, 'a.jsonl:1: this log is in format version 2'],
  ['', `${good.replace('"room":34', '"room":35')}{"seq`, 1, 'a.jsonl: the log does not verify: entry 2'],
  ['cauldron', good, 1, 'a.jsonl:1: this is a log of "wumpus", not of "cauldron"'],
  ['', retyped['UTF-16 LE'](good.replace('"room":34', '"room":35')), 1, 'does not verify'],
  ['--seed 7', good, 2, 'another seed'],
  ['--options {"arrows":1}', good, 2, 'other options than {"arrows":1}'],
  ['--width 5', good, 2, 'other options than {"width":5}'],
])('refuses a file that it cannot go on with, and leaves it as it was (%#)', async (flags, content, status, cause) => {
  const { run, bytes, list } = inProcess({ 'a.jsonl': content });
  expect(await run(`play ${flags} --log a.jsonl`, 'look\n')).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect([bytes('a.jsonl').equals(Buffer.from(content)), list()]).toEqual([true, ['a.jsonl']]);
});

test('after kill -9 holds every entry that was answered, and resumes', async () => {
  const { start, bytes, run, list } = inProcess();
  let answered = 0;
  for (const wait of [1, 300, 1100]) {
    const { child, until, ended } = start('play cauldron --log a.jsonl');
    child.stdin.write('score\n'.repeat(5000));
    await until(new RegExp(`^[^]{${1500 + wait * 30}}`));
    child.kill('SIGKILL');
    answered += (await ended).stdout.split('> score').length - 1;
    const { log } = parseLog(cauldron, bytes('a.jsonl'));
    expect([verifyLog(cauldron, log).ok, log.entries.length > answered]).toEqual([true, true]);
  }
  expect([answered > 1000, (await run('play --log a.jsonl', 'n')).status, list()]).toEqual([true, 0, ['a.jsonl']]);
});

test.runIf(posix)('keeps a second program out, by any name', async () => {
  const { start, run, read, cwd } = inProcess();
  const first = start('play cauldron --seed 1 --log a.jsonl');
  await first.until(/Exits/);
  symlinkSync('a.jsonl', join(cwd, 'b.jsonl'));
  mkdirSync(join(cwd, 'other'));
  linkSync(join(cwd, 'a.jsonl'), join(cwd, 'other/hard.jsonl'));
  for (const name of ['b.jsonl', 'other/hard.jsonl'])
    expect(await run(`play --log ${name}`, 's'), name).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`process ${first.child.pid}`),
    });
  expect((await run('play wumpus', 'save! a.jsonl')).stdout).toContain('Not saved. a.jsonl: another program');
  first.child.stdin.end('n');
  await first.ended;
  expect(read('a.jsonl')).toBe(logOf(cauldron, 1, 'n'));
});

test('is never broken by programs that start at once', async () => {
  const { start, bytes, cwd } = inProcess({ 'a.jsonl': logOf(cauldron, 1) });
  linkSync(join(cwd, 'a.jsonl'), join(cwd, 'b.jsonl'));
  const racers = ['a', 'b', 'a', 'b'].map((name) => start(`play --log ${name}.jsonl`));
  for (const { child } of racers) child.stdin.end('score\n'.repeat(300));
  const winners = (await Promise.all(racers.map(({ ended }) => ended))).filter(({ status }) => status === 0);
  expect(parseLog(cauldron, bytes('a.jsonl')).log.entries).toHaveLength(1 + 300 * winners.length);
});

test.each([
  ['added to', (path) => appendFileSync(path, 'mine')],
  ['edited in place', (path) => writeFileSync(path, logOf(cauldron, 2))],
  [
    'replaced',
    (path) => {
      writeFileSync(`${path}.new`, logOf(cauldron, 1));
      renameSync(`${path}.new`, path);
    },
  ],
])('stops rather than append to a file that something else has %s', async (_, change) => {
  const { run, read, cwd } = inProcess({ 'a.jsonl': logOf(cauldron, 1) });
  // The clock of a file system ticks too slowly to tell apart two writes of one test.
  utimesSync(join(cwd, 'a.jsonl'), 1, 1);
  let changed = '';
  const result = await run('play --log a.jsonl', async function* () {
    change(join(cwd, 'a.jsonl'));
    changed = read('a.jsonl');
    yield Buffer.from('n\n');
  });
  expect(result).toMatchObject({
    status: 1,
    stdout: expect.not.stringContaining('> n'),
    stderr: expect.stringContaining('another program has changed'),
  });
  expect(read('a.jsonl')).toBe(changed);
});

test('every command of a chain is in the file before its answer is shown', async () => {
  const { run, read } = inProcess();
  const seen = [];
  await run('play cauldron --seed 1 --log a.jsonl', async function* (shown) {
    yield Buffer.from('n. e. undo. w\n');
    seen.push(shown(), read('a.jsonl'));
  });
  expect(seen).toEqual([expect.stringContaining('Undone.'), logOf(cauldron, 1, 'n', 'e', 'undo', 'w')]);
});

test('what a crashed program with the same process id left behind does not block a new log', async () => {
  const { run, read } = inProcess({ [`a.jsonl.${process.pid}.tmp`]: 'half', [`a.jsonl.${process.pid}.lock`]: '' });
  expect([(await run('play cauldron --seed 1 --log a.jsonl')).stderr, read('a.jsonl')]).toEqual([
    '',
    logOf(cauldron, 1),
  ]);
});

test.runIf(posix).each(['SIGINT', 'SIGTERM'])('%s ends the wait for a reader of a named pipe', async (signal) => {
  const { start, cwd } = inProcess({ 'ready.mjs': gameModule("console.log('ready'); export default wumpus;") });
  spawnSync('mkfifo', ['pipe'], { cwd });
  const { child, until, ended } = start('play --game ready.mjs --log pipe');
  await until(/ready/);
  await setTimeout(100);
  child.kill(signal);
  await ended;
  expect(child.signalCode).toBe(signal);
});

test.runIf(existsSync('/dev/full'))('says at once that the disk is full', async () => {
  expect(await inProcess().run('play wumpus --log /dev/full')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'wumpus-cauldron: /dev/full: no space left on device\n',
  });
});

/** Runs the binary where no file may pass two kilobytes, as on a disk that is nearly full. */
function runCramped(cwd, line, input) {
  const command = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, binary, ...line.split(' ')];
  return spawnSync('sh', command, { cwd, input, encoding: 'utf8' });
}

test.runIf(posix)('shows no answer that it could not save, and leaves the log whole', () => {
  const { cwd, read } = inProcess();
  const { status, stdout, stderr } = runCramped(cwd, 'play cauldron --seed 1 --log a.jsonl', 'score\n'.repeat(200));
  expect([status, stderr]).toEqual([1, 'wumpus-cauldron: a.jsonl: the last command was not saved: file too large\n']);
  expect([stdout.includes('> score'), read('a.jsonl')]).toEqual([false, logOf(cauldron, 1)]);
});

test.runIf(posix)('a conversion to UTF-8 that does not fit on the disk leaves the old file', () => {
  const old = retyped['UTF-16 BE'](logOf(cauldron, 1, ...Array(100).fill('score')));
  const { cwd, bytes, list } = inProcess({ 'a.jsonl': old });
  expect(runCramped(cwd, 'play --log a.jsonl', 'n').stderr).toContain('a.jsonl: file too large');
  expect([bytes('a.jsonl').equals(old), list()]).toEqual([true, ['a.jsonl']]);
});
