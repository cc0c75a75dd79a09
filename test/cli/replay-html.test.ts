// What `replay --html` writes. test/pages opens it in a browser.
import { linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { createSession, formatLog } from '../../src';
import { wumpus } from '../../src/wumpus';
import { exampleModule, gameModule, logOf, posix, tally, tallyRules } from './fixtures';
import { inProcess } from './in-process';

const hunt = logOf(wumpus, 'my-seed', 'shoot west');

describe('the file', () => {
  test('is written in silence, and replaces an earlier page', async () => {
    const { run, read } = inProcess({ 'a.jsonl': hunt });
    expect(await run('replay a.jsonl --html a.html --to 0')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(read('a.html')).not.toContain('shoot west');
    await run('replay a.jsonl --html a.html');
    expect(read('a.html')).toContain('shoot west');
    expect((await run('replay - --html -', hunt)).stdout).toBe(read('a.html'));
  });

  test('replaces no other file, under any name', async () => {
    const files = { 'a.jsonl': hunt, 'b.html': hunt, 'game.js': tally, 'index.html': '<!doctype html><p>Mine' };
    const { run, read, cwd } = inProcess(files);
    linkSync(join(cwd, 'a.jsonl'), join(cwd, 'hard.html'));
    if (posix) symlinkSync('a.jsonl', join(cwd, 'soft.html'));
    for (const name of [...Object.keys(files), 'hard.html', ...(posix ? ['soft.html'] : [])]) {
      const { status, stderr } = await run(`replay a.jsonl --game game.js --html ${name}`);
      expect([status, stderr]).toEqual([2, expect.stringContaining(`${name}: it is not a page that replay wrote`)]);
    }
    expect(Object.keys(files).map(read)).toEqual(Object.values(files));
  });

  test.each([
    [['--html', '.'], 'not an ordinary file'],
    [['--html', 'no/a.html'], 'no/a.html: no such file or directory'],
    [['--html', ''], 'needs the name of a file'],
    [['--html', 'a.html', '--to', '9'], 'from 0 to 1'],
    [['--html', 'a.html', '--player', '1'], 'only the player 0'],
  ])('is not written with %j', async (flags, cause) => {
    const { run, list } = inProcess({ 'a.jsonl': hunt });
    expect(await run(['replay', 'a.jsonl', ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(list()).toEqual(['a.jsonl']);
  });

  test('is not written past 50 MB', async () => {
    const wide = `{ ...${tallyRules}, render: ({ total }) => total + '.'.repeat(2e7) }`;
    const { run, list } = inProcess({ 'game.js': tally, 'wide.js': gameModule(`export default defineGame(${wide});`) });
    await run('play --game game.js --log a.jsonl --json', '{"type":"add","n":1}\n'.repeat(2));
    expect(await run('replay a.jsonl --game wide.js --html a.html')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('limit of 50 MB: stop sooner with --to'),
    });
    expect(list()).not.toContain('a.html');
  });
});

describe('secrets', () => {
  test('are in the page only with --all, even when a fault quotes them', async () => {
    const { run } = inProcess({ 'a.jsonl': hunt.replace('"arrows":4,"player"', '"arrows":5,"player"') });
    const [plain, all] = [await run('replay a.jsonl --html -'), await run('replay a.jsonl --html - --all')];
    for (const secret of ['my-seed', 'caveDealt']) {
      expect([plain.stdout.includes(secret), all.stdout.includes(secret)]).toEqual([false, true]);
    }
    expect(plain).toMatchObject({ status: 1, stdout: expect.stringContaining('does not verify') });
  });

  test("do not change a byte of a player's page through rewinds, or through where a log was forged", async () => {
    const sessions = Array.from({ length: 60 }, (_, seed) => createSession(liarsDice, { seed, options: { dice: 1 } }));
    const twins = sessions.filter((twin) => twin.state().hands[1][0] === 3).slice(0, 3);
    const logs = twins.map(({ dispatch, rewind, log }, refusals) => {
      for (const count of [...Array(refusals).fill(20), 1]) dispatch({ type: 'bid', count, face: 1 });
      dispatch({ type: 'bid', count: 1, face: 2 });
      rewind(refusals + 1);
      return formatLog(log());
    });
    // The first has a false hand in its opening, and the others a refusal that should have been a bid.
    const forged = logs.map((log, i) =>
      i === 0
        ? log.replace(/("player":0,"hand":\[)(\d)/, (_, start, face) => start + ((face % 6) + 1))
        : log.replace('"count":20', '"count":1'),
    );
    const { run } = inProcess({ 'game.js': exampleModule('liars-dice') });
    for (const [status, texts] of [logs, forged].entries()) {
      const pages = [];
      for (const text of texts) pages.push(await run('replay - --game game.js --player 1 --html -', text));
      expect(pages[0]).toMatchObject({ status, stdout: expect.stringContaining('Player 1 rolls 3') });
      expect(pages).toEqual(Array(3).fill(pages[0]));
    }
    expect(new Set(twins.map((twin) => twin.state().hands[0][0])).size).toBeGreaterThan(1);
  });
});
