import { expect, test } from 'vitest';
import { createSession, explore, formatLog, parseLog, resumeSession, seeded, verifyLog } from '../../src';
import { createAdventure } from '../../src/cauldron';
import { errorOf } from '../error-of';
import { golden } from '../log/golden';
import { changed, lighthouse, opera, worldOf } from './worlds';

test('a world in format 2 opens, and its log verifies and resumes', () => {
  const text = golden('v2-opera.jsonl');
  const { game, log, warnings } = parseLog(createAdventure(JSON.parse(golden('v2-world.json'))), text);
  expect(verifyLog(game, log)).toMatchObject({ ok: true, state: { status: 'won', turn: 34 }, rewinds: 1 });
  expect(resumeSession(game, log).get().view).toMatchObject({ score: 14, maxScore: 14, given: ['pie', 'libretto'] });
  expect([formatLog(log), warnings]).toEqual([text, []]);
});

test('a world in format 3 opens, and its log verifies and resumes', () => {
  const text = golden('v3-lost-property.jsonl');
  const { game, log, warnings } = parseLog(createAdventure(JSON.parse(golden('v3-world.json'))), text);
  expect(verifyLog(game, log)).toMatchObject({ ok: true, state: { status: 'won', turn: 30 }, rewinds: 1 });
  expect(resumeSession(game, log).get().view).toMatchObject({ score: 19, maxScore: 20, points: 9 });
  expect([formatLog(log), warnings]).toEqual([text, []]);
});

const corridor = { rooms: { 1: { east: 2 }, 2: { west: 1 } }, items: { gem: { room: 2 } } };

test.each([2, 3])('in format %i, a log may hold refused commands that the world has no use for', (version) => {
  const game = createAdventure(worldOf({ ...corridor, version }));
  const session = createSession(game, { seed: 1 });
  expect(session.dispatch({ type: 'move', direction: 'up' })).toMatchObject([{ reason: 'no-exit' }]);
  expect(session.dispatch({ type: 'give', item: 'gem' })).toMatchObject([{ reason: 'not-carried' }]);
  if (version === 3) expect(session.dispatch({ type: 'say', word: 'hello' })).toEqual([{ type: 'nothingHappened' }]);
  expect(verifyLog(game, parseLog(game, formatLog(session.log())).log).ok).toBe(true);
});

test.each([2, 3])('in format %i, a search of a world with no actions leaves no command out', (version) => {
  const game = createAdventure(worldOf({ ...corridor, version }));
  expect(explore(game, game.start(seeded(1)).state)).toMatchObject({ complete: true, assumed: [] });
});

test.each([
  ['rulesVersion', lighthouse, (w) => (w.rulesVersion = 2)],
  ['characters', lighthouse, (w) => (w.characters = [])],
  ['rooms.0.exits.up', lighthouse, (w) => (w.rooms[0].exits.up = 2)],
  ['rooms.0.exits.east', lighthouse, (w) => (w.rooms[0].exits.east = { to: 2, needs: 'match' })],
  ['rooms.3.dark', lighthouse, (w) => (w.rooms[3].dark = true)],
  ['items.0.tool', lighthouse, (w) => (w.items[0].tool = true)],
  ['actions', lighthouse, (w) => (w.actions = [])],
  ['flags', opera, (w) => (w.flags = {})],
  ['rooms.0.dark', opera, (w) => (w.rooms[0].dark = { has: ['pie'] })],
  ['rooms.3.exits.north.if', opera, (w) => (w.rooms[3].exits.north.if = {})],
  ['items.0.room', () => worldOf(corridor), (w) => (w.items[0].room = 'carried')],
  ['characters.0.article', opera, (w) => (w.characters[0].article = '')],
])('%s in a format that lacks it says which version it needs', (path, world, change) => {
  expect(errorOf(() => createAdventure(changed(change, world()))).message).toBe(
    `bad world: ${path} needs "version": 3`,
  );
  createAdventure({ ...changed(change, world()), version: 3 });
});

test('a reply or a topic may be named like a newer field', () => {
  const world = changed(
    (w) => (w.rooms[0].scenery = [{ name: 'keeper', description: 'Old.', topics: { dark: 'Very.' } }]),
  );
  expect(createAdventure(world).name).toBe(world.name);
});
