import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLog, verifyLog } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import {
  button,
  cell,
  den,
  denLink,
  downloadFrom,
  expectAccessible,
  fileOf,
  logOf,
  pathOf,
  phone,
  stored,
  terminal,
  textOf,
  visit,
} from './browser';

const hunt = logOf(wumpus, ['north', 'undo', 'east', 'shoot east'], den);

async function view(path, settings = {}) {
  const page = await visit('#replay', settings);
  await page.getByLabel('Open a log').setInputFiles(path);
  return page;
}

test('a log is scrubbed, undo and all, with its events beside the board', async () => {
  const page = await view(fileOf('hunt.jsonl', hunt));
  await textOf(page.getByRole('status')).toContain('hunt.jsonl verifies');
  for (const room of [2, 6, 7]) {
    await page.getByRole('slider').press('ArrowRight');
    await textOf(cell(page, room)).toContain('you are here');
  }
  await textOf(page.getByRole('list', { name: 'Events' })).toContain('You smell something rank.');
  await expectAccessible(page);
  await page.getByRole('slider').press('Home');
  expect(await page.getByRole('main').textContent()).not.toMatch(/caveDealt|8: wumpus/);
  await button(page, 'Show secrets').click();
  await textOf(cell(page, 8)).toBe('8: wumpus');
  await textOf(page.getByRole('list', { name: 'Events' })).toContain('caveDealt');
});

test('play goes on from any entry, and the log still verifies', async () => {
  const page = await view(fileOf('hunt.jsonl', hunt));
  await page.getByRole('slider').fill('1');
  await button(page, 'Play on from here').click();
  await button(page, 'Walk east').click();
  await textOf(cell(page, 3)).toContain('you are here');
  expect(verifyLog(wumpus, parseLog(wumpus, await stored(page, wumpus)).log)).toMatchObject({ ok: true, rewinds: 2 });
});

test('a forged log opens at the false entry, and is played on only from before it', async () => {
  const page = await view(fileOf('forged.jsonl', hunt.replace('"stench":true', '"stench":false')), phone);
  await textOf(page.getByRole('status')).toContain('forged.jsonl does not verifyentry 3, event 2: expected');
  expect(await page.getByRole('slider').inputValue()).toBe('3');
  expect(await button(page, 'Play on from here').isDisabled()).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await button(page, 'Play on from here').click();
  expect(await stored(page, wumpus)).toBe(logOf(wumpus, ['north', 'undo'], den));
});

test('a forged entry that cannot be drawn says so, and the others still can', async () => {
  const page = await view(fileOf('forged.jsonl', hunt.replaceAll('"room":7', '"room":700')));
  await textOf(page.getByRole('main')).toContain('cannot be drawn: room 700 is outside the 4 × 3 cave');
  await button(page, 'Back').click();
  await textOf(cell(page, 6)).toContain('you are here');
});

test('a log with no seed is played on, and survives a reload', async () => {
  const page = await view(fileOf('seedless.jsonl', hunt.replace('"seed":"42",', '')));
  await textOf(page.getByRole('status')).toContain('taken on trust');
  await button(page, 'Play on from here').click();
  await button(page, 'Walk east').click();
  await page.reload();
  await textOf(cell(page, 7)).toContain('you are here');
});

test.each([
  ['not a log', '<b>hello</b>\n', 'line 1'],
  ['of another game', hunt.replace('"game":"wumpus"', '"game":"chess"'), 'a log of "chess"'],
  ['too large', Buffer.alloc(50e6 + 1), 'over 50 MB'],
])('a file that is %s gets a message', async (_, content, message) => {
  const page = await view(fileOf('odd.jsonl', content));
  await textOf(page.getByRole('alert')).toContain(message);
  await expectAccessible(page);
});

test('a log in UTF-16 is dropped on any page', async () => {
  const page = await visit('#wumpus');
  const bytes = [...Buffer.from(`\ufeff${logOf(cauldron, ['south', 'take wing'])}`, 'utf16le')];
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], 'errand.jsonl'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await page.getByRole('slider').fill('2');
  await textOf(page.getByRole('list', { name: 'Inventory' })).toContain('wing carried');
  await expectAccessible(page);
});

test('a cave of 100 × 100 scrolls to keep the hunter in sight', async () => {
  const options = { width: 100, height: 100, layout: { player: 9900, wumpus: 50, pits: [], bats: [] } };
  const page = await view(fileOf('vast.jsonl', logOf(wumpus, ['south', 'south'], options)), phone);
  for (const [seq, room] of [9900, 10_000, 100].entries()) {
    await page.locator('[type=range]').fill(`${seq}`);
    await textOf(page.locator('.here')).toContain(`${room}: you are here`);
    const [frame, here] = [await page.locator('.board').boundingBox(), await page.locator('.here').boundingBox()];
    expect(here.x > frame.x && here.x < frame.x + frame.width).toBe(true);
    expect(here.y > frame.y && here.y < frame.y + frame.height).toBe(true);
  }
});

test('the terminal verifies a downloaded log, and plays on with it', async () => {
  const page = await visit(denLink);
  await page.keyboard.press('l');
  const path = await downloadFrom(page, 'Download log');
  expect(terminal(['verify', path]).status).toBe(0);
  expect(terminal(['play', '--log', path], 'L\n').stdout).toContain('You have won!');
});

test('the page opens a log of the terminal, and plays on with it', async () => {
  terminal(['play', 'cauldron', '--log', 'run.jsonl'], 'south\ntake wing\n');
  const page = await view(pathOf('run.jsonl'));
  await textOf(page.getByRole('status')).toContain('run.jsonl verifies');
  await page.getByRole('slider').press('End');
  await button(page, 'Play on from here').click();
  await textOf(page.getByRole('log')).toContain("You take the owlet's wing.");
  expect(await stored(page, cauldron)).toBe(readFileSync(pathOf('run.jsonl'), 'utf8'));
});
