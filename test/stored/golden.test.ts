import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { defineGame, eventsOf, formatLog, parseLog, replay, resumeSession, verifyLog } from 'wumpus-cauldron';
import { createAdventure } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import connectFour from '../../examples/connect-four.js';
import liarsDice from '../../examples/liars-dice.js';
import { golden } from '../log/golden';
import { peeking, pipsRules } from './games.js';

const world = (name) => createAdventure(JSON.parse(golden(name)));

test('every golden file is as its release wrote it', () => {
  const names = readdirSync('test/golden').filter((name) => name !== 'SHA256SUMS');
  const sums = names.sort().map((name) => `${createHash('sha256').update(golden(name)).digest('hex')}  ${name}\n`);
  expect(sums.join('')).toBe(golden('SHA256SUMS'));
});

test.each([
  ['v1-meta.jsonl', wumpus, { status: 'playing', turn: 12 }],
  ['v1-liars-dice.jsonl', liarsDice, { status: 'ended', turn: 16 }],
  ['v1-connect-four.jsonl', connectFour, { status: 'ended', turn: 27 }],
  ['v1-peeking.jsonl', defineGame(peeking), { status: 'playing', turn: 2 }],
  ['v2-doors-won.jsonl', world('v2-doors.json'), { status: 'won', turn: 12, room: 1 }],
  ['v2-doors-from-behind.jsonl', world('v2-doors.json'), { status: 'playing', turn: 7, room: 2 }],
  ['v2-doors-unfinished.jsonl', world('v2-doors.json'), { status: 'playing', turn: 2, room: 2 }],
  ['v3-cloak.jsonl', world('v3-cloak.json'), { status: 'won', turn: 5 }],
  ['v3-station.jsonl', world('v3-station.json'), { status: 'won', turn: 31 }],
])('%s opens whole, verifies, replays and resumes', (name, game, end) => {
  const { log, warnings } = parseLog(game, golden(name));
  const verdict = verifyLog(game, log);
  const session = resumeSession(game, log);
  expect(verdict).toMatchObject({ ok: true, state: end });
  expect([replay(game, eventsOf(log)), session.state()]).toEqual([verdict.state, verdict.state]);
  expect([formatLog(session.log()), warnings]).toEqual([golden(name), []]);
});

test('a log that three versions of its rules wrote opens, verifies and resumes', () => {
  const versions = [1, 2, 3].map((version) => defineGame(pipsRules(version)));
  const { log, warnings } = parseLog(versions, golden('v1-pips.jsonl'));
  expect(warnings).toEqual([]);
  expect(verifyLog(versions, log)).toMatchObject({ ok: true, state: { score: 31, turn: 3 } });
  expect(resumeSession(versions, log).state()).toMatchObject({ score: 31, turn: 3 });
});
