import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { createSession, formatLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { jsonLines, logOf } from './fixtures';
import { inProcess } from './in-process';

describe('replay', () => {
  test('prints the transcript that play did', async () => {
    const { run } = inProcess();
    const played = (await run('play wumpus --seed 42 --log a.jsonl', 'move west\nundo\nshoot north\nmap\n')).stdout;
    expect(await run('replay a.jsonl')).toEqual({ status: 0, stdout: played.split('Seed: 42\n\n')[1], stderr: '' });
  });

  test('stops at --to, and tells or prints the game there', async () => {
    const { run } = inProcess({ 'a.jsonl': logOf(cauldron, 1, 'n', 'e', 'take leg') });
    expect((await run('replay a.jsonl --to 1')).stdout).toMatch(/> move north[^>]*After entry 1: You are in room 3 /);
    expect(JSON.parse((await run('replay a.jsonl --to 2 --json')).stdout)).toMatchObject({
      state: { room: 4, turn: 2 },
      view: { items: ['leg'] },
    });
  });

  test('shows a forged log, and fails; and refuses one of newer rules', async () => {
    const good = logOf(wumpus, 42, 'i');
    const { run } = inProcess({
      'forged.jsonl': good.replaceAll('"room":34', '"room":65'),
      'new.jsonl': good.replace('"rulesVersion":1', '"rulesVersion":2'),
    });
    expect(await run('replay forged.jsonl')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('room 42'),
      stderr: expect.stringContaining('does not verify: entry 1'),
    });
    expect(await run('replay new.jsonl')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('version 2 of the rules'),
    });
  });

  test('reads standard input', async () => {
    const { run } = inProcess({ 'a.jsonl': logOf(cauldron, 1, 'n') });
    expect(await run('replay -', logOf(cauldron, 1, 'n'))).toEqual({ ...(await run('replay a.jsonl')), status: 0 });
  });

  test('--to follows rewinds', async () => {
    const { run } = inProcess({ 'a.jsonl': logOf(cauldron, 1, 'n', 'e', 'undo', 'w', 'restart') });
    const rooms = [];
    for (const seq of [2, 3, 4, 5])
      rooms.push(JSON.parse((await run(`replay a.jsonl --json --to ${seq}`)).stdout).view.room);
    expect(rooms).toEqual([4, 3, 2, 1]);
  });
});

describe('a game of several players', () => {
  const flag = `--game ${fileURLToPath(new URL('../../examples/liars-dice.js', import.meta.url))}`;
  const session = createSession(liarsDice, { seed: 1, options: { dice: 1 } });
  const bid = (count, face) => session.dispatch({ type: 'bid', count, face });
  bid(2, 6);
  bid(1, 1);
  const unfinished = formatLog(session.log());
  session.dispatch({ type: 'challenge' });
  const forged = unfinished.replace(/("player":0,"hand":\[)(\d)/, (_, start, face) => start + ((face % 6) + 1));
  const files = {
    'a.jsonl': unfinished,
    'over.jsonl': formatLog(session.log()),
    'forged.jsonl': forged,
    'misshapen.jsonl': unfinished.replace('"hand":[', '"hand":[1'),
    'broken.jsonl': unfinished.replace('"hand":[', '"hand"['),
  };

  test.each([
    ['--player 0', ['Player 0 rolls', '> bid 2 6', 'Player 0 bids']],
    ['--player 1', ['Player 1 rolls', 'Player 0 bids', '> bid 1 1', 'Bid more']],
    ['', ['Player 0 bids']],
  ])('replays with "%s" only the hand, commands and refusals that were seen', async (player, shown) => {
    const { stdout } = await inProcess(files).run(`replay a.jsonl ${flag} ${player}`);
    expect(stdout.match(/Player . \w+|> .*|Bid more/g)).toEqual(shown);
  });

  test('gives a player no state as JSON, and no hidden event in an error', async () => {
    const { run } = inProcess(files);
    expect(JSON.parse((await run(`replay over.jsonl ${flag} --player 1 --json`)).stdout)).toEqual({
      view: session.player(1).get().view,
    });
    for (const file of ['forged', 'misshapen', 'broken']) {
      const { status, stderr } = await run(`replay ${file}.jsonl ${flag} --player 1`);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^\D*is damaged, or does not verify\D*$/)]);
    }
    expect(await run(`replay a.jsonl ${flag} --player 2`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('players from 0 to 1, not 2'),
    });
  });

  test("numbers a rewind by the entries that the player noticed, without another's refusals", async () => {
    const { dispatch, rewind, log } = createSession(liarsDice, { seed: 1 });
    for (const count of [20, 20, 1, 2, 3]) dispatch({ type: 'bid', count, face: 1 });
    rewind(3);
    const { run } = inProcess({ 'a.jsonl': formatLog(log()) });
    expect((await run(`replay a.jsonl ${flag} --player 1`)).stdout).toContain('Back to just after entry 1.');
  });

  test.each([
    ['replay a.jsonl', ''],
    ['replay a.jsonl --to 1', ''],
    ['replay a.jsonl --to 2 --json', ''],
    ['replay a.jsonl --to 999', ''],
    ['replay a.jsonl --html -', ''],
    ['replay a.jsonl --html - --to 1', ''],
    ['replay torn.jsonl --html -', ''],
    ['replay newer.jsonl --html -', ''],
    ['replay torn.jsonl', ''],
    ['replay newer.jsonl', ''],
    ['replay long.jsonl', ''],
    ['play --log torn.jsonl', 'hint'],
    ['play --log newer.jsonl', ''],
    ['play --log a.jsonl --json', 'bid 1 1'],
    ['play --seed 2', 'restore torn.jsonl\nrestore long.jsonl'],
  ])("%s tells player 1 nothing of the other's hand or refused bids", async (line, input) => {
    const shown = [];
    const hands = new Set();
    // Each of these seeds deals player 1 a three.
    const seeds = Array.from({ length: 60 }, (_, seed) => createSession(liarsDice, { seed, options: { dice: 1 } }));
    const twins = seeds.filter((twin) => twin.state().hands[1][0] === 3).slice(0, 3);
    for (const [refusals, { dispatch, log, state }] of twins.entries()) {
      hands.add(state().hands[0][0]);
      for (const count of [...Array(refusals).fill(20), 1]) dispatch({ type: 'bid', count, face: 1 });
      for (const face of [2, 3]) dispatch({ type: 'bid', count: 1, face });
      const [text, seq] = [formatLog(log()), log().entries.length];
      const { run } = inProcess({
        'a.jsonl': text,
        'torn.jsonl': `${text}{"seq":`,
        'newer.jsonl': `${text}{"seq":${seq},"rulesVersion":99,"rewind":0}\n`,
        'long.jsonl': `${text}{"seq":${seq},"meta":"${'x'.repeat(2 ** 20)}"}\n`,
      });
      shown.push(await run(`${line} ${flag} --player 1`, input));
    }
    expect(hands.size).toBeGreaterThan(1);
    expect(shown).toEqual(Array(3).fill(shown[0]));
  });

  test("--to counts as the player's own session does", async () => {
    const { dispatch, log, player } = createSession(liarsDice, { seed: 1 });
    for (const count of [20, 20, 1, 2]) dispatch({ type: 'bid', count, face: 1 });
    const { run } = inProcess({ 'a.jsonl': formatLog(log()) });
    const line = `replay a.jsonl ${flag} --player 1 --to`;
    expect((await run(`${line} 1`)).stdout).toMatch(/Player 0 bids 1 × 1.\n\nAfter entry 1:/);
    expect(await run(`${line} 999`)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`from 0 to ${player(1).get().seq}\n`),
    });
  });

  test('has its payoffs reported by verify, once it is over', async () => {
    const { run } = inProcess(files);
    const { stdout } = await run(`verify a.jsonl over.jsonl ${flag} --json`);
    expect(jsonLines(stdout).map(({ payoffs }) => payoffs)).toEqual([null, [0, 1]]);
    expect((await run(`verify over.jsonl ${flag}`)).stdout).toContain('ended after 2 turns, payoffs 0 / 1,');
  });
});
