import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import crazyEights from '../../examples/crazy-eights.js';
import liarsDice from '../../examples/liars-dice.js';
import { createSession, formatLog, timeline } from '../../src';
import { cauldron } from '../../src/cauldron';
import { exampleModule, gameModule, logOf, tally, tallyRules } from '../cli/fixtures';
import { inProcess } from '../cli/in-process';
import { button, desktop, expectToFit, markup, phone, photograph, region, textOf, useBrowser } from './browser';

const visit = useBrowser();

async function open(log, game, flags = '', device = desktop) {
  const { run, cwd } = inProcess({ 'a.jsonl': log, 'game.js': game ?? '' });
  await run(`replay a.jsonl --html a.html ${game ? '--game game.js' : ''} ${flags}`);
  return visit(pathToFileURL(join(cwd, 'a.html')).href, device);
}

const place = (page) => page.getByRole('status');
const current = (page) => page.locator('[aria-current=true]');
const goTo = (page, seq) => page.getByRole('slider').fill(String(seq));

/** The log of a game of `tally` in which 1 was added so many times. */
async function tallyLog(moves) {
  const { run, read } = inProcess({ 'game.js': tally });
  await run('play --game game.js --log a.jsonl --json', '{"type":"add","n":1}\n'.repeat(moves));
  return read('a.jsonl');
}

test.each([desktop, phone])('steps by keys, buttons and the slider, at $viewport.width pixels', async (device) => {
  const log = logOf(connectFour, 1, '4', '4', '5', 'undo', '3');
  const page = await open(log, exampleModule('connect-four'), '', device);
  const board = region(page, 'Board');
  await page.keyboard.press('ArrowLeft');
  await textOf(place(page)).toBe('Entry 0 of 5');
  await page.keyboard.press('ArrowRight');
  await button(page, 'Forward').click();
  await textOf(current(page)).toBe('drop 4\n\nO drops a disc in column 4.');
  await goTo(page, 3);
  await textOf(board).toContain('. . . O . . .\n. . . X X . .\n');
  // The slider now has the focus, and must not take a step of its own too.
  await page.keyboard.press('ArrowRight');
  await textOf(current(page)).toContain('Undone.');
  await textOf(board).toContain('. . . X . . .\n');
  await page.keyboard.press('End');
  await textOf(place(page)).toBe('Entry 5 of 5');
  await expectToFit(page, board.locator('pre'), current(page), page.getByRole('slider'));
  await photograph(page, 'replay');
  await button(page, 'Back').click();
  await textOf(place(page)).toBe('Entry 4 of 5');
});

test('marks the first entry that does not verify', async () => {
  const forged = logOf(connectFour, 1, '1', '2', '3').replace('"player":1,"column":1', '"player":1,"column":6');
  const page = await open(forged, exampleModule('connect-four'));
  await textOf(page.getByRole('alert')).toContain('This log does not verify.');
  await button(page, 'Go to entry 2').click();
  await textOf(current(page)).toMatch(/column 7.*first entry that does not verify.*expected.*"column":1/s);
  await photograph(page, 'replay-fault');
});

test("shows a player their own refusals, and numbers entries as that player's --to does", async () => {
  const { dispatch, log } = createSession(liarsDice, { seed: 1 });
  for (const count of [20, 2, 1, 3]) dispatch({ type: 'bid', count, face: 1 });
  const page = await open(formatLog(log()), exampleModule('liars-dice'), '--player 1');
  await page.keyboard.press('End');
  await textOf(place(page)).toBe('Entry 2 of 2');
  const story = await region(page, 'Story').innerText();
  expect(story.match(/Player . \w+|bid .*|Bid more/g)).toEqual([
    'Player 1 rolls',
    'Player 0 bids',
    'bid 1 1',
    'Bid more',
    'bid 3 1',
    'Player 1 bids',
  ]);
  expect([await region(page, 'Secrets').count(), await page.getByLabel('Seen by').count()]).toEqual([0, 0]);
});

test.each([desktop, phone])("--all switches between the players' eyes, at $viewport.width pixels", async (device) => {
  const session = createSession(crazyEights, { seed: 1, options: { players: 4 } });
  for (let i = 0; i < 6; i++) session.dispatch(session.player(session.get().toMove).get().legal[0]);
  const page = await open(formatLog(session.log()), exampleModule('crazy-eights'), '--all', device);
  await textOf(region(page, 'Secrets')).toMatch(/Seed: 1.*Rolls.*only player 3/s);
  await page.keyboard.press('End');
  for (const player of [undefined, 0, 1, 2, 3]) {
    await page.getByLabel('Seen by').selectOption(player === undefined ? 'An onlooker' : `Player ${player}`);
    await textOf(region(page, 'Board')).toBe(crazyEights.render(session.player(player).get().view));
  }
  expect(await region(page, 'Secrets').locator('mark').allInnerTexts()).toContain('6');
  await expectToFit(page);
  await photograph(page, 'replay-all');
});

test('--all has the right state wherever it jumps to, in a log of 10,000 entries with rewinds', async () => {
  const session = createSession(crazyEights, { seed: 2, options: { players: 4 } });
  for (let seq = 1; seq < 10_000; seq++) {
    const { toMove } = session.get();
    if (toMove === undefined) session.rewind(seq % 7);
    else
      session.dispatch(
        session
          .player(toMove)
          .get()
          .legal.at(seq % 2 ? 0 : -1),
      );
  }
  const page = await open(formatLog(session.log()), exampleModule('crazy-eights'), '--all');
  const { at } = timeline(crazyEights, session.log());
  for (const seq of [9999, 100, 99, 5001, 0, 7777]) {
    await goTo(page, seq);
    await textOf(place(page)).toBe(`Entry ${seq} of 9999`);
    // Long values are laid out as nested lists, so only the cards and numbers are compared.
    const valuesIn = (text) => text.match(/"\w+"(?!:)|(?<!\w)\d+(?![\w:])/g);
    expect(valuesIn(await page.locator('.state').innerText())).toEqual(valuesIn(JSON.stringify(at(seq).state)));
  }
});

test('keeps the end of a long story in sight on a phone', async () => {
  const page = await open(logOf(cauldron, 1, ...Array(60).fill('look'), 'score'), undefined, '', phone);
  await page.keyboard.press('End');
  await textOf(current(page)).toContain('Your score');
  await expectToFit(page, current(page));
});

test("a game's text stays text", async () => {
  const text = JSON.stringify(markup);
  const game = `{ ...${tallyRules}, narrate: () => ${text}, render: () => ${text}, format: () => ${text} }`;
  const log = (await tallyLog(1)).replace('"options":{}', () => `"options":{"note":${text}}`);
  const page = await open(log, gameModule(`export default defineGame(${game});`), '--all');
  await textOf(region(page, 'Secrets')).toContain(text);
  await page.keyboard.press('End');
  await textOf(current(page)).toBe(`${markup}\n\n${markup}`);
  await textOf(region(page, 'Board')).toBe(markup);
  expect([await page.title(), await page.locator('img').count()]).toEqual(['tally: a replay', 0]);
});

test('holds all that came before the game threw', async () => {
  const game = `{ ...${tallyRules}, render: ({ total }) => total < 2 ? '[' + total + ']' : total.x.y }`;
  const page = await open(await tallyLog(3), gameModule(`export default defineGame(${game});`));
  await textOf(page.getByRole('alert')).toContain('The game threw an error');
  await page.keyboard.press('End');
  await textOf(region(page, 'Board')).toBe('[1]');
});
