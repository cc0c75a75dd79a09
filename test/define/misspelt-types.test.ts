import * as v from 'valibot';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { extendGame } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const options = [v.object({ type: v.literal('began') }), v.object({ card: v.number(), type: v.literal('hid') })];
const zodOptions = [z.object({ type: z.literal('began') }), z.object({ type: z.literal('hid'), card: z.number() })];
const refusal = (text) => ({ code: 'invalid-game', message: expect.stringContaining(text) });

test.each([
  ["valibot's variant", v.variant('type', options)],
  ["zod's discriminated union", z.discriminatedUnion('type', zodOptions)],
  ['an object whose type comes last', v.object({ card: v.number(), type: v.picklist(['began', 'hid']) })],
])('a misspelt secret, cheat or command after the end is refused under %s', (_, schema) => {
  const schemas = { event: schema, command: schema };
  for (const key of ['secret', 'cheats', 'afterEnd']) {
    expect(counter({ schemas, commands: [], [key]: ['hid'] }).rules[key]).toEqual(['hid']);
    expect(errorOf(() => counter({ schemas, commands: [], [key]: ['hid', 'hdi'] }))).toMatchObject(
      refusal('not "hdi"'),
    );
  }
});

test.each([wumpus, cauldron, counter()])('and in an extension of $name', (base) => {
  const extend = (secret) => extendGame(base, { name: 'x', schemas: { event: options[1] }, secret });
  expect(extend(['hid']).rules.secret).toContain('hid');
  expect(errorOf(() => extend(['hid', 'hdi']))).toMatchObject(refusal('x needs secret to name events, not "hdi"'));
});

test('a plain union refuses a misspelt secret too, even inside another union or an extension', () => {
  const nested = v.union([v.object({ type: v.literal('other') }), v.union(options)]);
  for (const event of [v.union(options), z.union(zodOptions), nested]) {
    const defined = (type) => counter({ schemas: { event }, secret: [type] });
    const extended = (type) => extendGame(wumpus, { name: 'x', schemas: { event }, secret: [type] });
    const twice = (type) => extendGame(extended('hid'), { name: 'y', secret: [type] });
    for (const make of [defined, extended, twice]) {
      expect(make('hid').rules.secret).toContain('hid');
      expect(errorOf(() => make('hdi'))).toMatchObject(refusal('secret to name events, not "hdi"'));
    }
  }
});

test('a union with an option that takes any type refuses none', () => {
  const event = v.union([...options, v.object({ type: v.string(), note: v.string() })]);
  expect(counter({ schemas: { event }, secret: ['hdi'] }).rules.secret).toEqual(['hdi']);
});

test('a new command with fields may be a cheat, over a base with a command schema', () => {
  const base = counter({ schemas: { event: v.any(), command: v.object({ type: v.literal('tick') }) } });
  const extension = { name: 'x', commands: [{ type: 'peek', at: 1 }], cheats: ['peek'] };
  expect(extendGame(base, extension).rules.cheats).toEqual(['peek']);
});

test.each(['event', 'command', 'options'])('an asynchronous %s schema is refused at once', (name) => {
  const schemas = { event: v.any(), [name]: v.objectAsync({ type: v.string() }) };
  expect(errorOf(() => counter({ schemas }))).toMatchObject(refusal('must be synchronous'));
});
