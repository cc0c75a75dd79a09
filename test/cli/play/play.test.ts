import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { macbeth } from '../../../src/cauldron';
import { wumpus } from '../../../src/wumpus';
import { golden, retyped } from '../../log/golden';
import { jsonLines, logOf } from '../fixtures';
import { inProcess } from '../in-process';

const lighthouse = readFileSync('examples/lighthouse.json', 'utf8');

test('--version and --help answer', async () => {
  const { run } = inProcess();
  expect(await run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(await run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/play.*replay.*verify/s) });
  expect(await run('play --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--edges') });
});

test('every piped line is read and echoed, with no escape codes', async () => {
  const { status, stdout, stderr } = await inProcess().run(
    'play wumpus --seed 1',
    `${'look\n'.repeat(2000)}\x1b[2J\u009b\x07\nmap`,
  );
  expect([status, stderr, stdout.match(/^> look$/gm).length]).toEqual([0, '', 2000]);
  expect(stdout).toMatch(/> \\u001b\[2J\\u009b\\u0007\n.*\n\n> map\n/);
  expect(stdout).not.toMatch(/[^\n\P{Cc}]/u);
});

test('with no game named it offers the choice', async () => {
  const { run } = inProcess();
  expect((await run('play', 'chess\n2\nscore\n')).stdout).toMatch(
    /^Which game\?.*> chess\nType 1.*three witches.*1 out of 15/s,
  );
  expect((await run('', 'Wumpus\n')).stdout).toContain('sleeping Wumpus');
  expect(await run('play', 'quit\n1\n')).toMatchObject({ status: 0, stdout: expect.stringMatching(/Goodbye.\n$/) });
});

test('with no seed it picks one, and prints it so that the game can be had again', async () => {
  const { run } = inProcess();
  const { stdout } = await run('play wumpus', 'map\n');
  expect((await run(`play WUMPUS --seed ${/^Seed: (.+)$/m.exec(stdout)[1]}`, 'map\n')).stdout).toBe(stdout);
  expect((await run('play wumpus', 'map\n')).stdout).not.toBe(stdout);
});

test('the cave options reach the game', async () => {
  const { stdout } = await inProcess().run('play --width 5 --height 4 --pits 0 --bats 2 --arrows 1 --edges Walls');
  expect(stdout).toMatch(/5 × 4 rooms, with walls.*no bottomless pits, 2 bats.*1 arrow\./s);
});

test('--options and the cave flags add up', async () => {
  const { run, read } = inProcess();
  await run('play --options {"width":5,"arrows":2} --width 5 --start Quiet --log a.jsonl');
  expect(jsonLines(read('a.jsonl'))[0].options).toEqual({ width: 5, arrows: 2, start: 'quiet' });
});

const fairly = { seed: 42, undo: false, cheats: false };

test('--fair allows no cheat, even in a chain, and no way back', async () => {
  const { run, read } = inProcess({ 'start.jsonl': logOf(wumpus, 42) });
  const lines = 'map\nlook. map. i\ni\nundo\nlook. undo\nrestart\nrestore start.jsonl';
  const { stdout } = await run('play wumpus --seed 42 --fair --log a.jsonl', lines);
  expect([stdout.match(/without cheats/g).length, stdout.match(/without undo/g).length]).toEqual([2, 4]);
  expect(/^Also: .*/m.exec(stdout)[0]).not.toMatch(/undo|restart|restore/);
  expect(read('a.jsonl')).toBe(logOf(wumpus, fairly, 'look', 'i', 'look'));
});

test.each([
  ['--log a.jsonl', ''],
  ['wumpus', 'restore a.jsonl\n'],
])('a game begun with --fair is still fair in play %s', async (flags, first) => {
  const { run } = inProcess({ 'a.jsonl': logOf(wumpus, fairly, 'i'), 'start.jsonl': logOf(wumpus, fairly) });
  const { stdout } = await run(`play ${flags}`, `${first}map\nundo\nrestart\nrestore start.jsonl`);
  expect(stdout.match(/without (cheats|undo)/g)).toEqual(['without cheats', ...Array(3).fill('without undo')]);
});

test('--fair on resuming binds only that run', async () => {
  const { run } = inProcess({ 'a.jsonl': logOf(wumpus, 42, 'i') });
  expect((await run('play --log a.jsonl --fair', 'undo')).stdout).toContain('without undo');
  expect((await run('play --log a.jsonl', 'undo')).stdout).toContain('Undone');
});

test('--fair restores nothing without --log either', async () => {
  const { stdout } = await inProcess({ 'a.jsonl': logOf(wumpus, 1) }).run('play wumpus --fair', 'restore a.jsonl');
  expect(stdout).toMatch(/> restore a.jsonl\n.*without undo.\n$/);
});

test('quit ends it, and a lost game is a success', async () => {
  const { status, stdout } = await inProcess().run('play wumpus --seed 42 --arrows 1', 'I\nquit\nlook\n');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/You have lost.*> quit\nGoodbye.\n$/s)]);
});

test('a closed pipe ends it cleanly', async () => {
  const { child, until, ended } = inProcess().start('play cauldron');
  await until(/Exits/);
  child.stdout.destroy();
  child.stdin.write('look\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends it cleanly, and leaves only the log', async () => {
  const { start, list } = inProcess();
  const { child, until, ended } = start('play cauldron --log a.jsonl');
  await until(/Exits/);
  child.kill('SIGINT');
  expect([await ended, list()]).toMatchObject([{ status: 0, stderr: '' }, ['a.jsonl']]);
});

test('a script plays the same however it was saved', async () => {
  const { run } = inProcess();
  const script = 's\ntake the owlet’s wing\n🦉\ni\n';
  const clean = await run('play cauldron --seed 1', script);
  expect(clean.stdout).toContain("carrying the owlet's wing");
  for (const [name, retype] of Object.entries(retyped))
    expect(await run('play cauldron --seed 1', retype(script)), name).toEqual(clean);
  const utf32 = Buffer.from(Uint32Array.from(`\ufeff${script}`, (char) => char.codePointAt(0)).buffer);
  for (const other of [Buffer.from(script, 'utf16le'), utf32, Buffer.from(utf32).swap32()]) {
    expect(await run('play cauldron', other)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('save it as UTF-8'),
    });
  }
});

test('an endless line is refused in a small heap, and play goes on', () => {
  const { status, stdout } = inProcess().spawn('play cauldron', `${'n'.repeat(150e6)}\nscore\n`, [
    '--max-old-space-size=128',
  ]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/past the limit of 10000 characters.*score is 1 /s)]);
});

test.each([
  ['play chess', 'there is no game "chess"'],
  ['play wumpus --width 2 --log new.jsonl', 'width: must be a whole number from 3 to 100, not 2'],
  ['play wumpus --arrows many', 'not "many"'],
  ['play wumpus --pits -1', 'pits: must be a whole number from 0'],
  ['play wumpus --pits 40', 'must add up to 31 at most'],
  ['play cauldron --width 5', 'it takes none'],
  ['play --options {"width":5} --width 6', '--width is 6, but --options sets it to 5'],
  ['play --options {width:5}', 'It must be a JSON object'],
  ['play --options [1]', 'It must be a JSON object'],
  ['play --options {} --options {}', 'Give --options once'],
  ['play --options {"wdith":5}', 'wdith'],
  ['play --start loud', 'start: '],
  ['play --seed=', 'a seed is a non-empty string'],
  ['play --sed 1', "unknown option '--sed' (Did you mean --seed?)"],
  ['play --json', 'name the game'],
  ['play wumpus --log no/such/a.jsonl', 'no/such/a.jsonl: no such file or directory'],
  ['play wumpus --log .', '.: illegal operation on a directory'],
  ['play --world none.json', 'none.json: no such file or directory'],
  ['play --world broken.json', 'broken.json:3: this is not valid JSON'],
  ['play --world comma.json', 'comma.json:20: this is not valid JSON'],
  ['play --world quote.json', 'quote.json:5: this is not valid JSON'],
  ['play --world dangling.json', 'dangling.json: bad world: the east exit of room 1 leads to room 7'],
  ['play wumpus --world good.json', 'leave out "wumpus"'],
  ['play --game none.mjs', 'none.mjs: no such file or directory'],
  ['play --game number.mjs', 'number.mjs: its default export must be a game'],
  ['play --game throws.mjs', 'throws.mjs: oops'],
  ['replay', "missing required argument 'file'"],
  ['replay log.jsonl --to x', 'whole number'],
  ['replay log.jsonl --to 99', 'log.jsonl: there is no entry 99: they run from 0 to 14'],
  ['paly', "unknown command 'paly'"],
])('%s gets one line and status 2', async (line, cause) => {
  const { run, list } = inProcess({
    'good.json': lighthouse,
    'broken.json': lighthouse.replace('"format":', '"format"'),
    'comma.json': `{"rooms": [${'\n'.repeat(18)}{},\n]\n}`,
    'quote.json': lighthouse.replace('"lighthouse"', '"lighthouse'),
    'dangling.json': lighthouse.replace('"east": 2', '"east": 7'),
    'number.mjs': 'export default 1',
    'throws.mjs': 'throw new Error("oops")',
    'log.jsonl': golden('v1-wumpus.jsonl'),
  });
  const { status, stdout, stderr } = await run(line);
  expect([status, stdout, stderr, list().length]).toEqual([2, '', expect.stringMatching(/^wumpus-cauldron: .*\n$/), 8]);
  expect(stderr).toContain(cause);
});

describe('--world', () => {
  test('plays a world, however it was saved', async () => {
    const { run, write } = inProcess();
    for (const [name, retype] of Object.entries(retyped)) {
      write('w.json', retype(lighthouse));
      expect((await run('play --world w.json', 'get match\ne\nget oil\nw\nn\ndrop all')).stdout, name).toContain(
        'final score is 5 out of 6',
      );
    }
  });

  test('with other wording opens the same logs, and its prose puts no escape code on the terminal', async () => {
    const { run } = inProcess({
      'w.json': JSON.stringify({ ...macbeth, ending: '\x1b[31mThe end.' }),
      'a.jsonl': golden('v1-cauldron.jsonl'),
    });
    expect(await run('replay a.jsonl --world w.json')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('\\u001b[31mThe end.'),
    });
  });
});

test('through a pipe, exit leaves at once', async () => {
  expect((await inProcess().run('play wumpus --seed 42', 'south\nexit\nlook')).stdout).toMatch(/> exit\nGoodbye.\n$/);
});
