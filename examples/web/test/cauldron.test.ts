import { expect, test } from 'vitest';
import { cauldron } from 'wumpus-cauldron/cauldron';
import {
  button,
  commandsOf,
  errand,
  expectAccessible,
  fileOf,
  isDisabled,
  logOf,
  open,
  phone,
  say,
  textOf,
  visit,
} from './browser';

test('the adventure is won by typing, across a reload, and the map grows', async () => {
  const page = await visit('#cauldron');
  expect(await page.locator('.place').count()).toBe(1);
  for (const line of errand.split(', ')) {
    await say(page, line);
    if (line !== 'take toe') continue;
    await page.reload();
    await textOf(page.getByRole('log')).toContain('You take the toe of frog.');
    await textOf(page.getByRole('list', { name: 'Inventory' })).toContain('toe of frog carried');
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
  expect(await isDisabled(page, 'take wing')).toBe(true);
  await button(page, 'Go south').tap();
  expect(await button(page, 'Go north').getAttribute('aria-disabled')).toBe('true');
  await button(page, 'take wing').press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('drop wing');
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

test('the transcript shows each line as it was typed, even after a reload, and only in its own game', async () => {
  const page = await visit('#cauldron');
  const lines = ['S', 'pick the Wing up', 'blorple', 'inv'];
  await say(page, lines.join(', '));
  await page.reload();
  await expect.poll(() => page.locator('.said').allTextContents()).toEqual(lines);
  await button(page, 'Start again').click();
  await button(page, 'Leave it').press('Enter');
  await button(page, 'Go south').press('Enter');
  await expect.poll(() => page.locator('.said').allTextContents()).toEqual(['move south']);
});

test('the transcript leaves out what was undone, and Redo brings it back', async () => {
  const page = await visit('#cauldron');
  await say(page, 's, get wing');
  await button(page, 'Undo').click();
  await expect.poll(() => page.locator('.said').allTextContents()).toEqual(['s']);
  await button(page, 'Redo').click();
  await expect.poll(() => page.locator('.said').allTextContents()).toEqual(['s', 'get wing']);
});

test('playing on from the middle of a won log tells of no win', async () => {
  const page = await open(fileOf('won.jsonl', logOf(cauldron, errand.split(', '))));
  await page.getByLabel('Entry number').fill('3');
  await button(page, 'Play on from here').click();
  await textOf(page.getByRole('log')).toContain('carrying the toe of frog');
  expect(await page.getByRole('main').textContent()).not.toContain('have won');
});

test('a line of several commands and remarks is shown once, with its whole answer', async () => {
  const page = await visit('#cauldron');
  const lines = ['w. w. get frog then hint', 'map'];
  await say(page, lines.join(', '));
  await expect.poll(() => page.locator('.said').allTextContents()).toEqual(lines);
  await textOf(page.getByRole('log')).toMatch(/Birnam Wood.*The Sweet Shop.*You take the toe.*not yet tried/s);
  expect(await commandsOf(page, cauldron)).toEqual(['move west', 'move west', 'take toe']);
});
