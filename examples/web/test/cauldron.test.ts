import { expect, test } from 'vitest';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { button, commandsOf, expectAccessible, phone, textOf, visit } from './browser';

const errand =
  'west, west, take toe, north, take eye, east, east, take leg, south, east, west, take hair, east, north, south, take wing, east, west, drop all';

async function say(page, line) {
  await page.getByLabel('Command').fill(line);
  await page.keyboard.press('Enter');
}

test('the adventure is won by typing, across a reload, and the map grows', async () => {
  const page = await visit('#cauldron');
  expect(await page.locator('.place').count()).toBe(1);
  for (const line of errand.split(', ')) {
    await say(page, line);
    if (line !== 'take toe') continue;
    await page.reload();
    await textOf(page.getByRole('log')).toContain('You take the toe of frog.');
    await textOf(page.getByRole('list', { name: 'Inventory' })).toContain('toe carried');
    expect(await page.locator('.place').count()).toBe(3);
    await expectAccessible(page);
  }
  await textOf(page.getByRole('log')).toContain('You have won!');
  await textOf(page.locator('.tally')).toContain('Score 15 of 15');
  expect(await page.locator('.place').count()).toBe(10);
  await expectAccessible(page);
});

test('the buttons are the legal commands, fit a phone, and keep the focus near', async () => {
  const page = await visit('#cauldron', phone);
  expect(await button(page, 'take wing').count()).toBe(0);
  await button(page, 'Go south').tap();
  expect(await button(page, 'Go north').getAttribute('aria-disabled')).toBe('true');
  await button(page, 'take wing').press('Enter');
  await page.keyboard.press('Tab');
  await textOf(page.locator(':focus')).toContain('drop wing');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test('Tab completes a legal command and then moves on, and the up key recalls a line', async () => {
  const page = await visit('#cauldron');
  const input = page.getByLabel('Command');
  await say(page, 's');
  await input.fill('ta');
  await input.press('Tab');
  expect(await input.inputValue()).toBe('take wing');
  await input.press('Tab');
  await textOf(page.locator(':focus')).toBe('Say');
  await input.press('Enter');
  await input.press('ArrowUp');
  await input.press('ArrowUp');
  expect(await input.inputValue()).toBe('s');
});

test('typed markup stays text, and is not logged', async () => {
  const page = await visit('#cauldron');
  await say(page, '<img src=x onerror=alert(1)>');
  await textOf(page.getByRole('log')).toContain('<img src=x onerror=alert(1)>');
  expect(await page.locator('img').count()).toBe(0);
  expect(await commandsOf(page, cauldron)).toEqual([]);
});
