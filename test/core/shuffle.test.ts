import { expect, test } from 'vitest';
import { outcomes, scripted, seeded, shuffle } from '../../src';
import { counter } from '../counter';

test('every order comes from exactly one sequence of rolls', () => {
  const game = counter({ decide: (_, __, dice) => [{ type: 'ticked', order: shuffle([...'abcd'], dice).join('') }] });
  const all = [...outcomes(game, game.start(seeded(1)).state, { type: 'tick' })];
  expect(new Set(all.map(({ events }) => events[0].order)).size).toBe(24);
  expect(all.map(({ probability }) => probability)).toEqual(new Array(24).fill(1 / 24));
});

test('the order that rolls give never changes, and the list itself is left alone', () => {
  const items = Object.freeze([...'abcd']);
  expect(shuffle(items, scripted([0, 0, 0])(0))).toEqual(items);
  expect(shuffle(items, scripted([3, 1, 1])(0)).join('')).toBe('dcab');
});

test('a list of one or none needs no roll', () => {
  expect([[], [1]].map((items) => shuffle(items, scripted([])(0)))).toEqual([[], [1]]);
});
