import { describe, expect, test } from 'vitest';
import { scripted } from '../../src';
import { cauldron } from '../../src/cauldron';
import { explore } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { cauldronKey, everyLayout, huntKey, huntKeyWithFootprints } from './spaces.js';

const opening = (game, options) => game.start(scripted([]), options).state;
const cave = { width: 3, height: 3, arrows: 2, layout: { player: 1, wumpus: 5, pits: [9], bats: [3, 7] } };

describe('the proofs', () => {
  const allLayouts = (pits, bats) => everyLayout(pits, bats).map((layout) => opening(wumpus, { ...cave, layout }));

  test.each([
    ['cauldronKey', cauldron, opening(cauldron), cauldronKey, { turn: 0 }],
    ['huntKey', wumpus, opening(wumpus, cave), huntKey, { turn: 0, footprints: 0 }],
    ['huntKeyWithFootprints', wumpus, opening(wumpus, cave), huntKeyWithFootprints, { turn: 0 }],
  ])('%s tells apart just the states that it claims to', (_, game, start, key, ignored) => {
    const [keys, states, pairs] = [new Set(), new Set(), new Set()];
    const noting = (state) => {
      const [short, full] = [key(state), JSON.stringify({ ...state, ...ignored })];
      keys.add(short);
      states.add(full);
      pairs.add(`${short} ${full}`);
      return full;
    };
    explore(game, start, { key: noting, maxStates: 4000 });
    expect(pairs.size).toBeGreaterThan(2000);
    expect([keys.size, states.size]).toEqual([pairs.size, pairs.size]);
  });

  test('a key refuses a state that it cannot hold', () => {
    const state = opening(cauldron);
    for (const change of [{ lamp: 'lit' }, { room: 11 }, { visited: [1, 1] }, { visited: [2, 1] }, { goal: 2 }]) {
      expect(() => cauldronKey({ ...state, ...change })).toThrow(/the key/);
    }
  });

  test('they start from every layout: a room for the player, and any other for each hazard', () => {
    expect(new Set(allLayouts(1, 2).map(huntKey)).size).toBe(9 * 8 * 8 * (8 * 7));
  });
});
