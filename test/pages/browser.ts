import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

export const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1200, height: 720 } };

/** Text that would run, or end the page's data, if it were taken for HTML. */
export const markup = '</script><!--<script><img src=x onerror="document.title=1"> &amp; $& $` <b>bold</b>';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('no Chromium on PATH: install it, or set CHROMIUM to its program');
  return path;
}

/**
 * Starts Chromium for one file of tests, and returns a function that opens an address in a new profile. Each test also
 * checks that no page threw or broke its content policy, and that nothing was asked of any other place.
 */
export function useBrowser() {
  const complaints = [];
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  }, 60_000);
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(complaints.splice(0)).toEqual([]);
  }, 60_000);
  afterAll(() => browser.close(), 60_000);

  return async (url, device = desktop) => {
    const home = url.startsWith('file:') ? url : `${new URL(url).origin}/`;
    const context = await browser.newContext(device);
    context.on('console', (message) => /Security Policy/.test(message.text()) && complaints.push(message.text()));
    context.on('weberror', (error) => complaints.push(String(error.error())));
    context.on('request', (request) => request.url().startsWith(home) || complaints.push(request.url()));
    const page = await context.newPage();
    await page.goto(url);
    await page.getByRole('main').waitFor();
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name });
export const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 30_000 });

/** Checks that nothing is wider than the device, and that these parts are wholly in sight. */
export async function expectToFit(page, ...parts) {
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize().width);
  for (const part of parts) {
    const seen = await part.evaluate(
      (element) =>
        new Promise((resolve) => new IntersectionObserver(([e]) => resolve(e.intersectionRatio)).observe(element)),
    );
    expect(seen, String(part)).toBeGreaterThan(0.99);
  }
}

/** Saves a screenshot for a person to look at, if SCREENSHOTS names a folder. */
export async function photograph(page, name) {
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${page.viewportSize().width}.png`) });
}
