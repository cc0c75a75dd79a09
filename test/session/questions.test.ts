import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createParser, createSession, defineGame, respond } from '../../src';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { typing } from './typing';

// The Wumpus is to the north, in room 2.
const options = { layout: { player: 10, wumpus: 2, pits: [], bats: [] } };
const typed = typing(options);

describe('in the hunt', () => {
  test.each([
    ['shoot / nroth / north', 'shoot north'],
    ['shoot nroth / north', 'shoot north'],
    ['shoot 30 / north', 'shoot north'],
    ['shoot / 30 / xyzzy / 2', 'shoot north'],
    ['shoot / i', 'shoot north'],
    ['shot / north', 'shoot north'],
    ['shoot / nroth / yes', 'shoot north'],
    ['shot nroth / y', 'shoot north'],
    ['shot / yes / 2', 'shoot north'],
    ['shoot / help, north', 'shoot north'],
    ['shot nroth / north', 'shoot north'],
    ['go / I', 'shoot north'],
    ['mvoe / I', 'shoot north'],
    ['shoot / go suoth / south', 'move south'],
    ['shoot / go south', 'move south'],
    ['shoot / look / south', 'look,move south'],
    ['suoth / yes', 'move south'],
    ['suoth / yes, east', 'move south,move east'],
    ['suoth / yes, yes', ''],
    ['suoth / look / yes', 'look'],
    ['south / agian / yes', 'move south,move south'],
    ['yes', ''],
    ['suoth / n', ''],
    ['go suoth / N.', ''],
    ['qiut / n', ''],
    ['suoth / no / yes', ''],
    ['suoth / n / n', 'move north'],
    ['nroth / n', 'move north'],
  ])('%s plays %j', (lines, played) => {
    expect(typed(wumpus, ...lines.split(' / ')).played.join()).toBe(played);
  });

  test('no number of slips turns the answer into a walk, and each says that the question is open', () => {
    const opening = fc.constantFrom('shoot', 'fire', 'shoot nroth', 'shoot 30', 'shoot the wumpus', 'shoot n, e');
    const slip = fc.constantFrom('nroth', 'help', '?', '', '99', 'xyzzy', 'undo', 'redo', 'hlep', 'no', 'n, e', '...');
    const answer = fc.constantFrom('north', 'n', 'i', 'I', 'up', '2', 'room 2', 'North.');
    const holds = (first, slips, last) => {
      expect(typed(wumpus, first, ...slips).text).toContain('Which way?');
      expect(typed(wumpus, first, ...slips, last).played).toEqual(['shoot north']);
    };
    fc.assert(fc.property(opening, fc.array(slip, { maxLength: 4 }), answer, holds), { seed: 1 });
  });

  test('yes accepts a request too', () => {
    expect(typed(wumpus, 'qiut', 'yes').quit).toBe(true);
  });

  test('quitting does not ask again', () => {
    expect(typed(wumpus, 'shoot', 'quit').text).toBe('Goodbye.');
  });
});

const shot = (direction) => ({ type: 'shoot', direction });
const parseThrow = createParser([
  ['throw', 'Throw what?'],
  ['throw rock', 'Throw it which way?'],
  ['throw rock east', shot('east')],
  [['east', 'e', 'go east'], { type: 'move', direction: 'east' }],
  ['look', { type: 'look' }],
]);
const wrapped = (text) => (/^throw/.test(text) ? parseThrow(text) : wumpus.parse(text));
const passingOn = { parse: parseThrow, read: (text) => ({ steps: [parseThrow(text)], memory: text }) };

describe.each([
  ['with no dialogue', { parse: parseThrow, dialogue: undefined }],
  ['with chains', { parse: parseThrow, dialogue: { parse: parseThrow } }],
  ['that is wrapped around the hunt', { parse: wrapped }],
])('the question of a parser %s', (_, rules) => {
  const game = defineGame({ ...wumpus.rules, ...rules });

  test.each([
    ['throw rock / east', 'shoot east'],
    ['throw / rock / east', 'shoot east'],
    ['throw / rock east', 'shoot east'],
    ['throw rock / esat / help / east', 'shoot east'],
    ['throw rock / esat / yes', 'shoot east'],
    ['throw rock esat / east', 'shoot east'],
    ['throw / rokc / yes / east', 'shoot east'],
    ['throw rock / 11', ''],
    ['throw rock / e', 'shoot east'],
    ['throw rock / go east', 'move east'],
    ['throw rock / look / east', 'look,move east'],
    ['throw rock / east / east', 'shoot east,move east'],
  ])('%s plays %j', (lines, played) => {
    expect(typed(game, ...lines.split(' / ')).played.join()).toBe(played);
  });

  test('is said again after a typo', () => {
    expect(typed(game, 'throw rock', 'esat').text).toMatch(/"throw rock east"\?\nThrow it which way\?$/);
  });
});

describe("a dialogue's question", () => {
  const withDialogue = (dialogue) => defineGame({ ...wumpus.rules, parse: parseThrow, dialogue });

  test('is completed for a dialogue that does not look for answers', () => {
    expect(typed(withDialogue(passingOn), 'throw rock', 'xyzzy', 'help', 'east').played).toEqual(['shoot east']);
  });

  test('is not completed twice for one that does', () => {
    function read(text, { memory }) {
      const line = memory ? `${memory} ${text}` : text;
      const parsed = parseThrow(line);
      return { steps: [parsed], memory: parsed.reason === 'incomplete' ? line : undefined };
    }
    expect(typed(withDialogue({ parse: parseThrow, read }), 'throw', 'rock', 'east').played).toEqual(['shoot east']);
  });

  test('stays open after a reading that returns it', () => {
    const read = (text, { question }) => (text === 'think' ? { steps: [{ remark: 'Hm.' }], question } : undefined);
    const game = withDialogue({ parse: parseThrow, read });
    expect(typed(game, 'throw rock', 'think').text).toBe('Hm.\nThrow it which way?');
    expect(typed(game, 'throw rock', 'think', 'east').played).toEqual(['shoot east']);
  });
});

test('a parser that asks about any ending does not trap the player', () => {
  const asking = (text) => ({ ok: false, reason: 'incomplete', message: `${text}, and then?` });
  const parse = (text) => (/^throw/.test(text) ? asking(text) : parseThrow(text));
  const game = defineGame({ ...wumpus.rules, parse, dialogue: undefined });
  expect([typed(game, 'throw', 'look').played, typed(game, 'throw', 'quit').quit]).toEqual([['look'], true]);
});

test("a game's own command `no` is played even after a suggestion", () => {
  const parse = createParser([
    ['no', { type: 'deny' }],
    ['pass', { type: 'pass' }],
  ]);
  const session = createSession(counter({ commands: [{ type: 'deny' }, { type: 'pass' }], parse }), { seed: 1 });
  expect(respond(session, 'pasa').text).toContain('Did you mean "pass"?');
  respond(session, 'no');
  expect(session.entry(1).command).toEqual({ type: 'deny' });
});
