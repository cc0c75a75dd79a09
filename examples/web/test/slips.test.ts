import { describe, expect, test } from 'vitest';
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
  setPace,
  site,
  stored,
  textOf,
  visit,
} from './browser';

const emptyCave = `#wumpus?seed=1&width=20&layout=${JSON.stringify({ player: 1, wumpus: 90, pits: [], bats: [] })}`;
const screens = [
  ['a desktop', {}],
  ['a phone', phone],
];

/** Presses one spot twice. By default the pause is too long for a slip, so only the layout can help. */
async function pressTwice(page, name, pause = 600, drift = 0) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const press = (...spot) => (touch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  await press(x + width / 2, y + height / 2);
  await setPace(page, pause);
  await press(x + width / 2 + drift, y + height / 2 + drift);
  await setPace(page, 1000);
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
    for (const line of errand.split(', ').slice(3, -1)) {
      await say(page, line);
      expect(await places()).toEqual(before);
    }
    await pressTwice(page, 'drop all');
    await button(page, 'Play again').waitFor();
  },
);

describe.each(screens)('on %s', (_, settings) => {
  test.each([
    ['a warning', '#wumpus?seed=4&start=quiet', 'Walk east', 'move east'],
    ['a quiet room', emptyCave, 'Walk east', 'move east'],
    ['a shot', '#wumpus?seed=4&start=quiet', 'Shoot east', 'shoot east'],
    ['a room of an adventure', '#cauldron', 'Go west', 'move west'],
  ])('a double tap into %s is one press, and a later tap is another', async (_, link, name, line) => {
    const page = await visit(link, settings);
    const game = link === '#cauldron' ? cauldron : wumpus;
    await pressTwice(page, name, 150);
    expect(await commandsOf(page, game)).toEqual([line]);
    await setPace(page, 150);
    await button(page, name).click();
    expect(await commandsOf(page, game)).toEqual([line, line]);
  });

  test('quick taps at different places all count, and a double tap on Undo is one', async () => {
    const page = await visit('#wumpus?seed=4&start=quiet', settings);
    await setPace(page, 50);
    for (const way of ['east', 'north', 'east']) await button(page, `Walk ${way}`).click();
    await pressTwice(page, 'Undo', 100);
    await textOf(page.locator('.tally')).toContain('Turn 2');
  });

  test('a double tap that closes a notice does not reach the board', async () => {
    const page = await visit(denLink, settings);
    const { x, y, width, height } = await button(page, 'Enter room 2, to the north').boundingBox();
    await page.goto(`${site}#wumpus?width=1000`);
    const close = await button(page, 'Close').boundingBox();
    const shift = `${x + width / 2 - close.x - close.width / 2}px ${y + height / 2 - close.y - close.height / 2}px`;
    await button(page, 'Close').evaluate(
      ({ style }, translate) => Object.assign(style, { translate, zIndex: 9 }) && 0,
      shift,
    );
    await pressTwice(page, 'Close', 100);
    expect([await page.getByRole('alert').count(), await commandsOf(page, wumpus)]).toEqual([0, []]);
  });

  test('a double press starts the hunter, or stops it, once', async () => {
    const page = await visit(emptyCave, { ...settings, before: 'window.setInterval = () => 0' });
    await pressTwice(page, 'Watch the hunter play', 100);
    await pressTwice(page, 'Stop', 100);
    expect(await button(page, 'Watch the hunter play').count()).toBe(1);
  });

  test.each([0, 6, 20])('a double press on a dialog that drifts %i px does not reach the game', async (drift) => {
    const page = await visit(denLink, settings);
    await button(page, 'Help').press('Enter');
    const [done, shoot] = [await button(page, 'Done').boundingBox(), await button(page, 'Shoot south').boundingBox()];
    // The dialog is moved so that the second press lands in the middle of "Shoot south".
    const by = (at, size) => shoot[at] + shoot[size] / 2 - done[at] - done[size] / 2 - drift;
    const shift = `${by('x', 'width')}px ${by('y', 'height')}px`;
    await page.getByRole('dialog').evaluate((dialog, shift) => dialog.style.setProperty('translate', shift), shift);
    await pressTwice(page, 'Done', 100, drift);
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await commandsOf(page, wumpus)).toEqual([]);
  });
});

test('a double tap on a busy page is one press, and not none', async () => {
  const page = await visit(emptyCave, phone);
  const { x, y, width, height } = await button(page, 'Walk east').boundingBox();
  await setPace(page, 100);
  await page.evaluate(() => {
    function stall() {
      for (const end = Date.now() + 300; Date.now() < end; );
    }
    addEventListener('pointerdown', stall, { once: true });
  });
  await Promise.all([1, 2].map(() => page.touchscreen.tap(x + width / 2, y + height / 2)));
  await expect.poll(() => commandsOf(page, wumpus)).toEqual(['move east']);
});

test('a tap on a label reaches its input', async () => {
  const page = await visit('#replay', phone);
  const chooser = page.waitForEvent('filechooser');
  await page.getByText('Open a log or a world').tap();
  expect((await chooser).isMultiple()).toBe(false);
});

test.each([350, 50])('no key is dropped, %i ms after a warning', async (pace) => {
  const page = await visit('#wumpus?seed=4&start=quiet');
  await pressKeys(page, 'l i l l');
  await setPace(page, pace);
  await pressKeys(page, 'ArrowLeft ArrowLeft ArrowDown ArrowLeft');
  expect((await commandsOf(page, wumpus)).slice(4)).toEqual(['move west', 'move west', 'move south', 'move west']);
  expect(await page.locator('.ending').count()).toBe(0);
});

test.each(['l', 'Enter'])('the key %s, held down, is one press', async (key) => {
  const page = await visit(emptyCave);
  await button(page, 'Walk east').focus();
  for (let i = 0; i < 4; i++) await page.keyboard.down(key);
  expect(await commandsOf(page, wumpus)).toEqual(['move east']);
});

test('a long line that is pasted is read whole', async () => {
  const page = await visit('#cauldron');
  await say(page, 'south, take wing');
  await page.keyboard.insertText(`${'look. '.repeat(32)}drop all but the wing`);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await commandsOf(page, cauldron)).length).toBeGreaterThan(33);
  await textOf(page.locator('.satchel')).toContain('wing carried');
});

test('the keys work after the window widens while "More" is open', async () => {
  const page = await visit(emptyCave, { viewport: { width: 400, height: 700 } });
  await button(page, 'More').click();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(() => page.locator(':popover-open').count()).toBe(0);
  await pressKeys(page, 'l');
  expect(await commandsOf(page, wumpus)).toEqual(['move east']);
});

test('a line that is typed just after a new room is played', async () => {
  const page = await visit('#cauldron');
  await button(page, 'Go south').click();
  await setPace(page, 100);
  await say(page, 'take wing');
  expect(await commandsOf(page, cauldron)).toEqual(['move south', 'take wing']);
});

test('a tap that dismisses "More" does nothing else, wherever it lands', async () => {
  const page = await visit(emptyCave, phone);
  await pressKeys(page, 'l');
  const before = await stored(page, wumpus);
  for (const control of [button(page, 'Undo'), button(page, 'Walk west'), page.getByRole('link', { name: 'replay' })]) {
    const { x, y, width, height } = await control.boundingBox();
    await button(page, 'More').tap();
    await button(page, 'Review').waitFor();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await button(page, 'Review').waitFor({ state: 'hidden' });
    expect([await stored(page, wumpus), new URL(page.url()).hash]).toEqual([before, '#wumpus']);
  }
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
  await textOf(page.locator('.satchel')).toContain('toe of frog carried');
});
