import { expect, test } from 'vitest';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import {
  button,
  commandsOf,
  denLink,
  errand,
  isDisabled,
  phone,
  pressKeys,
  say,
  site,
  stored,
  textOf,
  visit,
} from './browser';

const screens = [
  ['a desktop', {}],
  ['a phone', phone],
];

/** Presses one spot twice. By default the pause is too long for a double click, so only the layout can help. */
async function pressTwice(page, name, pause = 600) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(pause);
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function lostHunt(settings = {}) {
  const page = await visit('#wumpus?seed=28', settings);
  await pressKeys(page, 'l');
  await textOf(page.locator('.ending h2')).toBe('Fallen');
  return page;
}

test.each(screens)('on %s, a second press on a fatal step, or on "Hunt again", does nothing', async (_, settings) => {
  const page = await visit('#wumpus?seed=28', settings);
  await pressTwice(page, 'Walk east');
  await textOf(page.locator('.ending h2')).toBe('Fallen');
  expect(await commandsOf(page, wumpus)).toEqual(['move east']);
  await pressTwice(page, 'Hunt again');
  expect(await commandsOf(page, wumpus)).toEqual([]);
});

test.each(screens)(
  'on %s, two presses on "take toe" take it, and no button moves on the way to a win',
  async (_, settings) => {
    const page = await visit('#cauldron', settings);
    const places = () =>
      page
        .locator('.moves button, .tools button')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await places();
    await say(page, 'west, west');
    await pressTwice(page, 'take toe');
    expect((await commandsOf(page, cauldron)).slice(2)).toEqual(['take toe']);
    for (const line of errand.split(', ').slice(3)) {
      await say(page, line);
      expect(await places()).toEqual(before);
    }
    await button(page, 'Play again').waitFor();
  },
);

test('a double press on a dialog does not reach the control behind it', async () => {
  const page = await visit(denLink, phone);
  await button(page, 'Help').press('Enter');
  const [done, south] = [
    await button(page, 'Done').boundingBox(),
    await page.locator('.pad .south').first().boundingBox(),
  ];
  // The dialog is moved so that its button lies over "Walk south".
  await page
    .getByRole('dialog')
    .evaluate((dialog, by) => dialog.style.setProperty('translate', `0 ${by}px`), south.y - done.y);
  const spot = [south.x + south.width / 2, south.y + south.height / 2];
  await page.mouse.dblclick(...spot);
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await commandsOf(page, wumpus)).toEqual([]);
  await page.waitForTimeout(600);
  await page.mouse.dblclick(...spot);
  expect(await commandsOf(page, wumpus)).toEqual(['move south', 'move south']);
});

test('"Last game" takes back "Hunt again", even twice over and after a reload', async () => {
  const page = await lostHunt();
  const lost = await stored(page, wumpus);
  await button(page, 'Hunt again').click();
  await button(page, 'New hunt').click();
  await button(page, 'Climb down').press('Enter');
  await page.reload();
  await button(page, 'Last game').click();
  expect(await stored(page, wumpus)).toBe(lost);
});

test('a link asks before it replaces a finished game', async () => {
  const page = await lostHunt();
  const lost = await stored(page, wumpus);
  for (const seed of ['other', '28']) {
    await page.goto(`${site}#wumpus?seed=${seed}`);
    await button(page, 'Keep my game').press('Enter');
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await stored(page, wumpus)).toBe(lost);
  }
});

test('playing on from a review asks before it rewinds the game, and Redo takes it back', async () => {
  const page = await visit(denLink);
  await pressKeys(page, 'i l');
  await button(page, 'Review').click();
  await button(page, 'Play on from here').press('Enter');
  await textOf(page.getByRole('dialog')).toMatch(/is at turn 2.* is at turn 0/);
  await button(page, 'Leave it').press('Enter');
  await textOf(page.locator('.tally')).toContain('Turn 0');
  await button(page, 'Redo').click();
  await textOf(page.locator('.tally')).toContain('Room 3Turn 2');
});

test('Redo takes back each undo in turn, until a new move is made', async () => {
  const page = await visit(denLink);
  await pressKeys(page, 'i l l');
  for (const step of 'Undo 2, Undo 1, Redo 2, Undo 1, Undo 0, Redo 1, Redo 2, Redo 3, Redo 3, Undo 2'.split(', ')) {
    const [name, turn] = step.split(' ');
    await button(page, name).press('Enter');
    await textOf(page.locator('.tally')).toContain(`Turn ${turn}`);
  }
  await pressKeys(page, 'j');
  expect(await isDisabled(page, 'Redo')).toBe(true);
});

test('a typed restart is taken back by Redo, or after more play by "Last game"', async () => {
  const page = await visit('#cauldron');
  await say(page, 'west, west, take toe, restart');
  await textOf(page.locator('.tally')).toContain('Turn 0');
  await button(page, 'Redo').click();
  await textOf(page.locator('.tally')).toContain('Turn 3');
  await say(page, 'restart, north');
  await button(page, 'Last game').click();
  await textOf(page.locator('.satchel')).toContain('toe carried');
});
