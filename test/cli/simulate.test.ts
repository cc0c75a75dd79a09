import { createHmac } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { seeded } from '../../src';
import { hunter, runAgent, simulate } from '../../src/agents';
import { cauldron } from '../../src/cauldron';
import { orUndefined } from '../../src/core/error';
import { wumpus } from '../../src/wumpus';
import { scratch } from './binary';
import { gameModule, posix, tallyRules } from './fixtures';
import { inProcess } from './in-process';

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

  const { run } = inProcess();
  const line = 'simulate --games 40 --from 7 --width 5 --pits 5 --edges walls';
  expect(JSON.parse((await run(`${line} --json`)).stdout)).toEqual({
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
    finished: 40,
    seats: [expect.objectContaining({ won })],
    length: { mean: turns / 40, median: expect.any(Number), p90: expect.any(Number) },
    measures: {},
  });
  const { stdout, status } = await run(line);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`win rate +${(2.5 * won).toFixed(1)}%\n95% interval +[\\d.]+% to [\\d.]+%\n`));
  expect(stdout).toMatch(
    new RegExp(`fell into a pit +${died('pit')}\n.*mean turns +${(turns / 40).toFixed(1)}\n`, 's'),
  );
});

test('an agent is set beside the hunter on the same caves, and the counts of two ranges add up', async () => {
  const { run } = inProcess(agents);
  const report = async (flags) => JSON.parse((await run(`simulate --json ${flags}`)).stdout);
  const whole = await report('--agent random.mjs --games 30');
  const first = await report('--agent random.mjs --games 10');
  const second = await report('--agent random.mjs --games 20 --from 11');
  expect(whole.hunter).toEqual((await report('--games 30')).hunter);
  expect(whole.agent.won).toBeLessThan(whole.hunter.won);
  for (const player of ['agent', 'hunter']) {
    expect(counts(first[player]).map((count, i) => count + counts(second[player])[i])).toEqual(counts(whole[player]));
  }
  expect((await run('simulate --agent random.mjs --games 1')).stdout).toMatch(/^ +agent +hunter$/m);
});

test('--logs keeps the games that were not won, which verify, and overwrites no other game', async () => {
  const { run, read } = inProcess(agents);
  const kept = async (files) =>
    (await run(['verify', '--json', ...files])).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const line = 'simulate --games 12 --pits 14 --logs out/lost --json';
  const { hunter } = JSON.parse((await run(line)).stdout);
  const files = (await kept(Array.from({ length: 12 }, (_, i) => `out/lost/${i + 1}.jsonl`))).filter(({ ok }) => ok);
  expect(Math.min(hunter.won, hunter.lost)).toBeGreaterThan(0);
  expect(files.map(({ status }) => status)).toEqual(Array(hunter.lost).fill('lost'));

  const [{ file, seed }] = files;
  const before = read(file);
  await run(line);
  await run(`${line} --agent cheat.mjs`);
  expect(read(file)).toBe(before);
  expect(await kept([`out/lost/${seed}-2.jsonl`, `out/lost/${seed}-3.jsonl`])).toMatchObject([
    { ok: true, status: 'playing', usedMap: false },
    { ok: false },
  ]);
});

test("time-outs and errors are counted, and neither the first error nor the agent's printing spoils the report", async () => {
  const { run } = inProcess(agents);
  const idle = await run('simulate --agent idle.cjs --games 2 --width 3 --height 3 --json');
  expect(JSON.parse(idle.stdout).agent).toMatchObject({ timeout: 2, error: 0, turns: 0 });
  expect(idle.stderr).toBe('hm\n'.repeat(2 * 900));
  const cheat = await run('simulate --agent cheat.mjs --games 3 --json');
  expect(JSON.parse(cheat.stdout).agent).toMatchObject({ timeout: 0, error: 3, winRate: null });
  expect([idle.status, cheat.status]).toEqual([0, 1]);
  expect(cheat.stderr).toBe(
    'wumpus-cauldron: cheat.mjs: seed 1: an agent may not use map (later errors are only counted)\n',
  );
});

test('an agent that walks into a wall times out after 1,000 refusals, unless --max-commands says otherwise', async () => {
  const { run, read } = inProcess({
    'north.mjs': "export default () => () => ({ type: 'move', direction: 'north' });",
  });
  const options = { edges: 'walls', layout: { player: 1, wumpus: 2, pits: [], bats: [] } };
  const line = `simulate --agent north.mjs --games 1 --options ${JSON.stringify(options)} --json`;
  expect(JSON.parse((await run(`${line} --logs a`)).stdout)).toMatchObject({ options, agent: { timeout: 1 } });
  await run(`${line} --logs b --max-commands 1200`);
  expect(['a', 'b'].map((folder) => read(`${folder}/1.jsonl`).match(/"refused"/g).length)).toEqual([1000, 1200]);
});

test.each([
  ['an agent', '() => ({ legal }) => legal[4]', 0],
  ['no agent', '7', 2],
])('it exits though a module that exports %s holds a timer', async (_, exported, status) => {
  const { start } = scratch({ 'timer.mjs': `setInterval(() => {}, 1000); export default ${exported};` });
  const ended = await start('simulate --agent timer.mjs --games 2').ended;
  expect(ended.status).toBe(status);
  expect(ended.stdout + ended.stderr).toMatch(status === 0 ? /nine in ten.*\n$/ : /must be an agent/);
});

describe('another game', () => {
  const library = pathToFileURL(resolve('dist/index.js'));
  // Calling heads wins or loses, and passing is a draw that scores the option `stake`.
  const coin = `import { defineGame } from '${library}';
    console.log('loaded');
    const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
    export default defineGame({
      name: 'coin', rulesVersion: 1, cheats: ['peek'],
      schemas: { event: anything, options: anything, command: anything },
      candidates: ({ stake }) => (stake === 0 ? [] : [{ type: 'call' }, { type: 'pass' }, { type: 'peek' }]),
      setUp: ({ stake }) => [{ type: 'playing', stake }],
      decide: ({ stake }, { type }, dice) => [type === 'pass' ? { type: 'ended', score: stake } : { type: dice(2) ? 'won' : 'lost' }],
      state: {
        initial: ({ stake }) => ({ turn: -1, status: 'playing', stake }),
        evolve(state, { type }) { state.turn++; state.status = type; },
      },
      view: { initial: () => ({ score: 0 }), evolve(view, { score = 0 }) { view.score = score; } },
    });`;
  const files = { 'coin.mjs': coin, 'pass.mjs': "export default () => () => ({ type: 'pass' });" };

  test('is played at random as a baseline, with its options, draws and score', async () => {
    const { run } = inProcess(files);
    const line = 'simulate --game coin.mjs --options {"stake":3} --games 60';
    const { agent, random } = JSON.parse((await run(`${line} --agent pass.mjs --json`)).stdout);
    expect(agent).toMatchObject({ won: 0, lost: 0, ended: 60, turns: 60, score: 180, meanScore: 3 });
    expect(Math.min(random.won, random.lost, random.ended)).toBeGreaterThan(5);
    expect(random).toMatchObject({ error: 0, timeout: 0, score: 3 * random.ended });
    const margin = (2.001 * 3 * Math.sqrt((random.ended * (60 - random.ended)) / 59)) / 60;
    expect(random.scoreInterval).toEqual([-margin, margin].map((step) => expect.closeTo(random.meanScore + step, 3)));
    const { stdout } = await run(line);
    expect(stdout).toMatch(/mean score +[\d.]+\n95% interval +[\d.]+ to [\d.]+\n\n/);
    expect(stdout).toMatch(new RegExp(` random\n.*\nlost +${random.lost}\nended +${random.ended}\n.*mean score`, 's'));
    expect(stdout).not.toMatch(/pit|loaded/);
  });

  test('is played by the bot too, with --bot', async () => {
    const report = JSON.parse(
      (await inProcess(files).run('simulate --game coin.mjs --games 20 --bot 50 --json')).stdout,
    );
    expect([report.bot.ended, report.bot.error, report.random.ended > 0]).toEqual([0, 0, true]);
  });

  test('with no legal command is an error that says so', async () => {
    const { stdout, stderr } = await inProcess(files).run(
      'simulate --game coin.mjs --options {"stake":0} --games 2 --json',
    );
    expect(JSON.parse(stdout).random.error).toBe(2);
    expect(stderr).toMatch(/random: seed 1: the game offers no legal command/);
  });

  test('may be the Cauldron, or a world', async () => {
    const { run } = inProcess();
    const atRandom = (dice) => (snapshot) => snapshot.legal[dice(snapshot.legal.length)];
    const { state, view } = await runAgent(cauldron, atRandom, { seed: 1, maxCommands: 1000 });
    const { random } = JSON.parse((await run('simulate cauldron --games 1 --json')).stdout);
    expect(random).toMatchObject({ turns: state.turn, score: view.score });
    const world = await run([
      'simulate',
      '--world',
      resolve('examples/lighthouse.json'),
      '--games',
      '2',
      '--max-commands',
      '1',
    ]);
    expect(world.stdout).toMatch(/ random\n.*timed out +2\n/s);
  });
});

describe('a game of several players', () => {
  const column = (n) => `export default () => () => ({ type: 'drop', column: ${n} });`;
  const files = {
    ...agents,
    'bids.mjs': 'export default ({ state }) => ({ thirds: state.turn / 3 });',
    'left.mjs': column(0),
    'right.mjs': column(6),
    'seat.mjs': `export default () => { let told; return ({ toMove, legal }) => {
      if (!told) console.log('seat', toMove);
      told = true;
      return legal.at(-1);
    }; };`,
  };
  function open(game) {
    const { run, read } = inProcess(files);
    return { read, run: (flags) => run(['simulate', '--game', resolve(`examples/${game}.js`), ...flags.split(' ')]) };
  }

  test('the seats rotate, and --logs keeps the games that the first agent did not win', async () => {
    const { run, read } = open('connect-four');
    // Whoever begins has four first.
    const { agent1, agent2 } = JSON.parse(
      (await run('--agent left.mjs --agent right.mjs --games 5 --logs out --json')).stdout,
    );
    const payoffInterval = [expect.closeTo(-1.16, 1.9), expect.closeTo(1.56, 1.9)];
    const counts = { ended: 5, timeout: 0, error: 0, turns: 35, meanTurns: 7 };
    expect(agent1).toEqual({ ...counts, payoff: 1, meanPayoff: 0.2, payoffInterval });
    expect(agent2.meanPayoff).toBe(-0.2);
    expect(read('out/2.jsonl')).toContain('connected');
    expect(() => read('out/1.jsonl')).toThrow();
  });

  test("an agent takes each seat in turn, by the game's number, and random play fills the others", async () => {
    const { stdout, stderr } = await open('liars-dice').run(
      '--agent seat.mjs --options {"players":3} --from 2 --games 4 --json',
    );
    expect(stderr.match(/(?<=seat )\d/g).join('')).toBe('1201');
    const { agent, random } = JSON.parse(stdout);
    expect(agent.meanPayoff + 2 * random.meanPayoff).toBe(1);
  });

  test('the bot plays against random play, or against an agent', async () => {
    const { run } = open('connect-four');
    expect((await run('--bot 200 --games 4')).stdout).toMatch(
      / bot +random\nended +4 +4\n.*mean payoff +1.000 +-1.000\n\n/s,
    );
    expect((await run('--agent random.mjs --bot 1 --games 1')).stdout).toMatch(/ agent +bot\n/);
  });

  test('an error counts against the agent that made it', async () => {
    const { stdout, stderr } = await open('connect-four').run('--agent random.mjs --agent cheat.mjs --games 2 --json');
    expect(JSON.parse(stdout)).toMatchObject({ agent1: { error: 0, meanPayoff: null }, agent2: { error: 2 } });
    expect(stderr).toMatch(/^wumpus-cauldron: cheat.mjs: seed 1: /);
  });

  test('the table says when too few games finished', async () => {
    const { status, stdout } = await open('connect-four').run('--games 3 --max-commands 2');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/mean payoff +unknown.*Only 0 of 3.*--max-commands/s)]);
  });

  test('--bot may be repeated, for self-play, and each seat is reported', async () => {
    const { stdout } = await open('connect-four').run('--bot 5 --bot 5 --games 2');
    expect(stdout).toMatch(/ bot1 +bot2\n.* player 0 +player 1\nmean payoff/s);
  });

  test('the report is that of the library, with the measures of --measure', async () => {
    const { run } = open('liars-dice');
    const { random, from, options, ...rest } = JSON.parse((await run('--measure bids.mjs --games 9 --json')).stdout);
    const report = await simulate(liarsDice, { games: 9, measure: ({ state }) => ({ thirds: state.turn / 3 }) });
    expect({ ...rest, agents: [random] }).toEqual(report);
    expect((await run('--measure bids.mjs --games 9')).stdout).toContain(report.measures.thirds.mean.toPrecision(4));
  });

  test('the report and the logs are the same for any number of workers', async () => {
    const reports = [];
    for (const workers of [1, 3]) {
      const { run, read } = open('liars-dice');
      const flags = '--agent random.mjs --bot 2 --options {"players":3,"dice":2} --measure bids.mjs --seed s --json';
      const { stdout, stderr } = await run(`${flags} --games 60 --logs out --workers ${workers}`);
      const logs = Array.from({ length: 60 }, (_, i) => orUndefined(() => read(`out/${i + 1}.jsonl`)));
      reports.push({ stdout, stderr, logs });
    }
    expect(reports[1]).toEqual(reports[0]);
    expect([JSON.parse(reports[0].stdout).finished, reports[0].logs.some(Boolean)]).toEqual([60, true]);
  });

  test('more agents than seats is wrong usage', async () => {
    expect(await open('connect-four').run('--agent left.mjs --agent right.mjs --bot')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/2 players, too few for 3 agents/),
    });
  });
});

describe('with a secret --seed', () => {
  test('an agent that deals the counted seeds for itself no longer knows the caves', () => {
    const { run } = scratch({
      'guess.mjs': `import { createSession } from '${pathToFileURL(resolve('dist/index.js'))}';
        import { wumpus, neighbour } from '${pathToFileURL(resolve('dist/wumpus.js'))}';
        let seed = 0;
        export default () => {
          const { wumpus: lair } = createSession(wumpus, { seed: ++seed, options: { width: 3, height: 3, pits: 0, bats: 0, arrows: 1 } }).state();
          return ({ view }) => {
            const direction = view.exits.find((way) => neighbour(view.cave, view.room, way) === lair);
            return direction ? { type: 'shoot', direction } : { type: 'move', direction: 'east' };
          };
        };`,
    });
    const line = 'simulate --agent guess.mjs --games 40 --width 3 --height 3 --pits 0 --bats 0 --arrows 1 --json';
    expect(JSON.parse(run(line).stdout).agent.won).toBe(40);
    expect(JSON.parse(run(`${line} --seed s3cret`).stdout).agent.won).toBeLessThan(15);
  });

  test("each game's seed is an HMAC of its number, whatever the range, and the secret is written nowhere", async () => {
    const { run, read } = inProcess({
      'roll.mjs': "export default (dice) => { console.log('rolled', dice(2 ** 30)); return () => null; };",
    });
    const { stdout, stderr } = await run('simulate --agent roll.mjs --seed s3cret --from 7 --games 2 --logs out');
    const logs = [7, 8].map((number) => read(`out/${number}.jsonl`));
    const seeds = [7, 8].map((number) => createHmac('sha256', 's3cret').update(`${number}`).digest('hex').slice(0, 32));
    expect(logs.map((log) => JSON.parse(log.split('\n')[0]).seed)).toEqual(seeds.map((seed) => `dice256-${seed}`));
    expect(stdout).toMatch(/^2 games, numbers 7 to 8\n/);
    expect([stdout, stderr, ...logs].join()).not.toContain('s3cret');
    // The agent's dice are those that it has with no secret at all.
    expect(stderr.match(/(?<=^rolled )\d+/gm).map(Number)).toEqual(
      [7, 8].map((number) => seeded(`agent of ${number}`)(0)(2 ** 30)),
    );
  });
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
  ['--bot', /needs the rule imagine/],
  ['--bot cauldron', /cauldron hides events/],
  ['wumpus --bot many', /--bot takes a number/],
  ['--workers 0', /--workers.*1 or more/],
  ['--measure number.mjs', /default export must be a function/],
  ['--measure cheat.mjs', /seed 1: measure must return an object/],
  ['--bot 0', /--bot.*1 or more/],
  ['--seed=', /--seed needs a secret/],
  ['chess', /no game "chess"/],
  ['cauldron --width 5', /options/],
  ['--logs number.mjs', /number.mjs: it is not a folder/],
])('simulate %s is wrong usage, told in one line', async (flags, message) => {
  const { status, stdout, stderr } = await inProcess(agents).run(`simulate ${flags}`);
  expect({ status, stdout, lines: stderr.split('\n').length }).toEqual({ status: 2, stdout: '', lines: 2 });
  expect(stderr).toMatch(message);
});

test.each([1, 2])("an agent's promise that never settles is wrong usage, with --workers %i", (workers) => {
  expect(scratch(agents).run(`simulate --agent stuck.mjs --workers ${workers}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^.*seed 1: the agent's promise never settled\n$/),
  });
});

test('a worker that exits ends the run', () => {
  const { run } = scratch({ 'exits.mjs': 'export default () => () => process.exit(0);' });
  expect(run('simulate --agent exits.mjs --workers 2')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('called process.exit'),
  });
});

test("a user's agent stays in one thread, unless --workers is given, and prints to standard error in any", () => {
  const { run } = scratch({
    'where.mjs': `import { isMainThread } from 'node:worker_threads';
      export default () => { console.log(isMainThread); return () => ({ type: 'look' }); };`,
  });
  const line = 'simulate --agent where.mjs --games 3 --max-commands 1 --json';
  expect([run(line).stderr, run(`${line} --workers 2`).stderr]).toEqual(['true\n'.repeat(3), 'false\n'.repeat(3)]);
});

test('a fault in the rules names the first game that meets it, from a worker too', () => {
  const { run } = scratch({
    'g.mjs': gameModule(`export default defineGame({ ...${tallyRules}, decide() { throw new Error('oops'); } });`),
  });
  expect(run('simulate --game g.mjs --from 7 --workers 2')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'wumpus-cauldron: seed 7: oops\n',
  });
});

test.runIf(posix).each([1, 1, 2])('Ctrl-C ends it with --logs, and leaves whole logs (%#)', async (workers) => {
  const { start, cwd, run } = scratch({
    'miss.mjs': "export default () => () => ({ type: 'shoot', direction: 'east' });",
  });
  const { child, ended } = start(`simulate --agent miss.mjs --games 9999999 --logs out --workers ${workers}`);
  while (!existsSync(join(cwd, 'out')) || readdirSync(join(cwd, 'out')).length < 20) await setTimeout(10);
  child.kill('SIGINT');
  await ended;
  expect(child.signalCode).toBe('SIGINT');
  expect(run(['verify', ...readdirSync(join(cwd, 'out')).map((name) => `out/${name}`)]).status).toBe(0);
});

test('memory is flat in the number of games, and a pipe is told of each tenth of them', () => {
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
  expect(stderr.match(/^\d+(?= of 2000 games)/gm)).toEqual(Array.from({ length: 10 }, (_, i) => `${200 * (i + 1)}`));
});
