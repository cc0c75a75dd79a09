import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLog } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import {
  button,
  cell,
  commandsOf,
  den,
  denLink,
  downloadFrom,
  expectAccessible,
  logOf,
  openTab,
  pressKeys,
  site,
  stored,
  textOf,
  visit,
} from './browser';

const oneStep = logOf(wumpus, ['east'], den);

async function stepped(settings = {}) {
  const page = await visit(denLink, settings);
  await page.keyboard.press('l');
  await textOf(cell(page, 7)).toContain('you are here');
  return page;
}

test('a reload keeps the game, even one that a link began', async () => {
  const page = await stepped();
  await page.reload();
  await textOf(cell(page, 7)).toContain('you are here');
  expect(await stored(page, wumpus)).toBe(oneStep);
});

test('a shared link deals the same game elsewhere', async () => {
  const page = await visit('#wumpus?seed=a%26b+%23c&width=5&edges=walls', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await button(page, 'Share').click();
  await button(page, 'Copy').click();
  await textOf(page.getByRole('dialog')).toContain('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.getByRole('textbox').inputValue()).toBe(link);
  const friend = await visit(link.slice(site.length));
  expect(await stored(friend, wumpus)).toContain('"seed":"a&b #c"');
  expect(await stored(friend, wumpus)).toBe(await stored(page, wumpus));
});

test('a link asks before it replaces a game in progress', async () => {
  const page = await stepped();
  await page.goto(`${site}#wumpus?seed=other`);
  await button(page, 'Keep my game').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await stored(page, wumpus)).toBe(oneStep);
  await page.goto(`${site}#wumpus?seed=other`);
  await button(page, 'Leave it').click();
  await expect.poll(() => stored(page, wumpus)).toContain('"seed":"other"');
});

test('the link of the game in progress goes on with it', async () => {
  const tab = await openTab((await stepped()).context(), denLink);
  await textOf(cell(tab, 7)).toContain('you are here');
  expect(await tab.locator('dialog').count()).toBe(0);
});

test('a bad link names its fault until the next move, and the game stays', async () => {
  const page = await stepped();
  await page.goto(`${site}#wumpus?seed=1&width=1000`);
  await textOf(page.getByRole('alert')).toMatch(/^This link starts no game: width must be .* from 3 to 100/);
  expect(await stored(page, wumpus)).toBe(oneStep);
  await page.keyboard.press('i');
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('a link with options and no seed starts a game', async () => {
  const page = await visit('#wumpus?width=5&edges=walls');
  expect(parseLog(wumpus, await stored(page, wumpus)).log.header.options).toEqual({ width: 5, edges: 'walls' });
});

test.each([
  ['hunt-in-progress', wumpus, 'Room 62Turn 6 3 arrows'],
  ['hunt-lost', wumpus, 'Room 23Turn 1 4 arrows'],
  ['hunt-with-options', wumpus, 'Room 10Turn 3 4 arrows'],
  ['adventure-in-progress', cauldron, 'Score 4 of 15Turn 5'],
  ['adventure-won', cauldron, 'Score 15 of 15Turn 23'],
])('the save %s of release 0.1.0 opens as that page showed it, and is only added to', async (name, game, tally) => {
  const golden = readFileSync(new URL(`golden/${name}.jsonl`, import.meta.url), 'utf8');
  const localStorage = [{ name: `wumpus-cauldron:${game.name}`, value: golden }];
  const storageState = { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] };
  const page = await visit(`#${game.name}`, { storageState });
  await textOf(page.locator('.tally')).toBe(tally);
  expect(await stored(page, game)).toBe(golden);
  await button(page, 'Undo').click();
  expect((await stored(page, game)).replace(golden, '')).toMatch(/^{"seq":\d+,"rewind":\d+}\n$/);
});

test.each(['{', '7', 'null', '[{"width":0}]'])('settings that hold %s are passed over', async (junk) => {
  const page = await visit('#cauldron');
  const keys = ['options', 'world', 'typed', 'previous:cauldron', 'aside:cauldron'].map(
    (key) => `wumpus-cauldron:${key}`,
  );
  await page.evaluate(([keys, junk]) => keys.map((key) => localStorage.setItem(key, junk)), [keys, junk]);
  await page.reload();
  await textOf(page.getByRole('log')).toContain('three witches');
  await page.getByRole('link', { name: 'wumpus' }).click();
  await button(page, 'New hunt').press('Enter');
  await page.getByLabel('Walls').waitFor();
});

test('two tabs play one game', async () => {
  const first = await stepped();
  const second = await openTab(first.context(), '');
  await second.keyboard.press('i');
  await textOf(cell(first, 3)).toContain('you are here');
  await first.keyboard.press('j');
  await textOf(cell(second, 2)).toContain('you are here');
  expect(await commandsOf(second, wumpus)).toHaveLength(3);
});

test('a tab that missed the moves of another does not write over them', async () => {
  const before = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
  const asleep = await stepped({ before });
  const awake = await openTab(asleep.context(), '');
  await awake.keyboard.press('i');
  const played = logOf(wumpus, ['east', 'north'], den);
  await expect.poll(() => stored(asleep, wumpus)).toBe(played);
  await asleep.keyboard.press('m');
  await textOf(cell(asleep, 3)).toContain('you are here');
  expect(await stored(asleep, wumpus)).toBe(played);
});

test('after a failed write and a move in another tab, saving goes on, and neither game is lost', async () => {
  const first = await stepped();
  const second = await openTab(first.context(), '');
  await first.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await pressKeys(first, 'j');
  await textOf(first.getByRole('alert')).toContain('full or blocked');
  await pressKeys(second, 'i');
  await textOf(first.getByRole('alert')).toContain('another tab');
  await pressKeys(first, 'j');
  expect(await stored(first, wumpus)).toBe(logOf(wumpus, ['east', 'north', 'west'], den));
  expect(await first.getByRole('alert').count()).toBe(0);
  await button(first, 'Last game').click();
  expect(await stored(first, wumpus)).toBe(logOf(wumpus, ['east', 'west'], den));
});

test.each([
  ['is no log', wumpus, 'not a log'],
  ['is cut short', wumpus, oneStep.slice(0, -20)],
  [
    'has no view',
    wumpus,
    logOf(wumpus, [])
      .replace('"rulesVersion":1', '"rulesVersion":2')
      .replace(/,{"type":"huntBegan.*/, ']}'),
  ],
  ['is forged', wumpus, oneStep.replace('"stench":true', '"stench":false')],
  [
    'tells of a room that is not there',
    cauldron,
    logOf(cauldron, ['s']).replace('"rulesVersion":1', '"rulesVersion":2').replaceAll('"room":8', '"room":88'),
  ],
])('a save that %s is reported, and kept aside until it is discarded', async (_, game, damaged) => {
  const page = await withSave(game, damaged);
  await textOf(page.getByRole('alert')).toContain('A saved game could not be opened');
  expect(await stored(page, game)).toBe(damaged);
  await page.locator('.pad .north').first().click();
  await page.reload();
  expect(await commandsOf(page, game)).toHaveLength(1);
  for (const answer of ['Keep it', 'Erase it']) {
    expect(readFileSync(await downloadFrom(page, 'Download it'), 'utf8')).toBe(damaged);
    await button(page, 'Discard it').click();
    await button(page, answer).click();
  }
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect([await stored(page, { name: `aside:${game.name}` }), (await commandsOf(page, game)).length]).toEqual([
    '[]',
    1,
  ]);
});

async function withSave(game, text) {
  const page = await visit(`#${game.name}`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`wumpus-cauldron:${game.name}`, text]);
  await page.reload();
  return page;
}

const spoilt = logOf(wumpus, ['east', 'north', 'west'], den).replace('{"seq":2', '{"seq":2,,');

test('a damaged save is salvaged and played on, which is saved at once, and the original is kept', async () => {
  const page = await withSave(wumpus, spoilt);
  await button(page, 'Salvage it').click();
  await textOf(page.getByRole('status')).toMatch(/^What is left of your save verifies.*Line 4/);
  await button(page, 'Play on from here').click();
  await button(page, 'Walk west').click();
  await textOf(page.locator('.tally')).toContain('Room 6Turn 2');
  expect(await stored(page, wumpus)).toBe(logOf(wumpus, ['east', 'west'], den));
  expect(JSON.parse(await stored(page, { name: 'aside:wumpus' }))).toEqual([spoilt]);
  await expectAccessible(page);
});

test('"Your hunt" is the damaged save, and not the blank game that stands in for it', async () => {
  const page = await withSave(wumpus, spoilt);
  await page.getByRole('link', { name: 'replay' }).click();
  await button(page, 'Your hunt').click();
  await textOf(page.getByRole('alert')).toContain('Your hunt cannot be opened: it is damaged');
});

test('with storage full, the player is warned before leaving a game, and "Last game" erases nothing', async () => {
  const page = await stepped();
  await page.goto(`${site}#wumpus?seed=4&start=quiet`);
  await button(page, 'Leave it').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await pressKeys(page, 'l');
  const games = () =>
    page.evaluate(() => ['wumpus', 'previous:wumpus'].map((key) => localStorage[`wumpus-cauldron:${key}`]));
  const before = await games();
  await fillStorage(page);
  await button(page, 'Last game').click();
  await textOf(page.getByRole('alert')).toContain('cannot change places');
  await page.goto(`${site}#wumpus?seed=other`);
  await textOf(page.getByRole('dialog')).toContain('yours is erased, because storage is full');
  expect(await games()).toEqual(before);
});

test.each([
  ['utm_source=news&utm_medium=mail', 0],
  ['widht=5', 1],
])('a link with %s starts its game, with %i notices', async (more, count) => {
  const page = await visit(`${denLink}&${more}`);
  expect([await stored(page, wumpus), await page.getByRole('alert').count()]).toEqual([logOf(wumpus, [], den), count]);
});

test('a tab with unsaved moves asks what to keep, if "Last game" holds an unfinished game', async () => {
  const before = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
  const asleep = await stepped({ before });
  const awake = await openTab(asleep.context(), '#wumpus?seed=other');
  await button(awake, 'Leave it').click();
  await expect.poll(() => stored(asleep, wumpus)).toContain('"seed":"other"');
  await pressKeys(asleep, 'i');
  await button(asleep, 'Keep my game').click();
  await button(asleep, 'Last game').click();
  expect(await stored(asleep, wumpus)).toBe(oneStep);
});

test('with storage blocked, the game is played, says that it is not saved, and can be downloaded', async () => {
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  const page = await stepped({ before });
  await textOf(page.getByRole('alert')).toContain('full or blocked');
  await expectAccessible(page);
  expect(readFileSync(await downloadFrom(page, 'Download log'), 'utf8')).toBe(oneStep);
});

test('with storage full, the last save stands, and saving goes on when there is room', async () => {
  const page = await stepped();
  await fillStorage(page);
  await page.keyboard.press('i');
  await textOf(page.getByRole('alert')).toContain('full or blocked');
  expect(await stored(page, wumpus)).toBe(oneStep);
  await page.evaluate(() => localStorage.removeItem(`filler ${2 ** 22}`));
  await page.keyboard.press('j');
  expect(await commandsOf(page, wumpus)).toHaveLength(3);
  expect(await page.getByRole('alert').count()).toBe(0);
});

async function fillStorage(page) {
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
}
