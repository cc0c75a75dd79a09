import { expect, test } from 'vitest';
import {
  defineGame,
  eventsOf,
  extendGame,
  formatLog,
  parseLog,
  replay,
  respond,
  resumeSession,
  timeline,
  verifyLog,
} from '../../src';
import { createAdventure } from '../../src/cauldron';
import { worldOf } from '../adventure/worlds';
import { inProcess } from '../cli/in-process';
import { golden, linesOf } from '../log/golden';

// Release 0.2.0 wrote both files. Under version 1 the player brought the gem home, and went east for the ring. Version 2
// has no ring, but 0.2.0 let them go on: they came back, and won by taking and dropping the gem.
const [saved, writtenByHand] = [golden('v2-played-on.jsonl'), golden('v2-played-on-entries.jsonl')];
const world = (rulesVersion, items) => worldOf({ rulesVersion, rooms: { 1: { east: 2 }, 2: { west: 1 } }, items });
const [gem, ring] = [{ room: 2 }, { room: 2 }];
const [v1, v2, v3] = [world(1, { gem, ring }), world(2, { gem }), world(3, { gem })].map(createAdventure);
const upTo = (seq) =>
  linesOf(saved)
    .slice(0, seq + 2)
    .join('\n');

test.each([
  [6, { room: 2, items: { gem: 1 }, turn: 5, status: 'playing' }],
  [8, { room: 1, items: { gem: 'carried' }, turn: 7, status: 'playing' }],
  [9, { room: 1, items: { gem: 1 }, turn: 8, status: 'won' }],
])('a save that 0.2.0 played on to entry %i opens whole, with the state that it gave', (seq, state) => {
  const { log, warnings } = parseLog(v2, upTo(seq), { salvage: true });
  expect(warnings).toEqual([]);
  expect(replay(v2, eventsOf(log))).toMatchObject(state);
  expect(verifyLog([v1, v2], log)).toMatchObject({ ok: true, state });
  expect(resumeSession(v2, log, { trustOlder: true }).state()).toMatchObject(state);
  expect(timeline(v2, log).at(seq).state).toMatchObject(state);
});

test('it can be played on again, and opens under a house rule and a later version', () => {
  const session = resumeSession(v2, parseLog(v2, upTo(7)).log, { trustOlder: true });
  respond(session, 'take gem. drop gem');
  expect(formatLog(session.log())).toBe(saved);
  for (const game of [defineGame({ ...v2.rules }), extendGame(v2, { name: v2.name })]) {
    expect(resumeSession(game, parseLog(game, saved).log, { trustOlder: true }).state().turn).toBe(8);
  }
  expect(verifyLog([v1, v2, v3], parseLog(v3, saved).log).ok).toBe(true);
});

test('the terminal replays and resumes it', async () => {
  const { run } = inProcess({ 'a.jsonl': upTo(8), 'w.json': JSON.stringify(world(2, { gem })) });
  expect((await run('replay a.jsonl --world w.json')).stdout).not.toContain('You have won');
  expect((await run('play --log a.jsonl --world w.json', 'drop gem')).stdout).toContain('You have won');
});

test.each([5, 9])('entries up to %i that a program wrote out as 0.2.0 had upcast them are accepted', (seq) => {
  const lines = linesOf(writtenByHand).slice(0, seq + 2);
  const [header, ...entries] = lines.map((line) => JSON.parse(line));
  expect(parseLog(v2, lines.join('\n')).log).toEqual(parseLog(v2, upTo(seq)).log);
  expect(verifyLog([v1, v2], { header, entries }).ok).toBe(true);
});

test('damage to it is found where it lies', () => {
  const damaged = saved.replace('"type":"won","score":3', '"type":"won","score":4');
  expect(verifyLog([v1, v2], parseLog(v2, damaged).log)).toMatchObject({ ok: false, seq: 9 });
  expect(parseLog(v2, damaged, { salvage: true }).log.entries).toHaveLength(9);
});

test('no other upcast is tried without its context', () => {
  const game = defineGame({ ...v2.rules, upcast: (...given) => v2.rules.upcast(...given) });
  expect(verifyLog([v1, game], parseLog(game, saved).log)).toMatchObject({ ok: false, seq: 6 });
});
