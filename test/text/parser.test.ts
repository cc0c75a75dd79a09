import { expect, test } from 'vitest';
import { createParser } from '../../src';
import { errorOf } from '../error-of';

const [open, left] = [{ type: 'open' }, { type: 'left' }];
const parse = createParser([
  ["open the cook's door", open],
  ['open', 'Open what?'],
  ['a', left],
  ['A', open],
  [['retreat', 'café'], left],
]);

test.each(["OPEN  the\tCook's door.", 'open cook’s door!', ' open a cooks door \r'])('%j is forgiven', (text) => {
  expect(parse(text)).toEqual({ ok: true, command: open });
});

test('an article alone is a word, and the first phrase to read that way counts', () => {
  expect(parse('A').command).toEqual(left);
});

test.each(['move ', ''])('in %j with lettered squares, a is a letter and not an article', (verb) => {
  const squares = ['a 1', 'b 1', 'a b', 'b a'].map((square) => [verb + square, { type: 'move', square }]);
  const read = createParser([...squares, ['open door', open]]);
  for (const [text, command] of squares) expect(read(text).command).toEqual(command);
  for (const line of ['1', 'b', 'a b 1', 'b a 1']) expect(read(verb + line).ok, line).toBe(false);
  expect(read('open a door').command).toEqual(open);
});

test('a is a letter beside any other letter', () => {
  expect(['move a c', 'move c'].map((line) => createParser([['move a c', left]])(line).ok)).toEqual([true, false]);
});

test('an accent may be typed apart from its letter', () => {
  expect(parse('cafe\u0301').command).toEqual(left);
});

test.each([
  [' ', 'empty', 'Type a command, or "help" for the list.'],
  ['open', 'incomplete', 'Open what?'],
  ['open sesame', 'unknown-word', 'I don\'t know the word "sesame". Type "help" for the commands.'],
  ['door open', 'unknown-command', 'I can\'t make sense of that. Type "help" for the commands.'],
  ['opne', 'unknown-word', 'I don\'t know the word "opne". Did you mean "open"?'],
])('%j is %s', (text, reason, message) => {
  expect(parse(text)).toEqual({ ok: false, reason, message });
});

test.each([
  ['opn cooks door', "open the cook's door"],
  ['open cooks doors', "open the cook's door"],
  ['open cooks dour', "open the cook's door"],
  ['oepn cooks odor', "open the cook's door"],
  ['rtreet', 'retreat'],
  ['rtreed', undefined],
  ['open cooks dune', undefined],
  ['b', undefined],
  ['ab', undefined],
])('%j suggests %j', (text, suggestion) => {
  expect(parse(text).suggestion).toBe(suggestion);
});

test('only text can be parsed', () => {
  expect(errorOf(() => parse(undefined)).code).toBe('invalid-command');
});

test('changing a parsed command does not change the parser', () => {
  parse('retreat').command.seq = 1;
  expect(parse('retreat').command).toEqual({ type: 'left' });
});
