import { describe, expect, test } from 'vitest';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { logOf } from './fixtures';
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
