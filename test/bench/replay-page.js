// Times the page of a log of 10,000 entries: node test/bench/replay-page.js, with CHROMIUM set unless it is in /usr/bin.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { createSession, formatLog } from '../../dist/index.js';

const ENTRIES = 10_000;
const folder = mkdtempSync(join(tmpdir(), 'replay-page-'));
const [log, html] = [join(folder, 'a.jsonl'), join(folder, 'a.html')];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });

/** Plays at random, and goes back to the opening whenever the game ends. */
function logOf(game, options) {
  const session = createSession(game, { seed: 1, options });
  for (let seq = 1, random = 1; seq < ENTRIES; seq++) {
    const { legal } = session.player(session.get().toMove ?? 0).get();
    random = (random * 48_271) % 2_147_483_647;
    if (session.state().status === 'playing') session.dispatch(legal[random % legal.length]);
    else session.rewind(0);
  }
  return formatLog(session.log());
}

/** Returns the CPU time of the page's main thread, in ms, to open the page and then to jump to its last entry. */
async function timePage() {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function timeWhenShown(entry) {
    await page.waitForFunction((text) => document.querySelector('output')?.value.startsWith(text), `Entry ${entry} `);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  await page.goto(pathToFileURL(html).href);
  const open = await timeWhenShown(0);
  await page.keyboard.press('End');
  const jump = (await timeWhenShown(ENTRIES - 1)) - open;
  await page.close();
  return { open, jump };
}

const rows = {};
for (const [name, options] of [['minesweeper'], ['crazy-eights', { players: 4 }]]) {
  const file = `examples/${name}.js`;
  writeFileSync(log, logOf((await import(`../../${file}`)).default, options));
  for (const flags of [[], ['--all']]) {
    const start = performance.now();
    execFileSync(process.execPath, ['dist/cli.js', 'replay', log, '--game', file, '--html', html, ...flags]);
    const written = performance.now() - start;
    const runs = [await timePage(), await timePage(), await timePage()];
    const median = (key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[1]);
    rows[[name, ...flags].join(' ')] = {
      MB: Number((statSync(html).size / 1e6).toFixed(1)),
      'write, ms': Math.round(written),
      'open, CPU ms': median('open'),
      'jump to the end, CPU ms': median('jump'),
    };
  }
}
console.table(rows);
await browser.close();
rmSync(folder, { recursive: true });
