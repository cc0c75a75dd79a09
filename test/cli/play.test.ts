import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { macbeth } from '../../src/cauldron';
import { golden, retyped } from '../log/golden';
import { scratch } from './binary';

const lighthouse = readFileSync('examples/lighthouse.json', 'utf8');

test('--version and --help answer', () => {
  const { run } = scratch();
  expect(run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/play.*replay.*verify/s) });
  expect(run('play --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--edges') });
});

test('every piped line is read and echoed, with no escape codes', () => {
  const { status, stdout, stderr } = scratch().run(
    'play wumpus --seed 1',
    `${'look\n'.repeat(2000)}\x1b[2J\u009b\x07\nmap`,
  );
  expect([status, stderr, stdout.match(/^> look$/gm).length]).toEqual([0, '', 2000]);
  expect(stdout).toMatch(/> \\u001b\[2J\\u009b\\u0007\n.*\n\n> map\n/);
  expect(stdout).not.toMatch(/[^\n\P{Cc}]/u);
});

test('with no game named it offers the choice', () => {
  const { run } = scratch();
  expect(run('play', 'chess\n2\nscore\n').stdout).toMatch(
    /^Which game\?.*> chess\nType 1.*three witches.*1 out of 15/s,
  );
  expect(run('', 'Wumpus\n').stdout).toContain('sleeping Wumpus');
  expect(run('play', 'quit\n1\n')).toMatchObject({ status: 0, stdout: expect.stringMatching(/Goodbye.\n$/) });
});

test('with no seed it picks one, and prints it so that the game can be had again', () => {
  const { run } = scratch();
  const { stdout } = run('play wumpus', 'map\n');
  expect(run(`play WUMPUS --seed ${/^Seed: (.+)$/m.exec(stdout)[1]}`, 'map\n').stdout).toBe(stdout);
  expect(run('play wumpus', 'map\n').stdout).not.toBe(stdout);
});

test('the cave options reach the game', () => {
  const { stdout } = scratch().run('play --width 5 --height 4 --pits 0 --bats 2 --arrows 1 --edges Walls');
  expect(stdout).toMatch(/5 × 4 rooms, with walls.*no bottomless pits, 2 bats.*1 arrow\./s);
});

test('quit ends it, and a lost game is a success', () => {
  const { status, stdout } = scratch().run('play wumpus --seed 42 --arrows 1', 'I\nquit\nlook\n');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/You have lost.*> quit\nGoodbye.\n$/s)]);
});

test('a closed pipe ends it cleanly', async () => {
  const { child, until, ended } = scratch().start('play cauldron');
  await until(/Exits/);
  child.stdout.destroy();
  child.stdin.write('look\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends it cleanly, and leaves only the log', async () => {
  const { start, list } = scratch();
  const { child, until, ended } = start('play cauldron --log a.jsonl');
  await until(/Exits/);
  child.kill('SIGINT');
  expect([await ended, list()]).toMatchObject([{ status: 0, stderr: '' }, ['a.jsonl']]);
});

test('a script plays the same however it was saved', () => {
  const { run } = scratch();
  const script = 's\ntake the owlet’s wing\n🦉\ni\n';
  const clean = run('play cauldron --seed 1', script);
  expect(clean.stdout).toContain("carrying the owlet's wing");
  for (const [name, retype] of Object.entries(retyped))
    expect(run('play cauldron --seed 1', retype(script)), name).toEqual(clean);
  expect(run('play cauldron', Buffer.from(script, 'utf16le'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no byte-order mark'),
  });
});

test('an endless line is refused in a small heap, and play goes on', () => {
  const { status, stdout } = scratch().run('play cauldron', `${'n'.repeat(150e6)}\nscore\n`, [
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
])('%s gets one line and status 2', (line, cause) => {
  const { run, list } = scratch({
    'good.json': lighthouse,
    'broken.json': lighthouse.replace('"format":', '"format"'),
    'comma.json': `{"rooms": [${'\n'.repeat(18)}{},\n]\n}`,
    'quote.json': lighthouse.replace('"lighthouse"', '"lighthouse'),
    'dangling.json': lighthouse.replace('"east": 2', '"east": 7'),
    'number.mjs': 'export default 1',
    'throws.mjs': 'throw new Error("oops")',
    'log.jsonl': golden('v1-wumpus.jsonl'),
  });
  const { status, stdout, stderr } = run(line);
  expect([status, stdout, stderr, list().length]).toEqual([2, '', expect.stringMatching(/^wumpus-cauldron: .*\n$/), 8]);
  expect(stderr).toContain(cause);
});

describe('--world', () => {
  test('plays a world, however it was saved', () => {
    const { run, write } = scratch();
    for (const [name, retype] of Object.entries(retyped)) {
      write('w.json', retype(lighthouse));
      expect(run('play --world w.json', 'get match\ne\nget oil\nw\nn\ndrop all').stdout, name).toContain(
        'final score is 5 out of 6',
      );
    }
  });

  test('with other wording opens the same logs, and its prose puts no escape code on the terminal', () => {
    const { run } = scratch({
      'w.json': JSON.stringify({ ...macbeth, ending: '\x1b[31mThe end.' }),
      'a.jsonl': golden('v1-cauldron.jsonl'),
    });
    expect(run('replay a.jsonl --world w.json')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('\\u001b[31mThe end.'),
    });
  });
});

test("--game plays, resumes, replays and verifies a user's own game", () => {
  const library = pathToFileURL(resolve('dist/index.js'));
  const { run } = scratch({
    'coin.mjs': `import { defineGame } from '${library}';
      export default defineGame({
        name: 'coin', rulesVersion: 1, commands: [{ type: 'toss' }],
        schemas: { event: { '~standard': { version: 1, vendor: 'none', validate: (value) => ({ value }) } } },
        setUp: () => [{ type: 'began' }],
        decide: (state, command, dice) => [{ type: 'tossed', side: dice(2) }],
        state: { initial: () => ({ turn: 0, status: 'playing' }), evolve(state, { type }) { if (type === 'tossed') state.turn++; } },
      });`,
  });
  for (const input of ['toss\ntoss\n', 'undo\ntoss\ntoss\n'])
    expect(run('play --game coin.mjs --log a.jsonl', input).status).toBe(0);
  expect(run('replay a.jsonl --game coin.mjs').stdout.match(/"tossed"/g)).toHaveLength(4);
  expect(run('verify a.jsonl --game coin.mjs').stdout).toContain('coin, unfinished after 3 turns');
  expect(run('replay a.jsonl')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('its --world or --game'),
  });
});

describe('--json', () => {
  test('answers each line with a line, before the next is sent', async () => {
    const { child, until, ended } = scratch().start('play wumpus --seed 42 --json');
    const lines = [
      'j',
      '{"type":"look"}',
      '{"type":"fly"}',
      '{oops',
      'xyzzy',
      '',
      'null',
      'undo',
      'help',
      'save a.jsonl',
      'quit',
    ];
    for (const [i, line] of lines.entries()) {
      await until(new RegExp(`^(.+\n){${i + 1}}$`));
      child.stdin.write(`${line}\n`);
    }
    const { status, stdout, stderr } = await ended;
    const answers = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const [ok, bad] = ['events,view,text,legal', 'invalid-command'];
    expect(answers.map((answer) => answer.error?.code ?? Object.keys(answer).join())).toEqual([
      ok,
      ok,
      ok,
      bad,
      bad,
      bad,
      bad,
      bad,
      ok,
      ok,
      bad,
      ok,
    ]);
    expect([status, stderr, answers[8].view]).toEqual([0, '', answers[0].view]);
    expect(stdout).toContain('snatched');
    expect(stdout).not.toMatch(/caveDealt|batRoosted|seed/i);
  });

  test('opens a resumed game with where the player is', () => {
    const { stdout } = scratch({ 'a.jsonl': golden('v1-wumpus.jsonl') }).run('play --json --log a.jsonl');
    expect(JSON.parse(stdout)).toMatchObject({
      events: [],
      view: { status: 'won' },
      text: 'The hunt ended in room 5: you have won.',
    });
  });
});
