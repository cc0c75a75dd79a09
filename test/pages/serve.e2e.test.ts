import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { gameModule, tallyRules } from '../cli/fixtures';
import { inProcess } from '../cli/in-process';
import { serving } from '../cli/serving';
import { button, desktop, expectToFit, markup, phone, photograph, region, textOf, useBrowser } from './browser';

const visit = useBrowser();

const example = (name) => ['--game', resolve(`examples/${name}.js`)];
const standing = (page) => textOf(page.getByRole('status'));
const story = (page) => region(page, 'Story');
const line = (page) => page.getByLabel('Command');
const offers = (page) => page.locator('.offers button');

/** Serves a game, and starts one on its page. */
async function start(name, flags, device = desktop, files = {}) {
  const folder = inProcess(files);
  const server = await serving(folder, flags);
  const page = await visit(server.url, device);
  await button(page, `Start ${name}`).click();
  await page.getByRole('heading', { name }).waitFor();
  return { folder, server, page };
}

const linksOf = (page) => page.getByLabel('Link:').evaluateAll((fields) => fields.map(({ value }) => value));

async function say(page, text) {
  await line(page).fill(text);
  await page.keyboard.press('Enter');
  await expect.poll(() => line(page).inputValue(), { timeout: 30_000 }).toBe('');
}

test('two friends play a whole game, live, while a third watches', async () => {
  const { page, folder } = await start('connect-four', example('connect-four'), phone);
  const links = await linksOf(page);
  await page.reload();
  await expect.poll(() => linksOf(page)).toEqual(links);
  await button(page, 'Copy').first().click();
  await button(page, 'Copied').waitFor();
  await expectToFit(page);
  await photograph(page, 'links');

  const [first, second, onlooker] = [await visit(links[0], phone), await visit(links[1]), await visit(links[2])];
  await standing(second).toBe('Player 0 to move');
  expect(await offers(second).count()).toBe(0);
  for (let round = 0; round < 3; round++) {
    await button(first, 'drop 4').click();
    await button(second, 'drop 5').click();
  }
  await standing(first).toBe('Your move');
  await expectToFit(first, region(first, 'Board').locator('pre'), offers(first).last(), line(first));
  await photograph(first, 'connect-four');
  await standing(onlooker).toBe('Player 0 to move');
  expect(await line(onlooker).count()).toBe(0);

  await say(first, 'drop 9');
  await button(first, 'drop 4').click();
  for (const seat of [first, second, onlooker]) {
    await standing(seat).toBe('The game is over: player 0 gets 1, player 1 gets -1');
    await textOf(story(seat)).toContain('X has four in a row');
  }
  const [download] = await Promise.all([second.waitForEvent('download'), second.getByText('Save the log').click()]);
  const verdict = await folder.run(['verify', '-', ...example('connect-four')], readFileSync(await download.path()));
  expect(verdict.stdout).toContain('payoffs 1 / -1');
});

test('each of four players has a link, and sees only their own hand', async () => {
  const { page } = await start('crazy-eights', [...example('crazy-eights'), '--options', '{"players":4}']);
  const links = await linksOf(page);
  expect(links).toHaveLength(5);
  const cards = [];
  for (const [player, link] of links.entries()) {
    const seat = await visit(link, player === 0 ? desktop : phone);
    cards.push(new Set((await region(seat, 'Board').innerText()).match(/\b(10|[2-9TJQKA])[CDHS]\b/g)));
    await expectToFit(seat, region(seat, 'Board').locator('pre'));
    if (player < 2) await photograph(seat, 'crazy-eights');
  }
  // An onlooker sees just the top card, and no other card is seen by two players.
  const [top] = cards.at(-1);
  const held = cards.flatMap((seen) => [...seen].filter((card) => card !== top));
  expect(held.length).toBeGreaterThanOrEqual(20);
  expect(new Set(held).size).toBe(held.length);
});

test('many commands are completed a word at a time, by buttons or by Tab', async () => {
  const { page } = await start('liars-dice', example('liars-dice'));
  const links = await linksOf(page);
  const [first, second] = [await visit(links[0], phone), await visit(links[1])];
  await button(first, 'bid 3 …').click();
  await expect.poll(() => offers(first).allInnerTexts()).toEqual([1, 2, 3, 4, 5, 6].map((face) => `bid 3 ${face}`));
  await photograph(first, 'liars-dice');
  await button(first, 'bid 3 5').click();
  await standing(second).toBe('Your move');
  await say(second, 'bid 1 1');
  await textOf(story(second)).toContain('Bid more');
  await line(second).fill('CH');
  await second.keyboard.press('Tab');
  expect(await line(second).inputValue()).toBe('challenge');
  await second.keyboard.press('Enter');
  await textOf(story(first)).toContain('Liar!');
  expect(await story(first).innerText()).not.toMatch(/Bid more|Player 1 rolls/);
});

test('a game for one opens at once, answers typed lines, and survives a reload', async () => {
  const { page } = await start('cauldron', [], phone);
  // The opening is taller than the panel, and is shown from its start.
  const [panel, opening] = [await story(page).boundingBox(), await story(page).locator('article').boundingBox()];
  expect([opening.height > panel.height, Math.abs(opening.y - panel.y) < 3]).toEqual([true, true]);
  await say(page, 'north then east');
  await say(page, 'frobnicate');
  await button(page, 'take leg').click();
  const commands = () => expect.poll(() => page.locator('.command').allInnerTexts(), { timeout: 30_000 });
  await commands().toEqual(['north then east', 'frobnicate', 'take leg']);
  await expectToFit(page, story(page).locator('article').last(), line(page));
  await photograph(page, 'cauldron');
  await page.reload();
  await commands().toEqual(['move north', 'move east', 'take leg']);
});

test.each([
  ['wumpus', []],
  ['minesweeper', example('minesweeper')],
  ['kuhn-poker', example('kuhn-poker')],
  ['lighthouse', ['--world', resolve('examples/lighthouse.json')]],
])('%s can be played on a phone by buttons alone', async (name, flags) => {
  const { page: started } = await start(name, flags, phone);
  const [link] = await linksOf(started);
  const page = link ? await visit(link, phone) : started;
  let label: string;
  do {
    label = await offers(page).first().innerText();
    await offers(page).first().click();
  } while (label.endsWith('…'));
  await textOf(page.locator('.command')).toBe(label);
  await expectToFit(page, page.getByRole('status'));
  await photograph(page, name);
});

test('says when it is cut off, keeps the typed line, and carries on when the server is back', async () => {
  const { page, server, folder } = await start('cauldron', []);
  await say(page, 'north');
  await server.stop('SIGKILL');
  await textOf(page.getByRole('alert')).toContain('Cut off');
  await line(page).fill('east');
  await Promise.all([page.waitForEvent('requestfailed', (r) => r.method() === 'POST'), page.keyboard.press('Enter')]);
  await photograph(page, 'cut-off');
  await serving(folder, [], server.port);
  await page.getByText('Cut off').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('.command').allInnerTexts(), { timeout: 30_000 }).toEqual(['north', 'east']);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test("tabs that are out of sight do not use up the browser's six connections, and catch up when shown", async () => {
  const { page } = await start('cauldron', []);
  const setHidden = (tab, value) =>
    tab.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  let tab = page;
  for (let i = 0; i < 6; i++) {
    await setHidden(tab, true);
    tab = await page.context().newPage();
    await tab.goto(page.url());
    await standing(tab).toBe('Your move');
  }
  await say(tab, 'score');
  await setHidden(page, false);
  await textOf(story(page)).toContain('Your score');
});

test("a game's text stays text, and a wrong link says so", async () => {
  const text = JSON.stringify(markup);
  const rules = `{ ...${tallyRules}, narrate: () => ${text}, render: () => ${text}, format: ({ n }) => n + ${text} }`;
  const files = { 'game.js': gameModule(`export default defineGame(${rules});`) };
  const { page, server } = await start('tally', ['--game', 'game.js'], phone, files);
  await button(page, `1${markup}`).click();
  await textOf(story(page)).toBe(`${markup}\n\n1${markup}\n\n${markup}`);
  await textOf(region(page, 'Board')).toBe(markup);
  expect(await page.locator('img').count()).toBe(0);
  await expectToFit(page);

  for (const link of [page.url().slice(0, -1), `${server.url}/#nonsense`]) {
    await textOf((await visit(link)).getByRole('heading')).toBe('This link leads to no game');
  }
});
