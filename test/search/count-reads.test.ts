import { expect, test } from 'vitest';
import { countDirectReads, createRecipeWatcher, createStateWatcher } from '../../src/search/count-reads';

const state = Object.freeze({ room: 2, turn: 7, status: 'playing' });

test('a watched state counts the reads of turn alone, and has the same fields', () => {
  const counter = { reads: 0 };
  const copy = createStateWatcher(counter)(state);
  expect([copy.room, counter.reads]).toEqual([2, 0]);
  expect([copy.turn, copy.turn, counter.reads]).toEqual([7, 7, 2]);
  expect([{ ...copy }, counter.reads]).toEqual([state, 3]);
});

test('a state that is watched twice in a row is copied once, and an earlier copy keeps its turn', () => {
  const watch = createStateWatcher({ reads: 0 });
  const first = watch(state);
  expect(watch(state)).toBe(first);
  expect([watch({ ...state, turn: 8 }).turn, first.turn]).toEqual([8, 7]);
});

test('direct reads are added up by weight, and a spread is not one', () => {
  let seen: unknown;
  const total = countDirectReads((hide) => {
    const [first, second] = [hide(state, 10), hide(state, -1)];
    seen = [first.turn, first.turn, second.turn, { ...first }];
  });
  expect([total, seen]).toEqual([19, [7, 7, 7, { room: 2, status: 'playing' }]]);
});

test('the direct reads before an error still count', () => {
  expect(countDirectReads((hide) => hide(state, 1).turn.no.such)).toBe(1);
});

test.each([
  ['reading another field', (draft) => draft.room, 0, 0],
  ['writing another field', (draft) => draft.room++, 0, 0],
  ['reading turn', (draft) => draft.turn, 1, 0],
  ['writing turn', (draft) => Object.assign(draft, { turn: 1 }), 0, 1],
  ['advancing turn', (draft) => draft.turn++, 1, 1],
  ['a spread', (draft) => ({ ...draft }), 1, 1],
])('in a recipe, %s is counted afresh each time', (_, recipe, reads, writes) => {
  const watcher = createRecipeWatcher();
  recipe(watcher.begin({ ...state }));
  recipe(watcher.begin({ ...state }));
  expect([watcher.reads, watcher.writes]).toEqual([reads, writes]);
});

test('a watched recipe reads and changes the real draft', () => {
  const draft = { ...state };
  const proxy = createRecipeWatcher().begin(draft);
  proxy.turn++;
  delete proxy.room;
  expect(draft).toEqual({ turn: 8, status: 'playing' });
  expect([{ ...proxy }, 'turn' in proxy, 'room' in proxy]).toEqual([draft, true, false]);
});
