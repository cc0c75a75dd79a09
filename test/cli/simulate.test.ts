import { expect, test } from 'vitest';
import { hunter, runAgent } from '../../src/agents';
import { createProgress } from '../../src/cli/simulate/progress';
import { createTally, summarise } from '../../src/cli/simulate/tally';
import { wumpus } from '../../src/wumpus';
import { scratch } from './binary';

const agents = {
  'random.mjs': 'export default (dice) => async ({ legal }) => legal[dice(legal.length)];',
  'idle.cjs': "module.exports = () => () => { console.log('hm'); return { type: 'look' }; };",
  'cheat.mjs': "export default () => () => ({ type: 'map' });",
  'stuck.mjs': 'export default () => () => new Promise(() => {});',
  'number.mjs': 'export default 7;',
  'broken.mjs': 'export default (',
};
const counts = ({ won, lost, timeout, error, causes, turns }) => [
  won,
  lost,
  timeout,
  error,
  ...Object.values(causes),
  turns,
];

test('it reports the games of the hunter on just those seeds, in that cave', async () => {
  const options = { width: 5, pits: 5, edges: 'walls' };
  const runs = await Promise.all(
    Array.from({ length: 40 }, (_, i) => runAgent(wumpus, hunter, { seed: 7 + i, options })),
  );
  const won = runs.filter(({ result }) => result === 'won').length;
  const died = (cause) => runs.filter(({ view }) => view.cause === cause).length;
  const turns = runs.reduce((sum, { state }) => sum + state.turn, 0);

  const { run } = scratch();
  const line = 'simulate --games 40 --from 7 --width 5 --pits 5 --edges walls';
  expect(JSON.parse(run(`${line} --json`).stdout)).toEqual({
    games: 40,
    from: 7,
    options,
    hunter: {
      won,
      lost: 40 - won,
      timeout: 0,
      error: 0,
      causes: { pit: died('pit'), wumpus: died('wumpus'), arrows: died('arrows') },
      turns,
      winRate: won / 40,
      interval: [expect.any(Number), expect.any(Number)],
      meanTurns: turns / 40,
    },
  });
  const { stdout, status } = run(line);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`win rate +${(2.5 * won).toFixed(1)}%\n95% interval +[\\d.]+% to [\\d.]+%\n`));
  expect(stdout).toMatch(
    new RegExp(`fell into a pit +${died('pit')}\n.*mean turns +${(turns / 40).toFixed(1)}\n`, 's'),
  );
});

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])("the interval for %i wins in %i is Wilson's", (won, games, low, high) => {
  expect(summarise({ ...createTally(), won }, games).interval).toEqual([
    expect.closeTo(low, 4),
    expect.closeTo(high, 4),
  ]);
});

test('an agent is set beside the hunter on the same caves, and the counts of two ranges add up', () => {
  const { run } = scratch(agents);
  const report = (flags) => JSON.parse(run(`simulate --json ${flags}`).stdout);
  const [whole, first, second] = ['--games 30', '--games 10', '--games 20 --from 11'].map((range) =>
    report(`--agent random.mjs ${range}`),
  );
  expect(whole.hunter).toEqual(report('--games 30').hunter);
  expect(whole.agent.won).toBeLessThan(whole.hunter.won);
  for (const player of ['agent', 'hunter']) {
    expect(counts(first[player]).map((count, i) => count + counts(second[player])[i])).toEqual(counts(whole[player]));
  }
  expect(run('simulate --agent random.mjs --games 1').stdout).toMatch(/^ +agent +hunter$/m);
});

test('--logs keeps the games that were not won, which verify, and overwrites no other game', () => {
  const { run, read } = scratch(agents);
  const kept = (files) =>
    run(['verify', '--json', ...files])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const line = 'simulate --games 12 --pits 14 --logs out/lost --json';
  const { hunter } = JSON.parse(run(line).stdout);
  const files = kept(Array.from({ length: 12 }, (_, i) => `out/lost/${i + 1}.jsonl`)).filter(({ ok }) => ok);
  expect(Math.min(hunter.won, hunter.lost)).toBeGreaterThan(0);
  expect(files.map(({ status }) => status)).toEqual(Array(hunter.lost).fill('lost'));

  const [{ file, seed }] = files;
  const before = read(file);
  run(line);
  run(`${line} --agent cheat.mjs`);
  expect(read(file)).toBe(before);
  expect(kept([`out/lost/${seed}-2.jsonl`, `out/lost/${seed}-3.jsonl`])).toMatchObject([
    { ok: true, status: 'playing', usedMap: false },
    { ok: false },
  ]);
});

test("time-outs and errors are counted, and neither the first error nor the agent's printing spoils the report", () => {
  const { run } = scratch(agents);
  const idle = run('simulate --agent idle.cjs --games 2 --width 3 --height 3 --json');
  expect(JSON.parse(idle.stdout).agent).toMatchObject({ timeout: 2, error: 0, turns: 0 });
  expect(idle.stderr).toBe('hm\n'.repeat(2 * 900));
  const cheat = run('simulate --agent cheat.mjs --games 3 --json');
  expect(JSON.parse(cheat.stdout).agent).toMatchObject({ timeout: 0, error: 3 });
  expect(cheat.stderr).toBe(
    'wumpus-cauldron: cheat.mjs: seed 1: an agent may not use map (later errors are only counted)\n',
  );
});

test.each([
  ['--games 0', /--games.*1 or more/],
  ['--games many', /must be a whole number, 1 or more/],
  ['--from 9007199254740991', /15 digits at most/],
  ['--from abc', /must be a whole number/],
  ['--width 2', /width.*from 3 to 100/],
  ['--agent missing.mjs', /missing.mjs: no such file/],
  ['--agent number.mjs', /default export must be an agent/],
  ['--agent broken.mjs', /broken.mjs: /],
  ['--agent stuck.mjs', /seed 1: the agent's promise never settled/],
  ['--logs number.mjs', /number.mjs: file already exists/],
])('simulate %s is wrong usage, told in one line', (flags, message) => {
  const { status, stdout, stderr } = scratch(agents).run(`simulate ${flags}`);
  expect({ status, stdout, lines: stderr.split('\n').length }).toEqual({ status: 2, stdout: '', lines: 2 });
  expect(stderr).toMatch(message);
});

test('progress rewrites one line on a terminal, and gives a pipe a line for each tenth', () => {
  const shown = (isTTY) => {
    let text = '';
    const progress = createProgress(2000, { isTTY, write: (more) => (text += more) });
    for (let played = 1; played <= 2000; played++) progress.update(played, played - 1);
    progress.clear();
    return text;
  };
  expect(shown(true).startsWith('\r1 of 2000 games played, 0 won\r')).toBe(true);
  expect(shown(true)).not.toContain('\n');
  expect(shown(false).match(/^\d+(?= of 2000 games)/gm)).toEqual(
    Array.from({ length: 10 }, (_, i) => `${200 * (i + 1)}`),
  );
});

test('memory is flat in the number of games', () => {
  const { run } = scratch({
    'weigh.mjs': `let games = 0;
      export default () => {
        if (++games % 1000 === 0) console.log('heap', (gc(), process.memoryUsage().heapUsed));
        return ({ view }) => ({ type: 'shoot', direction: view.exits[0] });
      };`,
  });
  const { stderr } = run('simulate --agent weigh.mjs --games 2000 --width 3 --height 3', '', ['--expose-gc']);
  const [before, after] = stderr.match(/(?<=^heap )\d+/gm).map(Number);
  // The logs of those thousand pairs of games come to more than 3 MB.
  expect(after - before).toBeLessThan(1e6);
  expect(stderr).toMatch(/^200 of 2000 games played/);
});
