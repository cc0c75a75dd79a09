import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, afterEach, expect } from 'vitest';
import { createSession, formatLog, parseLog, respond } from 'wumpus-cauldron';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('no Chromium on PATH: install it, or set CHROMIUM to its program');
  return path;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
});
// The built site, from a folder, as a static host would serve it.
const server = await preview({ base: '/games/', preview: { port: 0 }, logLevel: 'silent' });
const folder = mkdtempSync(join(tmpdir(), 'wumpus-web-'));
const complaints = [];

export const site = server.resolvedUrls.local[0];
export const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

// Every test also checks that the console stayed quiet, and that nothing was asked of another host.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(complaints.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Runs in the page. Its clock moves only when a key or the pointer goes down, and then by `window.pace` ms. */
function fakeClock() {
  let now = 0;
  window.pace = 1000;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now, configurable: true });
  const tick = () => {
    now += window.pace;
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, tick, { capture: true });
}

/** Sets the time between one press and the next, as the page sees it. */
export const setPace = (page, ms) => page.evaluate(`window.pace = ${ms}`);

/** Opens the site in a new profile. `before` runs in each page ahead of the site's own code. */
export async function visit(hash, { before = undefined, from = site, ...settings } = {}) {
  const context = await browser.newContext(settings);
  context.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  context.on('weberror', (error) => complaints.push(String(error.error())));
  context.on('request', (request) => request.url().startsWith(from) || complaints.push(request.url()));
  await context.addInitScript(fakeClock);
  if (before) await context.addInitScript(before);
  return openTab(context, hash, from);
}

export async function openTab(context, hash, from = site) {
  const page = await context.newPage();
  await page.goto(from + hash);
  await page.getByRole('main').waitFor();
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const isDisabled = async (page, name) => (await button(page, name).getAttribute('aria-disabled')) === 'true';
export const textOf = (locator) => expect.poll(() => locator.textContent());
export const stored = (page, game) => page.evaluate((key) => localStorage.getItem(key), `wumpus-cauldron:${game.name}`);
export const commandsOf = async (page, game) =>
  parseLog(game, await stored(page, game)).log.entries.flatMap(({ command }) => (command ? game.format(command) : []));

export async function pressKeys(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Types each line of a list that is joined by commas. */
export async function say(page, lines) {
  for (const line of lines.split(', ')) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
  }
}

/** Opens a file in a new profile. */
export async function open(path, settings = {}) {
  const page = await visit('#replay', settings);
  await page.getByLabel('Open a log').setInputFiles(path);
  return page;
}

export function drop(page, name, content) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );
}

/** Waits until all of an element is in the window, and no box that scrolls has cut any of it off. */
export async function expectInSight(locator) {
  const visiblePart = (element) =>
    new Promise((resolve) => new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element));
  await expect.poll(() => locator.evaluate(visiblePart), { message: String(locator) }).toBeGreaterThan(0.95);
}

export async function expectAccessible(page) {
  // Contrast cannot be judged in the middle of a fade.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Presses a button that downloads, and returns the path of the file. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).press('Enter')]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function terminal(args, input = '') {
  const cli = join(import.meta.dirname, '../../../dist/cli.js');
  return spawnSync(process.execPath, [cli, ...args], { input, cwd: folder, encoding: 'utf8' });
}
export const pathOf = (name) => join(folder, name);

export function logOf(game, lines, options = undefined) {
  const session = createSession(game, { seed: 42, options });
  for (const line of lines) respond(session, line);
  return formatLog(session.log());
}

/**
 *  1  2  3  4     The hunter starts in 6, with a bat in 5,
 *  5  6  7  8     a pit in 11 and the Wumpus in 8.
 *  9 10 11 12
 */
export const den = { width: 4, height: 3, edges: 'walls', layout: { player: 6, wumpus: 8, pits: [11], bats: [5] } };
export const denLink = `#wumpus?seed=42&width=4&height=3&edges=walls&layout=${JSON.stringify(den.layout)}`;
export const cell = (page, room) => page.locator('td').nth(room - 1);

/** The shortest win of the Cauldron. */
export const errand =
  'west, west, take toe, north, take eye, east, east, take leg, south, east, west, take hair, east, north, south, take wing, east, west, drop all';
