import { expect, test } from 'vitest';
import { parseLog, seeded, verifyLog } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { button, errand, pressKeys, say, site, stored, textOf, visit } from './browser';

const press = (page, name) => button(page, name).press('Enter');
const isOver = async (page) => (await page.locator('.ending').count()) > 0;
const isAsking = async (page) => (await button(page, 'Leave it').count()) > 0;
const frame = (page) => page.evaluate(() => new Promise((end) => requestAnimationFrame(() => setTimeout(end))));

async function finishHunt(page) {
  while (!(await isOver(page))) await pressKeys(page, 'Shift+I');
}

const common = {
  undo: (page) => press(page, 'Undo'),
  lastGame: (page) => press(page, 'Last game'),
  link: (page, game, step) => page.goto(`${site}#${game.name}?seed=${step}`),
  again: async (page) => (await isOver(page)) && page.locator('.ending button').press('Enter'),
  reload: (page) => page.reload().then(() => page.getByRole('main').waitFor()),
  async playOn(page) {
    await press(page, 'Review');
    await press(page, 'Play on from here');
    await button(page, 'Undo').waitFor();
  },
};

const actions = {
  wumpus: {
    ...common,
    move: (page) => pressKeys(page, 'l'),
    finish: finishHunt,
    async start(page) {
      await press(page, 'New hunt');
      await press(page, 'Climb down');
      await button(page, 'Climb down').waitFor({ state: 'detached' });
    },
  },
  cauldron: {
    ...common,
    move: (page) => say(page, 'west. east'),
    finish: (page) => say(page, `restart, ${errand.replaceAll(',', '.')}`),
    start: (page) => press(page, 'Start again'),
    restart: (page) => say(page, 'restart'),
  },
};

/** The game in play and the last game, as their logs. */
async function gamesOf(page, game) {
  return [await stored(page, game), JSON.parse(await stored(page, { name: `previous:${game.name}` })) ?? ''];
}

function isUnfinished(game, text) {
  const log = text && parseLog(game, text).log;
  return log && log.entries.length > 1 && verifyLog(game, log).state.status === 'playing';
}

test.each([wumpus, cauldron])(
  'whatever is done, no unfinished game of $name is lost without a question',
  async (game) => {
    // The seeds of new games are made the same on every run.
    const before = () => {
      crypto.getRandomValues = (words) => words.fill(++window.name);
    };
    const page = await visit(`#${game.name}`, { before });
    const dice = seeded(game.name)(0);
    const names = [...Object.keys(actions[game.name]), 'move', 'finish', 'again', 'lastGame'];
    const trail = [];
    const reached = new Set();

    for (let step = 0; step < 120; step++) {
      const name = names[dice(names.length)];
      const [present, last] = await gamesOf(page, game);
      trail.push(name);
      await actions[game.name][name](page, game, step);
      await frame(page);
      let agreed = '';
      if (await isAsking(page)) {
        const answer = dice(4) ? 'Leave it' : 'Keep my game';
        if (answer === 'Leave it') agreed = await page.getByRole('dialog').textContent();
        trail.push(answer);
        await press(page, answer);
        await page.locator('dialog').waitFor({ state: 'detached' });
      }

      const after = await gamesOf(page, game);
      const isKept = (text) => after.some((log) => log.startsWith(text));
      const erasesLast = agreed.includes('that it holds now is erased');
      if (isUnfinished(game, present) || agreed.includes('brings yours back'))
        expect(isKept(present), `${trail}`).toBe(true);
      if (isUnfinished(game, last) && !erasesLast) expect(isKept(last), `${trail}`).toBe(true);
      if (name === 'lastGame' && last) expect(after, `${trail}`).toEqual([last, present]);
      if (erasesLast) reached.add('a question');
      if (isUnfinished(game, last) && !after[0].startsWith(present)) reached.add(name);
    }
    expect([...reached]).toEqual(expect.arrayContaining(['a question', 'again', 'lastGame', 'link', 'start']));
  },
);

test('though storage fails at random, and saves are damaged, no stored game is lost without a warning', async () => {
  const before = () => {
    crypto.getRandomValues = (words) => words.fill(++window.name);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (window.failures?.shift()) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  };
  const page = await visit('#wumpus', { before });
  const dice = seeded('failing storage')(0);
  const damage = async (page) => {
    await page.evaluate(() => {
      window.failures = [];
      localStorage.setItem('wumpus-cauldron:wumpus', `${localStorage['wumpus-cauldron:wumpus']}damage\n`);
    });
    await common.reload(page);
  };
  const moves = { ...actions.wumpus, damage };
  const names = ['move', 'move', 'move', 'start', 'link', 'lastGame', 'lastGame', 'again', 'reload', 'damage'];
  const allOf = async () => [
    ...(await gamesOf(page, wumpus)),
    ...(JSON.parse(await stored(page, { name: 'aside:wumpus' })) ?? []),
  ];
  const isWanted = (text) => text?.endsWith('damage\n') || isUnfinished(wumpus, text);
  const trail = [];
  const [reached, givenUp] = [new Set(), new Set()];

  for (let step = 0; step < 150; step++) {
    const name = names[dice(names.length)];
    const [present, last, ...aside] = await allOf();
    const failures = Array.from({ length: 6 }, () => dice(3) === 0);
    trail.push(`${name} ${failures.map(Number).join('')}`);
    await page.evaluate((failures) => Object.assign(window, { failures }) && 0, failures);
    await moves[name](page, wumpus, step);
    let agreed = '';
    for (await frame(page); await isAsking(page); await frame(page)) {
      if (agreed) reached.add('a second question');
      agreed = await page.getByRole('dialog').textContent();
      await press(page, 'Leave it');
      await frame(page);
    }

    const after = await allOf();
    // A game that the player agreed to erase may stay in storage until a later write succeeds.
    if (agreed.includes('yours is erased')) givenUp.add(present);
    if (agreed.includes('holds now is erased')) givenUp.add(last);
    for (const text of [present, last, ...aside].filter((text) => isWanted(text) && !givenUp.has(text))) {
      expect(
        after.some((log) => log?.startsWith(text)),
        `${trail}`,
      ).toBe(true);
    }
    if (agreed.includes('storage is full')) reached.add('a warning');
    if (name === 'lastGame' && isWanted(last)) {
      reached.add(after[0] === last ? 'a swap' : after[1] === last ? 'a refused swap' : 'half a swap');
      if (present.endsWith('damage\n')) reached.add('a damaged save');
    }
  }
  expect([...reached].sort()).toEqual([
    'a damaged save',
    'a refused swap',
    'a second question',
    'a swap',
    'a warning',
    'half a swap',
  ]);
});

test('a game that was left for a link is still there after that game ends, and another begins', async () => {
  const page = await visit('#wumpus?seed=4&start=quiet');
  await pressKeys(page, 'l');
  const mine = await stored(page, wumpus);
  await page.goto(`${site}#wumpus?seed=28`);
  await press(page, 'Leave it');
  await textOf(page.locator('.tally')).toContain('Turn 0');
  await finishHunt(page);
  await press(page, 'Hunt again');
  await press(page, 'Last game');
  expect(await stored(page, wumpus)).toBe(mine);
});
