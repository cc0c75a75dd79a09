import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { describe, expect, test } from 'vitest';
import { eventsOf, formatLog, parseLog, replay, resumeSession, verifyLog } from '../../src';
import { cauldron, createAdventure, macbeth } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { golden, linesOf } from './golden';

const world = JSON.parse(golden('v1-world.json'));

test.each([
  ['v1-wumpus.jsonl', '34b2bea904cac7a0'],
  ['v1-cauldron.jsonl', 'b819f6d8771374ed'],
  ['v1-lighthouse.jsonl', '91fed4fa93d9d964'],
  ['v1-world.json', '8471c7ebfadce070'],
])('%s is as it was released', (name, hash) => {
  expect(createHash('sha256').update(golden(name)).digest('hex').slice(0, 16)).toBe(hash);
});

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

describe('the JSON Schemas in the package', () => {
  const [logSchema, worldSchema] = ['log', 'world'].map((name) =>
    JSON.parse(readFileSync(`dist/${name}.schema.json`, 'utf8')),
  );
  const ajv = new Ajv().addSchema(logSchema, 'log').addSchema(worldSchema, 'world');

  describe.each([
    ['v1-wumpus.jsonl', 'wumpus'],
    ['v1-cauldron.jsonl', 'adventure'],
  ])('%s', (name, kind) => {
    const lines = linesOf(golden(name)).map((line) => JSON.parse(line));

    test('fits, line by line', () => {
      for (const line of lines)
        expect([ajv.validate('log', line), ajv.validate(`log#/$defs/${kind}Line`, line)]).toEqual([true, true]);
    });

    test('has every kind of event', () => {
      const declared = JSON.stringify(logSchema.$defs[`${kind}Event`]).matchAll(/"type":\{"const":"(\w+)"/g);
      const stored = lines.flatMap(({ events = [] }) => events.map(({ type }) => type));
      expect(new Set(stored)).toEqual(new Set(Array.from(declared, ([, type]) => type)));
    });

    test('does not fit with a misshapen entry or event', () => {
      expect(ajv.validate('log', { ...lines[2], seq: -1 })).toBe(false);
      expect(ajv.validate(`log#/$defs/${kind}Line`, { ...lines[2], events: [{ type: 'moved' }] })).toBe(false);
    });
  });

  test('accept worlds, and refuse a misshapen one', () => {
    expect([macbeth, world, { ...world, start: '1' }].map((value) => ajv.validate('world', value))).toEqual([
      true,
      true,
      false,
    ]);
  });
});
