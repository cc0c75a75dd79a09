import { expect, test } from 'vitest';
import { createSession } from '../../../src';
import { cauldron } from '../../../src/cauldron';
import { wumpus } from '../../../src/wumpus';
import { golden } from '../../log/golden';
import { jsonLines, logOf } from '../fixtures';
import { inProcess } from '../in-process';

test('answers each line with a line, before the next is sent', async () => {
  const { child, until, ended } = inProcess().start('play wumpus --seed 42 --json');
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

test('opens a resumed game with where the player is', async () => {
  const { stdout } = await inProcess({ 'a.jsonl': golden('v1-wumpus.jsonl') }).run('play --json --log a.jsonl');
  expect(JSON.parse(stdout)).toMatchObject({
    events: [],
    view: { status: 'won' },
    text: 'The hunt ended in room 5: you have won.',
  });
});

const replies = async (flags, ...lines) => {
  const input = lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');
  return jsonLines((await inProcess().run(`play --json ${flags}`, input)).stdout);
};

test('every reply has the commands that would not be refused', async () => {
  const session = createSession(cauldron, { seed: 1 });
  const expected = [session.get().legal];
  session.dispatch({ type: 'move', direction: 'south' });
  expected.push(session.get().legal);
  expect((await replies('cauldron', 'south')).map(({ legal }) => legal)).toEqual(expected);
});

test('a reset gives the opening that a new process would', async () => {
  const resets = [{ seed: 7 }, { seed: '7', options: { height: 4 } }, { seed: 7, options: null }];
  const [, , ...openings] = await replies('--width 5', 'look', ...resets.map((reset) => ({ reset })));
  const [[narrow], [low]] = [await replies('--seed 7 --width 5'), await replies('--seed 7 --height 4')];
  expect(openings).toEqual([narrow, low, narrow]);
});

test('a reset with no seed deals a new game each time', async () => {
  const openings = await replies(
    '--seed 1 --width 100 --height 100',
    { reset: {} },
    { reset: { seed: null } },
    { reset: {} },
  );
  expect(new Set(openings.slice(1).map(({ view }) => view.room)).size).toBeGreaterThan(1);
});

test.each([
  [{ reset: { seed: 1.5 } }, 'invalid-seed'],
  [{ reset: { seed: '' } }, 'invalid-seed'],
  [{ reset: { options: { width: 2 } } }, 'invalid-options'],
  [{ reset: { options: [] } }, 'invalid-options'],
  [{ reset: { sead: 1 } }, 'invalid-command'],
  [{ reset: {}, seed: 1 }, 'invalid-command'],
  [{ reset: 1 }, 'invalid-command'],
  [{ reset: null }, 'invalid-command'],
])('the bad reset %j changes nothing', async (reset, code) => {
  const [opening, , refusal, undone] = await replies('wumpus --seed 42', 'i', reset, 'undo');
  expect([refusal.error.code, undone.view]).toEqual([code, opening.view]);
  expect(undone.text).toContain('Undone');
});

test('a reset is refused under --log', async () => {
  const { run, read } = inProcess();
  const { stdout } = await run('play wumpus --seed 42 --json --log a.jsonl', 'i\n{"reset":{}}\nlook');
  expect([jsonLines(stdout)[2].error.message, read('a.jsonl')]).toEqual([
    expect.stringContaining('--log'),
    logOf(wumpus, 42, 'i', 'look'),
  ]);
});

test('--fair hides and refuses cheats and undo, after a reset too', async () => {
  const tries = ['map', { type: 'map' }, 'undo', 'restart'];
  const codes = ['invalid-command', 'invalid-command', 'undo-forbidden', 'undo-forbidden'];
  const answers = await replies('wumpus --seed 42 --fair', 'i', ...tries, { reset: { seed: 42 } }, 'i', ...tries);
  expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual([...codes, ...codes]);
  const fair = wumpus.commands.filter(({ type }) => type !== 'map');
  expect(answers.flatMap(({ legal }) => (legal ? [legal] : []))).toEqual([fair, fair, fair, fair]);
});

test('a remark is a reply with no events, and a chain that stops part of the way says so', async () => {
  const [, remark, whole, none] = await replies('cauldron', 'examine the cauldron', 'n. s', 'n. frobnicate. s');
  expect(remark).toMatchObject({ events: [], text: expect.stringMatching(/\w/) });
  expect([whole.view.room, whole.understood, none.error.code]).toEqual([1, undefined, 'invalid-command']);
  const [, part] = await replies('wumpus --fair', 'look. map. look');
  expect([part.events.filter(({ type }) => type === 'looked').length, part.understood]).toEqual([1, false]);
});
