import { expect, test } from 'vitest';
import { eventsOf, formatLog, parseLog, replay, resumeSession, verifyLog } from '../../src';
import { cauldron, createAdventure } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { v3, versions } from '../migration/purse';
import { golden } from './golden';

const world = JSON.parse(golden('v1-world.json'));

test.each([
  ['v1-wumpus.jsonl', { player: 5, wumpus: 9, arrows: 1, turn: 3 }, 4],
  ['v1-cauldron.jsonl', { room: 1, turn: 23 }, 1],
  ['v1-lighthouse.jsonl', { room: 3, turn: 7 }, 0],
])('%s opens, verifies, replays and resumes', (name, end, rewinds) => {
  const { game, log, warnings } = parseLog([wumpus, cauldron, createAdventure(world)], golden(name));
  const verdict = verifyLog(game, log);
  expect(verdict).toMatchObject({ ok: true, state: { ...end, status: 'won' }, rewinds });
  expect([replay(game, eventsOf(log)), resumeSession(game, log).state()]).toEqual([verdict.state, verdict.state]);
  expect([formatLog(log), warnings]).toEqual([golden(name), []]);
});

test('v1-three-versions.jsonl opens, verifies, replays and resumes', () => {
  const text = golden('v1-three-versions.jsonl');
  const { log } = parseLog(versions, text);
  const state = { turn: 2, status: 'playing', cents: 793 };
  expect([
    verifyLog(versions, log).state,
    replay(v3, eventsOf(log)),
    resumeSession(v3, log, { trustOlder: true }).state(),
  ]).toEqual([state, state, state]);
  expect(formatLog(log)).toBe(text);
});
