import { describe, expect, test } from 'vitest';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { button, den, denLink, errand, expectInSight, fileOf, logOf, open, pressKeys, say, visit } from './browser';

/** Checks that the page does not scroll, and that these elements and all the controls are in sight. */
async function expectOnScreen(page, ...selectors) {
  const { width, height } = page.viewportSize();
  const size = await page.locator('html').evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
  expect(size).toEqual([width, height]);
  for (const selector of [...selectors, 'main :is(button, input):visible']) {
    const elements = await page.locator(selector).all();
    expect(elements, selector).not.toEqual([]);
    await Promise.all(elements.map(expectInSight));
  }
}

describe.each([
  [375, 553],
  [390, 664],
  [664, 340],
  [1280, 600],
])('at %i × %i', (width, height) => {
  const settings = { viewport: { width, height }, isMobile: width < 800, reducedMotion: 'reduce' };

  test('the whole cave, the narration and the controls of a hunt are on screen, and so is its ending', async () => {
    const page = await visit('#wumpus?seed=28', settings);
    await expectOnScreen(page, '.cave', '.narration p', '.lamps');
    await pressKeys(page, 'l');
    await expectOnScreen(page, '.cave', '.narration p', '.ending h2');
    const flown = await visit(denLink, settings);
    await pressKeys(flown, 'j');
    await expectOnScreen(flown, '.narration p');
  });

  test('the latest answer and the controls of the Cauldron are on screen, and so is its ending', async () => {
    const page = await visit('#cauldron', settings);
    const lines = errand.split(', ');
    await say(page, lines.slice(0, 2).join(', '));
    await expectOnScreen(page, '.transcript > :last-child :is(.said, h2)');
    await say(page, lines[2]);
    await expectOnScreen(page, '.transcript > :last-child');
    await say(page, lines.slice(3).join(', '));
    await expectOnScreen(page, '.transcript > :last-child .said', '.ending h2');
  });

  test('the verdict, the cave and the controls of the viewer are on screen', async () => {
    const page = await open(fileOf('hunt.jsonl', logOf(wumpus, ['east'], den)), settings);
    await button(page, 'Forward').click();
    await expectOnScreen(page, '.verdict', '.cave', '.tally', '.entry h2');
  });
});

test('on a phone, the map and the rarer tools are one press away', async () => {
  const page = await visit('#cauldron', { viewport: { width: 375, height: 553 }, isMobile: true, hasTouch: true });
  await button(page, 'Map').tap();
  await expectInSight(page.locator('.place.here'));
  await button(page, 'More').tap();
  await button(page, 'Share').tap();
  await expectInSight(button(page, 'Copy'));
  expect(await button(page, 'Review').isVisible()).toBe(false);
});

test('with the map open on a phone, each answer can still be read', async () => {
  const page = await visit('#cauldron', { viewport: { width: 375, height: 553 }, isMobile: true, hasTouch: true });
  await button(page, 'Map').tap();
  await button(page, 'Go south').tap();
  await expectOnScreen(page, '.place.here', '.transcript > :last-child :is(.said, h2)');
});

test('the wall of a large cave is at its edge, and not round the frame that scrolls', async () => {
  const page = await visit('#wumpus?seed=1&width=40&height=40&edges=walls');
  const borderOf = (selector) => page.locator(selector).evaluate((box) => getComputedStyle(box).borderTopStyle);
  expect([await borderOf('.board section'), await borderOf('.cave')]).toEqual(['none', 'solid']);
});
