import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { describe, expect, test } from 'vitest';
import { macbeth } from '../src/cauldron';
import { golden, linesOf } from './log/golden';

const world = JSON.parse(golden('v1-world.json'));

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
