import Ajv from 'ajv/dist/2020';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession, type Game, GameError, respond } from '../../src';
import { readShape } from '../../src/adventure/world-schema';
import { createAdventure, macbeth } from '../../src/cauldron';
import { jsonSchemas } from '../../src/json-schemas';
import { changed, example, lighthouse, opera } from './worlds';

const fitsSchema = new Ajv().compile(jsonSchemas()['world.schema.json']);
const verdicts = (world) => ({ code: typeof readShape(world) !== 'string', schema: fitsSchema(world) });

test.each([
  ['the Cauldron', true, macbeth],
  ['the opera', true, opera()],
  ['Cloak of Darkness', true, example('cloak-of-darkness')],
  ['Lost Property', true, example('lost-property')],
  [
    '101 flags',
    false,
    { ...example('lost-property'), flags: Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`f${i}`, 0])) },
  ],
  ['exits: []', true, changed((w) => (w.rooms[3].exits = []))],
  ['exits: [] in format 2', true, changed((w) => (w.rooms[7].exits = []), opera())],
  ['exits: [1]', false, changed((w) => (w.rooms[3].exits = [1]))],
  ['a name of 100 emoji', true, { ...lighthouse(), name: '🦉'.repeat(100) }],
  ['a name of 101 emoji', false, { ...lighthouse(), name: '🦉'.repeat(101) }],
  ['replies in a list', false, { ...opera(), replies: ['No.'] }],
])('the reader and the JSON Schema agree on %s', (_, fits, world) => {
  expect(verdicts(world)).toEqual({ code: fits, schema: fits });
});

function pathsIn(value, path = []) {
  return Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, part]) => [
    [...path, key],
    ...pathsIn(part, [...path, key]),
  ]);
}

/** A world with one field removed or replaced. */
function damagedWorlds(world) {
  const plausible = fc.constantFrom(
    undefined,
    1,
    2,
    8,
    99,
    -1,
    1.5,
    true,
    null,
    '',
    'key',
    'swan',
    'constructor',
    'carried',
    '*',
    { has: ['key'] },
    [],
    {},
    { to: 8, needs: 'pie' },
  );
  const value = fc.oneof(
    { arbitrary: plausible, weight: 4 },
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
  );
  return fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(world))), value).map(([path, part]) => {
    const copy = structuredClone(world);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = part;
    return { path, world: JSON.parse(JSON.stringify(copy)) };
  });
}

// Most of the opera's scenery is left out, so that the rules' fields come up often.
const bareOpera = changed((w) => w.rooms.slice(1).map((room) => delete room.scenery), opera());
bareOpera.rooms[0].scenery.length = 1;

test.each([bareOpera, example('cloak-of-darkness')])(
  'a damaged $name is refused by the name of the field, as the JSON Schema refuses it, or else it can be played',
  (sound) => {
    const seen = new Set();
    const isSafe = fc.property(damagedWorlds(sound), ({ path, world }) => {
      const { code, schema } = verdicts(world);
      expect(schema).toBe(code);
      if (!code && world.version === sound.version) expect(readShape(world)).toContain(path.join('.'));
      let game: Game;
      try {
        game = createAdventure(world);
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        expect(['invalid-world', 'newer-format']).toContain(error.code);
        seen.add(code ? 'inconsistent' : 'misshapen');
        return;
      }
      const session = createSession(game, { seed: 1 });
      for (const line of 'south,take all,north,east,east,talk to doorman,give pie,west,down,look,hint,map,up,up,west'.split(
        ',',
      )) {
        expect(respond(session, line).text).not.toMatch(/undefined|\[object/);
      }
      for (const command of game.commands) session.dispatch(command).map(game.narrate);
      seen.add('played');
    });
    fc.assert(isSafe, { numRuns: Number(process.env.WORLDS ?? 200) });
    expect(seen).toEqual(new Set(['misshapen', 'inconsistent', 'played']));
  },
  0,
);
