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
  drop,
  expectAccessible,
  expectInSight,
  fileOf,
  isDisabled,
  logOf,
  open,
  pathOf,
  phone,
  stored,
  terminal,
  textOf,
  visit,
} from './browser';

const hunt = logOf(wumpus, ['north', 'undo', 'east', 'shoot east'], den);

test('a log is scrubbed, undo and all, with its events beside the board', async () => {
  const page = await open(fileOf('hunt.jsonl', hunt));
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
  const page = await open(fileOf('hunt.jsonl', hunt));
  await page.getByRole('slider').fill('1');
  await button(page, 'Play on from here').click();
  await button(page, 'Walk east').click();
  await textOf(cell(page, 3)).toContain('you are here');
  expect(verifyLog(wumpus, parseLog(wumpus, await stored(page, wumpus)).log)).toMatchObject({ ok: true, rewinds: 2 });
});

test('a forged log opens at the false entry, and is played on only from before it', async () => {
  const page = await open(fileOf('forged.jsonl', hunt.replace('"stench":true', '"stench":false')), phone);
  await textOf(page.getByRole('status')).toContain('forged.jsonl does not verifyEntry 3 is not what the rules give');
  await textOf(page.locator('li:has(mark)')).toMatch(/^sensed .*stench: false.*rules give.*stench: true/);
  await expectInSight(page.locator('mark'));
  expect(await page.getByRole('slider').inputValue()).toBe('3');
  expect(await isDisabled(page, 'Play on from here')).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await button(page, 'Play on from here').click();
  expect(await stored(page, wumpus)).toBe(logOf(wumpus, ['north', 'undo'], den));
});

test.each([
  ['rolls', (log) => log.replace(/"rolls":\[\d+/, '"rolls":[0'), /^rolls: 0.*The dice give \d/],
  ['events cut short', (log) => log.replace(/,{"type":"sensed"[^}]*}/, ''), /^An event is missing here.*sensed/],
])('forged %s are marked', async (_, forge, marked) => {
  const page = await open(fileOf('forged.jsonl', forge(logOf(wumpus, []))));
  await textOf(page.locator('li:has(mark)')).toMatch(marked);
});

test('the viewer shows the options, rolls, turn and arrows, and where an undo led, and keeps its place', async () => {
  const text = logOf(wumpus, ['shoot north', 'undo'], { width: 20, arrows: 7 });
  const page = await open(fileOf('hunt.jsonl', text));
  await textOf(page.getByRole('status')).toContain('Seed: 42. Options: width: 20, arrows: 7.');
  await page.getByLabel('Entry number').fill('1');
  await textOf(page.locator('.rolls')).toBe(`rolls: ${parseLog(wumpus, text).log.entries[1].rolls}`);
  await textOf(page.locator('.tally')).toContain('Turn 1 6 arrows');
  await page.getByLabel('Entry number').fill('99');
  await textOf(page.locator('.entry')).toMatch(/Entry 2 of 2: back to entry 0You are in room \d+, with 7 arrows/);
  await page.getByRole('link', { name: 'wumpus' }).click();
  await button(page, 'Walk east').waitFor();
  await page.goBack();
  await button(page, 'Go to entry 0').click();
  await textOf(page.locator('.entry')).toContain('Entry 0 of 2');
});

test('a file that cannot be opened leaves the open log in place, and its message goes with the next file', async () => {
  const page = await open(fileOf('hunt.jsonl', hunt));
  await drop(page, 'notes.txt', 'hello');
  await textOf(page.getByRole('alert')).toContain('notes.txt cannot be opened: it is damaged, or is not a game’s log');
  await textOf(page.getByRole('status')).toContain('hunt.jsonl verifies');
  await drop(page, 'again.jsonl', hunt);
  await textOf(page.getByRole('status')).toContain('again.jsonl verifies');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a damaged file is salvaged up to the damage, if its opening is whole', async () => {
  const page = await open(fileOf('torn.jsonl', hunt.replace('{"seq":0', '{"seq":0,,')));
  await textOf(page.getByRole('alert')).toContain('line 2');
  expect(await button(page, 'Salvage it').count()).toBe(0);
  await drop(page, 'torn.jsonl', hunt.replace('{"seq":3', '{"seq":3,,'));
  await button(page, 'Salvage it').click();
  await textOf(page.getByRole('status')).toMatch(/^What is left of torn.jsonl verifies.*Line 5/);
  await textOf(page.locator('.entry')).toContain('Entry 2 of 2');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a forged entry that cannot be drawn says so, and the others still can', async () => {
  const page = await open(fileOf('forged.jsonl', hunt.replaceAll('"room":7', '"room":700')));
  await textOf(page.getByRole('main')).toContain('cannot be drawn: room 700 is outside the 4 × 3 cave');
  await button(page, 'Back').click();
  await textOf(cell(page, 6)).toContain('you are here');
});

test('a log with no seed is played on, and survives a reload', async () => {
  const page = await open(fileOf('seedless.jsonl', hunt.replace('"seed":"42",', '')));
  await textOf(page.getByRole('status')).toContain('taken on trust');
  await button(page, 'Play on from here').click();
  await button(page, 'Walk east').click();
  await page.reload();
  await textOf(cell(page, 7)).toContain('you are here');
});

test.each([
  ['not a log', '<b>hello</b>\n', 'line 1'],
  ['of a game written in code', hunt.replace('"game":"wumpus"', '"game":"chess"'), '--game GAME.js --html'],
  ['of another world', logOf(cauldron, []).replace('"game":"cauldron"', '"game":"inn"'), 'Open that world’s file'],
  ['in Latin-1', Buffer.from(hunt.replace('"42"', '"café"'), 'latin1'), 'line 1: this is not UTF-8'],
  ['too large', Buffer.alloc(50e6 + 1), 'over 50 MB'],
])('a file that is %s gets a message', async (_, content, message) => {
  const page = await open(fileOf('odd.jsonl', content));
  await textOf(page.getByRole('alert')).toContain(message);
  await expectAccessible(page);
});

test('a log is a log, whatever its meta holds', async () => {
  const meta = '"meta":{"format":"wumpus-cauldron-world","rooms":[]},"options"';
  const page = await open(fileOf('hunt.jsonl', hunt.replace('"options"', meta)));
  await textOf(page.getByRole('status')).toContain('hunt.jsonl verifies');
});

test('playing on begins a log that is free of the limits in the header', async () => {
  const fair = logOf(wumpus, ['east'], den).replace('"options"', '"undo":false,"cheats":false,"options"');
  const page = await open(fileOf('fair.jsonl', fair));
  await button(page, 'Play on from here').click();
  await expect.poll(() => stored(page, wumpus)).toBe(logOf(wumpus, ['east', 'undo'], den));
});

test('a log in UTF-16 is dropped on any page', async () => {
  const page = await visit('#wumpus');
  await drop(page, 'errand.jsonl', Buffer.from(`\ufeff${logOf(cauldron, ['south', 'take wing'])}`, 'utf16le'));
  await page.getByRole('slider').fill('2');
  await textOf(page.getByRole('list', { name: 'Inventory' })).toContain('wing carried');
  await expectAccessible(page);
});

test('a cave of 100 × 100 scrolls to keep the hunter in sight', async () => {
  const options = { width: 100, height: 100, layout: { player: 9900, wumpus: 50, pits: [], bats: [] } };
  const page = await open(fileOf('vast.jsonl', logOf(wumpus, ['south', 'south'], options)), phone);
  for (const [seq, room] of [9900, 10_000, 100].entries()) {
    await page.locator('[type=range]').fill(`${seq}`);
    await textOf(page.locator('.here')).toContain(`${room}: you are here`);
    await expectInSight(page.locator('.here'));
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
  const page = await open(pathOf('run.jsonl'));
  await textOf(page.getByRole('status')).toContain('run.jsonl verifies');
  await page.getByRole('slider').press('End');
  await button(page, 'Play on from here').click();
  await textOf(page.getByRole('log')).toContain("You take the owlet's wing.");
  expect(await stored(page, cauldron)).toBe(readFileSync(pathOf('run.jsonl'), 'utf8'));
});
