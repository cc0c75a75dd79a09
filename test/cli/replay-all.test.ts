import { expect, test } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { createSession, formatLog } from '../../src';
import { checkGame } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { exampleModule, gameModule, logOf, tallyRules } from './fixtures';
import { inProcess } from './in-process';

test('--all adds the rolls, the secret events and what changed in the state', async () => {
  const { run } = inProcess({ 'a.jsonl': logOf(wumpus, 42, 'shoot west', 'undo') });
  const { stdout } = await run('replay a.jsonl --all');
  const [origin, opening, shot, undo, end] = stdout.split(/\n(?=Entry \d|After entry)/);
  expect(origin).toBe('Seed: 42. Options: {}\n');
  expect(opening).toMatch(/secret: {"type":"caveDealt".*state: {.*"wumpus":52.*You are in room 42/s);
  expect(shot).toMatch(/^Entry 1\n> shoot west\n {2}rolls: 2\n/);
  expect(shot).toContain('  secret: {"type":"wumpusMoved","from":52,"to":53}\n');
  expect(shot.match(/state\..*/g)).toEqual(['state.wumpus: 52 → 53', 'state.arrows: 4 → 3', 'state.turn: 0 → 1']);
  expect(undo).toMatch(/state.wumpus: 53 → 52.*Undone/s);
  expect(end).toMatch(/^After entry 2:\n {2}state: {.*"arrows":4/);
});

test('--all shows who gave each command, who saw what, and how each player saw the end', async () => {
  const { dispatch, log, state } = createSession(liarsDice, { seed: 1, options: { dice: 1 } });
  for (const count of [2, 1, 2]) dispatch({ type: 'bid', count, face: 1 });
  const { run } = inProcess({ 'a.jsonl': formatLog(log()), 'game.js': exampleModule('liars-dice') });
  const { stdout } = await run('replay a.jsonl --game game.js --all --to 2');
  for (const [player, hand] of state().hands.entries()) {
    expect(stdout).toContain(`  only player ${player}: {"type":"rolled","player":${player},"hand":[${hand}]}`);
    expect(stdout.split('After entry 2:')[1]).toMatch(new RegExp(`To player ${player}: .*You see ${hand}`));
  }
  expect(stdout).toMatch(
    /Entry 2, by player 1\n> bid 1 1\n {2}only player 1: {"type":"refused".*\nTo player 1: Bid more/,
  );
  expect(stdout).not.toContain('Entry 3');
});

test("--all shows what failed in a counterexample, which an onlooker's transcript does not", async () => {
  const invariants = { 'no sixes': ({ after }) => !after.hands[1].includes(6) };
  const { log } = errorOf(() => checkGame(liarsDice, { seed: 1, numRuns: 20, invariants }));
  const { run } = inProcess({ 'a.jsonl': formatLog(log), 'game.js': exampleModule('liars-dice') });
  const line = 'replay a.jsonl --game game.js';
  expect((await run(line)).stdout).not.toContain('6');
  expect(await run(`${line} --all`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No seed.*only player 1: {[^}]*6\]}/s),
  });
});

test.each(['narrate', 'render'])('--all shows the entry at which %s throws', async (rule) => {
  const broken = `{ ...${tallyRules}, ${rule}: ({ n, total }) => { if (n === 2 || total === 2) throw new Error('oops'); return ''; } }`;
  const { run } = inProcess({
    'good.js': gameModule(`export default defineGame(${tallyRules});`),
    'bad.js': gameModule(`export default defineGame(${broken});`),
  });
  await run('play --game good.js --log a.jsonl --json', '{"type":"add","n":2}');
  expect(await run('replay a.jsonl --game bad.js --all')).toEqual({
    status: 2,
    stdout: expect.stringContaining('state.left: 5 → 3'),
    stderr: expect.stringContaining('oops'),
  });
});

test.each(['--all --player 0', '--all --json', '--html a.html --json'])('%s is refused', async (flags) => {
  const { run, list } = inProcess({ 'a.jsonl': logOf(wumpus, 42) });
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining('cannot be used with') };
  expect(await run(`replay a.jsonl ${flags}`)).toEqual(refusal);
  expect(list()).toEqual(['a.jsonl']);
});
