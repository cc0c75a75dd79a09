import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passiveVerbs, verbs } from '../../../src/adventure/text/verbs';
import { cauldron } from '../../../src/cauldron';
import { laden, player } from './player';

const from = (words) => fc.constantFrom(...words.split('|'));
const verb = fc.oneof(
  { arbitrary: from('take|drop|put|give|x|go|pick up|throw'), weight: 3 },
  fc.constantFrom(...verbs.keys()),
);
const noun = from("eye|the leg|owlet's wing|hair|all|it|them|witches|cauldron|floor|me|north");
const glue = from('and|,|but|to|in|on|from|with|about|up|down|of|the|then|.|again|undo');
const soup = fc.array(fc.oneof(verb, noun, glue, fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 7 });
const sentence = fc
  .tuple(verb, noun, fc.option(fc.tuple(from('and|but|to|in|on|from'), noun), { nil: [], freq: 2 }))
  .map((parts) => parts.flat());

const shared = player(laden);
const { seq } = shared.session.get();
function fresh() {
  shared.session.rewind(seq);
  return shared;
}

test('any lines get plain answers, and one that is not understood logs only the commands before it', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.oneof(soup, sentence), { maxLength: 8 }), (lines) => {
      const { type } = fresh();
      for (const line of lines.map((words) => words.join(' '))) {
        const { text, understood, did } = type(line);
        expect(text).toMatch(/\S/);
        expect(text).not.toMatch(/[^\n\P{Cc}]|undefined|\[object|\{missing/u);
        if (!understood && !/[.,;]|and|then/.test(line)) expect(did).toBe('');
        seen.add(`${understood} ${did !== ''}`);
      }
    }),
    { numRuns: 100 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['true true', 'true false', 'false false']));
});

test('an unknown word anywhere in a command stops all of it', () => {
  let spoiled = 0;
  fc.assert(
    fc.property(sentence, fc.nat(), (parts, at) => {
      const words = parts.join(' ').split(' ');
      // Beside "and", a direction is a command of its own.
      fc.pre(!/and north|north and/.test(words.join(' ')));
      if (fresh().type(words.join(' ')).did) spoiled++;
      words.splice(at % (words.length + 1), 0, 'flub');
      expect(fresh().type(words.join(' ')).did).toBe('');
      expect(cauldron.parse(words.join(' ')).ok).toBe(false);
    }),
    { numRuns: 200 },
  );
  expect(spoiled).toBeGreaterThan(20);
});

test('where parse gives a command, respond plays no other', () => {
  let parsed = 0;
  fc.assert(
    fc.property(sentence, (parts) => {
      const { ok, command } = cauldron.parse(parts.join(' '));
      if (!ok) return;
      parsed++;
      expect(['', cauldron.format(command)]).toContain(fresh().type(parts.join(' ')).did);
    }),
    { numRuns: 400 },
  );
  expect(parsed).toBeGreaterThan(20);
});

test('the manual lists every verb that an action can answer', () => {
  const listed = /^> [\s\S]*?\.$/m.exec(readFileSync('docs/worlds.md', 'utf8'))[0].match(/\w+/g);
  expect([...listed, ...passiveVerbs].sort()).toEqual([...new Set(verbs.values())].sort());
});
