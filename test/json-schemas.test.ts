import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { describe, expect, test } from 'vitest';
import { cauldron, macbeth } from '../src/cauldron';
import { checkHeader, entryFault } from '../src/log/schemas';
import { wumpus } from '../src/wumpus';
import { golden, linesOf } from './log/golden';

const world = JSON.parse(golden('v1-world.json'));
const valuesOf = (name) => linesOf(golden(name)).map((line) => JSON.parse(line));

const oddValues = [
  undefined,
  null,
  true,
  false,
  -1,
  0,
  1,
  2,
  1.5,
  2 ** 53,
  '',
  'north',
  '🦇'.repeat(60),
  [],
  [1],
  [{}],
  {},
];

/** Returns an object with each of its fields, and some that it lacks, set to each odd value. */
const variantsOf = (value) =>
  [...Object.keys(value), 'rulesVersion', 'rolls', 'undo', 'cheats', 'extra'].flatMap((key) =>
    oddValues.map((odd) => JSON.parse(JSON.stringify({ ...value, [key]: odd }))),
  );

describe('the JSON Schemas in the package', () => {
  const [logSchema, worldSchema] = ['log', 'world'].map((name) =>
    JSON.parse(readFileSync(`dist/${name}.schema.json`, 'utf8')),
  );
  const ajv = new Ajv().addSchema(logSchema, 'log').addSchema(worldSchema, 'world');

  function expectAgreement(values, schema, isRead) {
    expect(values.filter((value) => ajv.validate(schema, value) !== isRead(value))).toEqual([]);
    expect(new Set(values.map(isRead)).size).toBe(2);
  }

  test('take a header exactly when the code does, with `options: []` and names with emoji', () => {
    const isHeader = (value) => {
      try {
        return checkHeader(value) === value;
      } catch {
        return false;
      }
    };
    const [header] = valuesOf('v1-wumpus.jsonl');
    expectAgreement(variantsOf(header), 'log', isHeader);
    expect(isHeader({ ...header, game: '🦇', options: [] })).toBe(true);
  });

  test('take an entry exactly when the code does, if it is in its place', () => {
    const entries = valuesOf('v1-three-versions.jsonl').slice(1).flatMap(variantsOf);
    const inPlace = entries.filter(({ seq, rewind }) => Number.isSafeInteger(seq) && seq >= 0 && !(rewind >= seq));
    expectAgreement(inPlace, 'log', (entry) => entryFault(entry, entry.seq) === undefined);
  });

  describe.each([
    ['wumpus', ['v1-wumpus.jsonl'], wumpus],
    ['adventure', ['v1-cauldron.jsonl', 'v2-opera.jsonl', 'v3-lost-property.jsonl'], cauldron],
  ])('a log of the kind %s', (kind, names, game) => {
    const lines = names.flatMap(valuesOf);

    test('has events that fit exactly when the game reads them', () => {
      const events = [...lines.flatMap(({ events = [] }) => events), { type: 'refused', reason: 'game-over' }];
      const kinds = new Map(events.map((event) => [event.type + event.reason, event]));
      expectAgreement([...kinds.values()].flatMap(variantsOf), `log#/$defs/${kind}Event`, game.isEvent);
    });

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
