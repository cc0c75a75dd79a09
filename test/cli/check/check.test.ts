import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { changed, opera } from '../../cauldron/worlds';
import { scratch } from '../binary';

const checkWorld = (world, flags = '') =>
  scratch({ 'world.json': JSON.stringify(world) }).run(`check --world world.json ${flags}`);

test('the walkthrough of a sound world wins when it is piped into play', () => {
  const { run } = scratch({ 'world.json': JSON.stringify(opera()) });
  const { status, stdout } = run('check --world world.json --json');
  const report = JSON.parse(stdout);
  expect([status, report]).toMatchObject([0, { winnable: true, complete: true, deadEnds: 0, assumed: [] }]);
  expect(run('play --world world.json', report.walkthrough.join('\n')).stdout).toContain('You have won!');
});

test.each([
  [
    1,
    /has a dead end.*:\n {2}move east\n\n/,
    { ...changed((w) => (w.rooms[1].exits = { up: { to: 1, needs: 'match' } })), version: 2 },
    '',
  ],
  [1, /cannot be won.*never be had: oil/s, changed((w) => delete w.rooms[0].exits.east), ''],
  [3, /not known.*--max-steps/s, opera(), '--max-steps 1'],
  [2, /world\.json: bad world: goal is room 99/, { ...opera(), goal: 99 }, ''],
])('it exits with %i, and says %s', (status, words, world, flags) => {
  const result = checkWorld(world, flags);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(words)]);
});

test('a --game that is an adventure is searched as its world', () => {
  const module = `export { cauldron as default } from '${pathToFileURL(resolve('dist/cauldron.js'))}';`;
  const { status, stdout } = scratch({ 'game.mjs': module }).run('check --game game.mjs');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^cauldron can be won.*no dead end.*reduced game/s)]);
});
