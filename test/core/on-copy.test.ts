import fc from 'fast-check';
import { Immer, isDraft } from 'immer';
import { expect, test } from 'vitest';
import { counter } from '../counter';

const immer = new Immer({ autoFreeze: false });
const apply = (recipe, before) =>
  counter({ state: { initial: () => ({}), evolve: (state) => void recipe(state) } }).evolve(before, { type: 'ticked' });

/** Every object and array in a value, in a fixed order. */
const partsOf = (value) => (Object(value) === value ? [value, ...Object.values(value).flatMap(partsOf)] : []);

function table() {
  const hand = [{ wear: 0 }, { wear: 0 }, { wear: 1 }];
  return {
    hand,
    pile: [{ wear: 0 }],
    held: hand[1],
    seats: { a: { marks: [], spare: 1 }, b: { marks: [1] } },
    count: 0,
  };
}

// No edit undoes another, since immer takes a part that was changed back for a new one.
const edits = {
  count: (state) => state.count++,
  wear: (state) => state.hand[0] && state.hand[0].wear++,
  wearHeld: (state) => state.held.wear++,
  discard: (state) => state.pile.push(...state.hand.splice(0, 1)),
  hold: (state) => (state.held = state.pile.at(-1)),
  refill: (state) => (state.hand = [...state.hand, { wear: 0 }]),
  wrap: (state) => (state.box = { inner: [state.seats.b] }),
  mark: (state) => state.seats.a.marks.push(2),
  renew: (state) => (state.seats.b = { marks: [1] }),
  drop: (state) => delete state.seats.a.spare,
  look: (state) => state.hand.map((card) => card.wear),
};

test('a small state comes out as it would from immer, and shares the same parts', () => {
  const reached = new Set();
  const property = fc.property(fc.array(fc.constantFrom(...Object.keys(edits)), { maxLength: 6 }), (names) => {
    const before = table();
    const recipe = (state) => void names.map((name) => edits[name](state));
    const [actual, expected] = [apply(recipe, before), immer.produce(before, recipe)];
    const identities = (after) => partsOf(after).map((part) => [...partsOf(before), ...partsOf(after)].indexOf(part));
    expect([JSON.stringify(actual), identities(actual), before]).toEqual([
      JSON.stringify(expected),
      identities(expected),
      table(),
    ]);
    reached.add(actual === before ? 'same' : actual.pile.includes(before.hand[0]) ? 'moved' : 'changed');
  });
  fc.assert(property, { numRuns: 500, seed: 1 });
  expect(reached.size).toBe(3);
});

test('equal cards keep their own identity when they move', () => {
  const after = apply((state) => state.hand.shift(), table());
  expect(after.hand.indexOf(after.held)).toBe(0);
});

test('size alone chooses between a copy and immer', () => {
  const cards = (count) => ({ cards: Array.from({ length: count }, (_, rank) => ({ rank, suit: 0 })) });
  const drafted = [];
  const game = counter({ state: { initial: () => ({}), evolve: (state) => void drafted.push(isDraft(state)) } });
  for (const state of [cards(52), cards(361), cards(2), { list: new Array(2000).fill(0) }]) {
    expect(game.evolve(state, { type: 'ticked' })).toBe(state);
  }
  expect(drafted).toEqual([false, true, false, true]);
});

test('a field named __proto__ stays a field, in a state and in an event', () => {
  const text = '{"__proto__":{"n":1}}';
  const game = counter({ state: { initial: () => ({}), evolve: (state, { names }) => void state.all.push(names) } });
  const after = game.evolve({ all: [JSON.parse(text)] }, { type: 'ticked', names: JSON.parse(text) });
  expect(JSON.stringify(after.all)).toBe(`[${text},${text}]`);
});

test('a part that is not plain data is left as it is', () => {
  const at = new Date(0);
  expect(apply(edits.count, { at, count: 0 }).at).toBe(at);
});

test('a recipe may keep a frozen constant, and may change a frozen state', () => {
  const rules = Object.freeze({ limits: Object.freeze([1]) });
  const before = Object.freeze({ list: Object.freeze([1]) });
  const after = apply((state) => Object.assign(state, { rules }).list.push(2), before);
  expect([after.rules === rules, after.list, before.list]).toEqual([true, [1, 2], [1]]);
});

test('a hole in a list stays a hole, as it does under immer', () => {
  const count = (state) => state.slots.map(() => state.count++);
  const after = apply(count, { slots: new Array(4).fill(1, 3), count: 0 });
  expect(after.count).toBe(1);
});

test('a recipe that assigns to __proto__ is refused, and does not mix those fields into the state', () => {
  const name = '__proto__';
  const join = (state) => Object.assign(state.players, { [name]: { cards: [1] } });
  expect(() => apply(join, { players: {} })).toThrow('evolve assigned to "__proto__"');
});
