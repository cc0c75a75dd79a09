import { expect, test } from 'vitest';
import { smallWorld } from '../testing/variants';
import { exampleModule, gameModule } from './fixtures';
import { inProcess } from './in-process';

/** You are dealt a card from 0 to `cards - 1`. Keep it as your score, or swap it for another. */
const swap = gameModule(`export default defineGame({
  name: 'swap',
  rulesVersion: 1,
  schemas: { event: schema(), options: schema() },
  commands: [{ type: 'keep' }, { type: 'swap' }],
  setUp: ({ cards = 4, card }, dice) => [{ type: 'dealt', cards, card: card ?? dice(cards) }],
  decide: ({ cards, card }, { type }, dice) => [{ type: 'scored', card: type === 'keep' ? card : dice(cards) }],
  payoff: ({ card }) => card,
  state: {
    initial: ({ cards, card }) => ({ cards, card, turn: 0, status: 'playing' }),
    evolve(state, { type, card }) {
      if (type === 'scored') Object.assign(state, { card, turn: 1, status: 'ended' });
    },
  },
});`);
/** A variant of that game, with some of its rules replaced. */
const variant = (rules) =>
  gameModule(`import swap from './swap.js'; export default defineGame({ ...swap.rules, ${rules} });`);
const walk = variant(`
  commands: [{ type: 'bet' }],
  setUp: () => [{ type: 'moved', at: 30 }],
  decide: ({ at }, _, dice) => [{ type: 'moved', at: at + 2 * dice(2) - 1 }],
  payoff: undefined,
  state: {
    initial: () => ({ turn: -1, status: 'playing' }),
    evolve(state, { at }) {
      advanceTurn(state);
      Object.assign(state, { at, status: at === 0 ? 'lost' : at === 300 ? 'won' : 'playing' });
    },
  },`).replace('defineGame }', 'advanceTurn, defineGame }');
const files = {
  'swap.js': swap,
  'kuhn.js': exampleModule('kuhn-poker'),
  'liars.js': exampleModule('liars-dice'),
  'walk.js': walk,
  'timed.js': walk.replace('advanceTurn(state)', 'state.turn++'),
  'blind.js': variant(`secret: ['dealt']`),
  'same.js': variant(`setUp: (_, dice) => [{ type: 'dealt', card: Math.min(dice(1e9), 0) }]`),
  'short.js': variant(`candidates: () => [{ type: 'keep' }]`),
  'rigged.js': variant(`payoff: undefined, decide: ({ card }) => [{ type: card ? 'stuck' : 'scored' }]`),
};
const run = (line) => inProcess(files).run(line);

test('with no seed it gives the mean over every opening', async () => {
  const { status, stdout } = await run('solve --game swap.js --json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { value: expect.closeTo(2, 12), best: null, exact: true }]);
  expect((await run('solve --game swap.js')).stdout).toMatch(
    /in swap is 2, to within .*\n.*\n.*"card":0} → swap\n.*→ swap\n.*→ keep\n.*"card":3} → keep\n/,
  );
});

test('with one opening it gives the best first move', async () => {
  expect((await run('solve --game swap.js --options {"card":3}')).stdout).toMatch(/is exactly 3\.\n.*move is: keep\n/);
  const { best, value } = JSON.parse((await run('solve --game swap.js --seed 1 --json')).stdout);
  const type = value > 1.6 ? 'keep' : 'swap';
  expect(best).toEqual({ command: { type }, line: type });
});

test('at its limit it gives no value and exits with 3, having shown its progress', async () => {
  const { status, stdout, stderr } = await run('solve --game swap.js --options {"cards":1e9} --max-steps 11000');
  expect([status, stdout, stderr]).toEqual([3, expect.stringContaining('not known'), expect.stringContaining('steps')]);
});

test('a player who cannot see the card gets the mean, whatever they do', async () => {
  const { value, exact, best } = JSON.parse((await run('solve --game blind.js --json')).stdout);
  expect([value, exact, typeof best.line]).toEqual([expect.closeTo(1.5, 12), true, 'string']);
});

test('it prints the chances of the first moves for each card of Kuhn poker', async () => {
  const { status, stdout } = await run('solve --game kuhn.js');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/is -0\.055\d*, to within 0\.0000\d+\.\n/)]);
  expect(stdout).toMatch(/jack\. → pass [\d.]+%, bet [\d.]+%\n.*queen\. → pass\n.*king\. → .*\n.* 12 information sets/);
  const { informationSets, best, firstMoves } = JSON.parse((await run('solve --game kuhn.js --json')).stdout);
  expect([informationSets, best, firstMoves.length]).toEqual([12, null, 3]);
});

test('it prints no more than a screenful of first moves', async () => {
  const lines = (await run('solve --game swap.js --options {"cards":100}')).stdout.split('\n');
  expect([lines.length, lines[17]]).toEqual([20, '  … and more.']);
});

test('bounds that do not meet give no value, and it exits with 3', async () => {
  const { status, stdout } = await run('solve --game walk.js --max-steps 600');
  expect([status, stdout]).toEqual([3, expect.stringMatching(/not known.*bounds did not meet/)]);
  expect(stdout).not.toContain('best first move');
});

test('a game with too many histories is given up at once, with the reason', async () => {
  const { status, stdout } = await run('solve --game liars.js --options {"dice":2}');
  expect([status, stdout]).toEqual([3, expect.stringMatching(/each way that play can go.* in 1296 steps/s)]);
});

test('it counts one state in the singular', async () => {
  const { stdout } = await run('solve --game swap.js --options {"cards":1e9,"card":1} --max-steps 1');
  expect(stdout).toContain(' in 1 step.');
  expect((await run('solve --game same.js')).stdout).toContain('It reached 1 state in ');
});

test('a search that stops because it keeps turn says which rule read it', async () => {
  const { status, stdout } = await run('solve --game timed.js --max-steps 600');
  expect([status, stdout]).toEqual([3, expect.stringContaining('because evolve reads turn')]);
});

test('it says "exactly" only of an exact result, and "at least" if some commands were not tried', async () => {
  const one = '--options {"card":3} --seed 1';
  expect((await run(`solve --game blind.js ${one} --see-secrets`)).stdout).toContain('is 3, given what is assumed');
  expect((await run(`solve --game short.js ${one}`)).stdout).toContain('is at least 3,');
});

test('a world that is won by a password is worth at least 0', async () => {
  const world = JSON.stringify({
    ...smallWorld([{}], 1),
    version: 3,
    goal: undefined,
    ending: undefined,
    items: [],
    actions: [{ id: 'password', says: ['sesame'], text: 'It opens.', do: { end: 'won' } }],
  });
  const { stdout } = await inProcess({ 'world.json': world }).run('solve --world world.json');
  expect(stdout).toContain('is at least 0,');
});

test('check exits with 1 if some opening cannot be won, and with 3 if there are too many', async () => {
  expect(await run('check --game rigged.js')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('3 of its 4'),
  });
  expect((await run('check --game swap.js --options {"cards":1e9} --max-steps 1000')).status).toBe(3);
});

test.each([
  ['solve --game blind.js --seed 1', /give away the secrets.*--see-secrets/],
  ['solve --game liars.js --options {"players":3}', /it has 3 players/],
  ['solve', /say what to solve/],
  ['solve --game swap.js --max-turns 0', /whole number/],
])('%s is a wrong use', async (line, words) => {
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
});

test('check is content that a game played for a score reaches its end', async () => {
  const { status, stdout } = await run('check --game swap.js --json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { goal: 'ended', winnable: true, walkthrough: ['keep'] }]);
});
