import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkWorld, createAdventure } from 'wumpus-cauldron/cauldron';
import {
  button,
  downloadFrom,
  drop,
  expectAccessible,
  expectInSight,
  fileOf,
  logOf,
  open,
  say,
  textOf,
  visit,
} from './browser';

const read = (name) => readFileSync(new URL(`../../${name}.json`, import.meta.url), 'utf8');
const [lighthouse, opera] = [read('lighthouse'), read('opera')];

test('a dropped world is played, mapped from its exits and saved, and its log opens', async () => {
  const page = await visit('#wumpus');
  await drop(page, 'lighthouse.json', Buffer.from(`\ufeff${lighthouse}`, 'utf16le'));
  await say(page, 'take match, east, take oil, west');
  await page.reload();
  await say(page, 'north, drop all');
  await textOf(page.locator('.ending h2')).toBe('You have won, with 5 of 6');
  const placeOf = (name) => page.locator('.place', { hasText: name }).getAttribute('transform');
  expect(await placeOf('Yard')).toBe('translate(0,0)');
  expect(await placeOf('Store')).toMatch(/\([1-9]\d*,0\)/);
  expect(await placeOf('Lamp')).toMatch(/\(0,-\d+\)/);
  await expectAccessible(page);

  await drop(page, 'run.jsonl', readFileSync(await downloadFrom(page, 'Download log')));
  await textOf(page.getByRole('status')).toContain('run.jsonl verifies');
  await page.getByLabel('Entry number').fill('3');
  await textOf(page.getByRole('list', { name: 'Inventory' })).toContain('oil carried');
});

test('a world with locks, trades and darkness is won with the buttons alone', async () => {
  const page = await open(fileOf('opera.json', opera));
  const steps = `Go south, take pie, Go north, Go east, Go east, give pie, Go west, move up, take moon, move down,
    move down, move in, take libretto, move out, move down, give libretto, move northeast, take baton, move up, Go west,
    move northwest, Go north, take helmet, Go south, move southeast, drop all`;
  for (const name of steps.split(/,\s+/)) await button(page, name).press('Enter');
  await textOf(page.locator('.ending h2')).toContain('You have won');
  const squares = await page.locator('.place').evaluateAll((all) => all.map((one) => one.getAttribute('transform')));
  expect(new Set(squares).size).toBe(11);
  await expectAccessible(page);
});

test('the page names no room seen only in the dark and no tool that is not at hand, and a deadly room ends the game', async () => {
  const page = await open(fileOf('opera.json', opera));
  await say(page, 'east, down');
  await textOf(page.locator('.place.here')).toBe('Darkness');
  expect(await page.locator('.chart').innerHTML()).not.toContain('Under the Stage');
  expect(await page.locator('.satchel b').allTextContents()).toEqual(
    JSON.parse(opera).items.flatMap(({ id, name }) => (['baton', 'helmet', 'swan'].includes(id) ? name : [])),
  );
  await say(page, 'up, up, west');
  await textOf(page.locator('.ending h2')).toContain('You have lost');
  await textOf(page.locator('.place.here')).toBe('Plank');
});

test('after a death, typed or pressed, typing goes to the prompt', async () => {
  const page = await open(fileOf('opera.json', opera));
  await say(page, 'east, up, west');
  await page.locator('.ending').waitFor();
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Command');
  await page.keyboard.type('undo\n');
  await textOf(page.locator('.place.here')).toBe('Flies');
  await button(page, 'Go west').click();
  await textOf(page.locator(':focus')).toContain('You have lost');
  await page.keyboard.type('undo\n');
  await textOf(page.locator('.place.here')).toBe('Flies');
});

test.each(['cloak-of-darkness', 'lost-property'])('%s is won on the page', async (name) => {
  const page = await open(fileOf(`${name}.json`, read(name)));
  await say(page, checkWorld(JSON.parse(read(name))).walkthrough.join(', '));
  await textOf(page.locator('.ending h2')).toContain('You have won');
});

const vault = {
  format: 'wumpus-cauldron-world',
  version: 3,
  name: 'vault',
  start: 1,
  flags: { lever: 0 },
  rooms: [
    {
      id: 1,
      name: 'Porch',
      description: 'There is a lever.',
      scenery: [{ name: 'lever', description: 'Stiff.' }],
      exits: {
        north: { blocked: 'It is pouring.' },
        east: { to: 2, if: { flags: { lever: 1 } }, blocked: 'The gate is shut.' },
      },
    },
    { id: 2, name: 'Cellar', description: 'Damp.', dark: { has: ['hood'] }, exits: { west: 1 } },
    { id: 3, name: 'Strongroom', description: 'Sealed.', exits: {} },
  ],
  items: [
    { id: 'hood', name: 'hood', room: 'carried', description: 'Black.' },
    { id: 'coin', name: 'coin', description: 'Gold.' },
  ],
  actions: [
    { id: 'pull', verb: 'pull', on: 'lever', text: 'Clunk.', do: { set: { lever: 1 }, put: { coin: 'carried' } } },
    { id: 'enter', says: ['zorple'], if: { in: [2] }, text: 'You sink.', do: { go: 3 } },
    { id: 'choke', verb: 'eat', on: 'coin', text: 'You choke.', do: { end: 'lost' } },
    { id: 'pay', verb: 'drop', on: 'coin', if: { in: [3] }, text: 'Paid.', do: { points: 1, end: 'won' } },
  ],
};

test('a world with conditions, actions and no goal is played to both ends, and the page gives no puzzle away', async () => {
  const page = await open(fileOf('vault.json', JSON.stringify(vault)));
  await textOf(page.locator('.satchel')).toMatch(/^hood carriedtakedrop$/);
  await button(page, 'Go north').press('Enter');
  await button(page, 'Go east').press('Enter');
  await textOf(page.getByRole('log')).toMatch(/It is pouring.*The gate is shut/s);
  await say(page, 'pull lever, east');
  await textOf(page.locator('.place.here')).toBe('Darkness');
  await button(page, 'drop hood').click();
  await textOf(page.locator('.place.here')).toBe('Cellar');

  await button(page, 'hint').click();
  await button(page, 'Help').click();
  for (const typed of ['z', 'sa', 'say ', 'ea']) {
    await page.getByLabel('Command').fill(typed);
    expect(await page.locator('body').innerHTML()).not.toMatch(/zorple|t coin/);
  }

  await say(page, 'zorple, eat coin');
  await textOf(page.locator('.ending h2')).toBe('You have lost, with 3 of 4');
  const places = await page.locator('.place').evaluateAll((all) => all.map((one) => one.getAttribute('transform')));
  expect([places.length, new Set(places).size]).toEqual([3, 3]);
  await say(page, 'undo');
  await page.reload();
  await button(page, 'drop coin').click();
  await textOf(page.locator('.ending h2')).toBe('You have won, with 4 of 4');
  await expectAccessible(page);
  await button(page, 'Review').click();
  await page.getByRole('slider').press('End');
  await textOf(page.locator('.place.here')).toBe('Strongroom');
});

test('on a phone, all that is carried is in sight, what is used up is gone, and the ending can be read', async () => {
  const page = await visit('#world', { viewport: { width: 375, height: 667 }, isMobile: true });
  await page.getByLabel('Open a world').setInputFiles('../lost-property.json');
  await say(page, 'take umbrella. pull lever with umbrella. e. n. take lamp. n. take all. s. s. e');
  await say(page, 'say finders keepers. n. take stamp. s. w. s. open chest with axe. take magnet');
  await expect.poll(() => page.locator('.satchel .carried').count()).toBe(7);
  await Promise.all((await page.locator('.satchel li').all()).map(expectInSight));
  await expectAccessible(page);
  await say(page, 'tie magnet to rod');
  await textOf(page.locator('.satchel')).not.toMatch(/magnet\b|\brod\b/);

  await say(page, 'use stamp with label. n. d. put tackle in drain. u. s. s, s');
  await page.locator('.ending .icon-world').waitFor();
  const lastSentence = page.locator('.transcript p').last();
  await expectInSight(lastSentence);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectInSight(lastSentence);
  await page.getByLabel('Open', { exact: true }).setInputFiles('../opera.json');
  await textOf(page.locator('h1')).toBe('opera');
});

test('opening another world loses no game', async () => {
  const page = await open(fileOf('lighthouse.json', lighthouse));
  await say(page, 'take match');
  await drop(page, 'opera.json', opera);
  await textOf(page.locator('h1')).toBe('opera');
  await drop(page, 'lighthouse.json', lighthouse);
  await textOf(page.locator('.satchel')).toContain('match carried');
});

test.each([
  ['a world with a mistake', lighthouse.replace('"north": 3', '"north": 33'), '33'],
  ['a world that is not JSON', lighthouse.replace('"start": 1,', '"start": 1'), 'not valid JSON'],
  ['a world with the name of another game', lighthouse.replace('"lighthouse"', '"wumpus"'), 'rename it'],
  ['a log of an unknown world', logOf(createAdventure(JSON.parse(opera)), []), 'Open that world’s file first'],
])('%s gets a message', async (_, content, message) => {
  const page = await open(fileOf('odd.json', content));
  await textOf(page.getByRole('alert')).toContain(message);
});
