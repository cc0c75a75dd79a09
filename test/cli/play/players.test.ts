import { describe, expect, test, vi } from 'vitest';
import { exampleModule, gameModule, jsonLines, tallyRules } from '../fixtures';
import { inProcess } from '../in-process';

const files = {
  'c4.mjs': exampleModule('connect-four'),
  'dice.mjs': exampleModule('liars-dice'),
  'lowest.mjs': "export default () => ({ legal }) => legal.find(({ type }) => type !== 'challenge') ?? legal[0];",
  'stuck.mjs': "export default () => () => ({ type: 'challenge' });",
  'throws.mjs': "export default () => () => { throw new Error('oops'); };",
  'blind.mjs': gameModule(
    "import dice from './dice.mjs'; export default defineGame({ ...dice.rules, imagine: undefined });",
  ),
};
const dice = 'play --game dice.mjs --seed sesame --agent lowest.mjs';

test('a player who moves second is not greeted with "It is not your turn"', async () => {
  const players = '{ count: 2, toMove: ({ turn }) => turn % 2 }';
  const { run } = inProcess({
    ...files,
    'two.mjs': gameModule(`export default defineGame({ ...${tallyRules}, players: ${players}, payoff: () => 0 });`),
  });
  const { stdout } = await run('play --game two.mjs --player 1 --agent lowest.mjs', 'help');
  expect(stdout).toMatch(/^Also: help.*You are player 1.*> help\nCommands: add 1, add 2/s);
});

describe('at one keyboard', () => {
  test('players take turns, and may undo', async () => {
    const { stdout } = await inProcess(files).run('play --game c4.mjs', '1\n2\nundo\n2\n1\n2\n1\n2\n1');
    expect(stdout.match(/(?<=^Player )\d(?= to move)/gm).join('')).toBe('010101010');
    expect(stdout).toMatch(/X has four in a row.*or undo to go back\.\n$/s);
  });

  test('there are no cheats', async () => {
    const { run } = inProcess({
      'two.mjs': gameModule(
        `export default defineGame({ ...${tallyRules}, players: { count: 2, toMove: () => 0 }, payoff: () => 0 });`,
      ),
    });
    expect((await run('play --game two.mjs', 'peek')).stdout).toContain('without cheats');
  });

  test('--json says who is to move, and gives a refusal to its caller', async () => {
    const drop = '{"type":"drop","column":0}\n';
    const replies = jsonLines((await inProcess(files).run('play --game c4.mjs --json', drop.repeat(7))).stdout);
    expect(replies.map(({ toMove }) => toMove).join('')).toBe('01010100');
    expect(replies.at(-1)).toMatchObject({ events: [{ type: 'refused' }], text: 'That column is full.' });
  });
});

describe('--player', () => {
  test('the bot plays the others, moves first if it is to, and blocks a row', async () => {
    const { stdout } = await inProcess(files).run('play --game c4.mjs --seed 1 --player 1', 'undo\nquit');
    expect(stdout).toMatch(/You are player 1\..*X drops a disc.*> undo\nThis game is played without undo/s);
    const blocked = await inProcess(files).run('play --game c4.mjs --seed 1 --player 0', '1\n1\n1\n1');
    expect(blocked.stdout).toContain('O drops a disc in column 1');
  });

  test.each(['', '--json'])("shows nothing of the seed or of another's dice %s", async (flag) => {
    const { run, read } = inProcess(files);
    const lines = 'help\nbid 2 2\nbid 1 1\nbid 3 33\nsave s.jsonl\nrestore s.jsonl';
    const played = await run(`${dice} --player 1 --log a.jsonl ${flag}`, lines);
    const resumed = await run(`${dice} --player 1 --log a.jsonl ${flag}`, 'bid 5 5');
    const shown = [played, resumed].map(({ stdout, stderr }) => stdout + stderr).join('');
    const [theirs, mine] = jsonLines(read('a.jsonl'))[1].events.flatMap(({ hand }) => (hand ? [hand] : []));
    expect(shown).toMatch(/Player 0 bids 1 × 1.*Player 0 bids 2 × 3.*Player 0 bids 5 × 6/s);
    expect(shown).toContain(mine.join(' '));
    for (const secret of ['sesame', theirs.join(' '), theirs.join(',')]) expect(shown).not.toContain(secret);
    expect((await run('verify a.jsonl --game dice.mjs')).status).toBe(0);
  });

  test("--json gives one reply for a move and the others' answers, after a reset too", async () => {
    const { stdout } = await inProcess(files).run(
      `${dice} --player 2 --json --options {"players":3}`,
      'bid 2 2\n{"reset":{"options":{"players":2}}}\n{"reset":{}}',
    );
    const bidders = jsonLines(stdout).map(
      ({ events, error }) =>
        error?.code ?? events.flatMap(({ type, player }) => (type === 'bid' ? player : [])).join(''),
    );
    expect(bidders).toEqual(['01', '201', 'invalid-argument', '01']);
  });

  test('--think limits the time that the bot takes for a move or a hint', async () => {
    // Each guess at the hidden hands takes 20 ms by this clock, so the bot has time for a few.
    const { run } = inProcess({
      ...files,
      'slow.mjs': gameModule(`import dice from './dice.mjs';
        const imagine = (...given) => (globalThis.spend(20), dice.rules.imagine(...given));
        export default defineGame({ ...dice.rules, imagine });`),
    });
    let now = 0;
    vi.stubGlobal('spend', (time) => (now += time));
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now);
    const spent = [];
    for (const flags of ['', '--think 0.2']) {
      now = 0;
      expect((await run(`play --game slow.mjs --seed 1 --player 1 ${flags}`, 'hint')).stdout).toContain('Hint: ');
      spent.push(now);
    }
    clock.mockRestore();
    vi.unstubAllGlobals();
    expect(spent).toEqual([expect.closeTo(4000, -2.3), expect.closeTo(400, -2.3)]);
  });

  test('restore takes up a saved game, but does not go back to before the cups were lifted', async () => {
    const { run } = inProcess(files);
    const { stdout } = await run(`${dice} --player 0`, 'save s.jsonl\nbid 10 6\nrestore s.jsonl');
    expect(stdout).toMatch(/The cups hold.*without undo.\n$/s);
    expect((await run('play --game dice.mjs --player 0', 'restore s.jsonl')).stdout).toContain('Restored s.jsonl');
  });

  test('restore goes back in a game that hides nothing', async () => {
    const lines = 'save s.jsonl\n1\nrestore s.jsonl';
    expect((await inProcess(files).run('play --game c4.mjs --player 0 --agent lowest.mjs', lines)).stdout).toContain(
      'Restored',
    );
  });

  test.each(['', '--json'])('the error for a move that fails quotes no secret %s', async (flag) => {
    const { run } = inProcess({
      ...files,
      'blurts.mjs': "export default () => ({ view }) => ({ type: 'show', hand: 'sixes' });",
      'faulty.mjs': gameModule(`import dice from './dice.mjs';
        export default defineGame({ ...dice.rules, decide: () => [{ type: 'sixes', n: NaN }] });`),
    });
    for (const flags of ['dice.mjs --player 1 --agent blurts.mjs', 'faulty.mjs --player 0 --agent lowest.mjs']) {
      const { status, stdout, stderr } = await run(`play --game ${flags} ${flag}`, 'bid 1 1');
      expect([status, stderr]).toEqual([2, expect.stringContaining('the move could not be played')]);
      expect(stdout + stderr).not.toMatch(/sixes|entry/);
    }
  });

  test('the error for a damaged log quotes none of it', async () => {
    const { run, read, write } = inProcess(files);
    await run(`${dice} --player 0 --log a.jsonl`, 'bid 1 1');
    for (const hand of ['[6,6,6,6,6]', '[7,7,7,7,7]']) {
      write('b.jsonl', read('a.jsonl').replace(/("player":1,"hand":)\[.*?\]/, `$1${hand}`));
      const [logged, restored] = [
        await run(`${dice} --player 0 --log b.jsonl`),
        await run(`${dice} --player 0`, 'restore b.jsonl'),
      ];
      expect(logged.status).toBe(1);
      for (const text of [logged.stderr, restored.stdout.split('Not restored.')[1]])
        expect(text).toMatch(/^\D*does not verify\D*$/);
    }
  });

  test.each([
    ['--game dice.mjs', 'say which you are: --player 0'],
    ['--game dice.mjs --player 2', 'players from 0 to 1, not 2'],
    ['--game dice.mjs --player one', 'whole number'],
    ['--game c4.mjs --agent lowest.mjs', 'say which you are with --player'],
    ['--game c4.mjs --player 0 --agent none.mjs', 'none.mjs: no such file'],
    ['--game blind.mjs --player 0', 'needs the rule imagine to play it: give an --agent'],
    ['--game dice.mjs --player 1 --agent throws.mjs', 'the agent of player 0: oops'],
    ['--game dice.mjs --player 1 --agent stuck.mjs', 'the agent of player 0 is stuck'],
    ['--game c4.mjs --player 0 --think 0', 'a number of seconds'],
    ['wumpus --player 0', 'for a game of several players'],
  ])('play %s is refused', async (flags, cause) => {
    expect(await inProcess(files).run(`play ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
