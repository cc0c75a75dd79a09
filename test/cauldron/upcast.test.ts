import { expect, test } from 'vitest';
import { formatLog, parseLog, respond, resumeSession } from '../../src';
import { createAdventure } from '../../src/cauldron';
import { errorOf } from '../error-of';
import { errand } from './errand';
import { changed, lighthouse } from './worlds';

const save = formatLog(errand('take match, east, take oil, score, west', createAdventure(lighthouse())).session.log());
const wick = { id: 'wick', name: 'wick', room: 1, description: 'Dry.' };
const loft = { id: 5, name: 'The Loft', description: 'Dusty.', exits: { down: 2 } };

function resume(change, rulesVersion) {
  const game = createAdventure(changed(change, { ...lighthouse(), version: 2, rulesVersion }));
  return resumeSession(game, parseLog(game, save).log);
}

const changes = [
  ['items are reordered', (w) => w.items.reverse(), 'north, drop all', [5, 6]],
  ['an item is added in a room already seen', (w) => w.items.unshift(wick), 'look, take wick, north, drop all', [6, 7]],
  ['an item is removed', (w) => w.items.pop(), 'north, drop all', [4, 5]],
  ['the goal is moved', (w) => (w.goal = 4), 'west, drop all', [5, 6]],
  [
    'a room is added, with a key for a new lock',
    (w) => {
      w.rooms.unshift(loft);
      w.rooms[2].exits.up = 5;
      w.rooms[1].exits.north = { to: 3, needs: 'key' };
      w.items.push({ id: 'key', name: 'key', room: 5, tool: true, description: 'Iron.' });
    },
    'east, up, take key, down, west, north, drop all',
    [6, 7],
  ],
];

test.each(changes)('a save resumes and can be won after %s', (_, change, lines, [score, maxScore]) => {
  const session = resume(change, 2);
  for (const line of lines.split(', ')) {
    expect(session.get().view).toMatchObject({ status: 'playing', maxScore });
    respond(session, line);
  }
  expect(session.get().events.at(-1)).toEqual({ type: 'won', score, maxScore });
  expect(session.get().view.score).toBe(score);

  const text = formatLog(session.log());
  expect(text.startsWith(save)).toBe(true);
  expect(resumeSession(session.game, parseLog(session.game, text).log).state()).toEqual(session.state());
});

test.each(changes)('an author who keeps the rulesVersion after %s is told to raise it', (_, change) => {
  expect(errorOf(() => resume(change, 1)).message).toMatch(/world seems? to have changed.*rulesVersion/);
});

test('reordering rooms changes no log', () => {
  expect(resume((w) => w.rooms.reverse(), 1).get().view.inventory).toEqual(['match', 'oil']);
});

test('an old entry loses all mention of items that are gone, and of where items were placed', () => {
  const events = [
    { type: 'itemPlaced', item: 'oil', room: 4 },
    { type: 'taken', item: 'rope', room: 1 },
    { type: 'traded', item: 'oil', received: 'rope', room: 1 },
    { type: 'looked', items: ['rope', 'oil'], untouched: ['match', 'rope'] },
  ];
  expect(createAdventure(lighthouse()).rules.upcast({ events }, 1)).toEqual({
    events: [{ type: 'looked', items: ['oil'], untouched: ['match'] }],
  });
});
