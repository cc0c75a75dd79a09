import { describe, expect, test } from 'vitest';
import { scripted, seeded } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { hunt } from './hunt';

const start = (options) => wumpus.start(seeded(1), options).state;

function deal(options, rolls) {
  const sides = [];
  const dice = scripted(rolls)(0);
  return { ...wumpus.start(() => (count) => sides.push(count) && dice(count), options).state, sides };
}

describe('the cave', () => {
  test('is 8 × 8 and wraps, with 4 pits, 4 bats and 4 arrows', () => {
    expect(start()).toMatchObject({
      cave: { width: 8, height: 8, edges: 'wrap' },
      arrows: 4,
      turn: 0,
      status: 'playing',
    });
    expect([start().pits.length, start().bats.length]).toEqual([4, 4]);
  });

  test.each([
    [3, 3, 1],
    [3, 7, 1],
    [4, 6, 2],
    [10, 10, 6],
    [100, 100, 625],
  ])('of %i × %i has %i of each hazard: one for 16 rooms, rounded, and at least 1', (width, height, count) => {
    const { pits, bats } = start({ width, height });
    expect([pits.length, bats.length]).toEqual([count, count]);
  });

  test('may have no hazards, or one fewer than half its rooms', () => {
    expect(start({ pits: 0, bats: 0 })).toMatchObject({ pits: [], bats: [] });
    expect(start({ pits: 30, bats: 1 }).pits).toHaveLength(30);
    expect(start({ width: 100, height: 100, pits: 4999, bats: 0, arrows: 100 }).pits).toHaveLength(4999);
  });
});

describe('the deal', () => {
  test('draws pits, bats, the Wumpus and the player, each by an index into the ascending candidates', () => {
    expect(deal({ pits: 2, bats: 2 }, [0, 0, 61, 0, 0, 0])).toMatchObject({
      pits: [1, 2],
      bats: [64, 3],
      wumpus: 4,
      player: 5,
      sides: [64, 63, 62, 61, 60, 59],
    });
  });

  test('gives the Wumpus only a room with a free neighbour', () => {
    // Rooms 2 and 4 shut in room 1.
    const dealt = deal({ width: 3, height: 3, edges: 'walls', pits: 1, bats: 1 }, [1, 2, 0, 0]);
    expect(dealt).toMatchObject({ pits: [2], bats: [4], wumpus: 3, player: 5, sides: [9, 8, 6, 5] });
  });

  test('starts the player only where free rooms lead to the Wumpus', () => {
    // Pits in 2, 5 and 8 split the cave down the middle.
    const options = { width: 3, height: 3, pits: 3, bats: 0 };
    expect(deal({ ...options, edges: 'walls' }, [1, 3, 5, 1, 1])).toMatchObject({
      wumpus: 3,
      player: 9,
      sides: [9, 8, 7, 6, 2],
    });
    expect(deal({ ...options, edges: 'wrap' }, [1, 3, 5, 1, 0])).toMatchObject({
      wumpus: 3,
      player: 1,
      sides: [9, 8, 7, 6, 5],
    });
  });
});

describe('a quiet start', () => {
  const isQuiet = ({ draft, flutter, stench }) => !draft && !flutter && !stench;

  test('is one roll among the rooms where nothing can be sensed', () => {
    // With a pit in 1, a bat in 2 and the Wumpus in 3, only 7, 8 and 9 are beside nothing.
    const options = { width: 3, height: 3, edges: 'walls', start: 'quiet' };
    expect(deal(options, [0, 0, 0, 1])).toMatchObject({ wumpus: 3, player: 8, sides: [9, 8, 7, 3] });
  });

  test('falls back to any room if none is quiet', () => {
    expect(deal({ width: 3, height: 3, start: 'quiet' }, [0, 0, 0, 1])).toEqual(
      deal({ width: 3, height: 3 }, [0, 0, 0, 1]),
    );
  });

  test('moves only the player, and "anywhere" is the default', () => {
    let warned = 0;
    for (let seed = 0; seed < 200; seed++) {
      const [usual, anywhere, quiet] = [{}, { start: 'anywhere' }, { start: 'quiet' }].map((options) =>
        wumpus.start(seeded(seed), options),
      );
      const { wumpus: lair, pits, bats } = usual.state;
      expect(anywhere.events).toEqual(usual.events);
      expect(quiet.state).toMatchObject({ wumpus: lair, pits, bats });
      expect(isQuiet(quiet.events.at(-1))).toBe(true);
      if (!isQuiet(usual.events.at(-1))) warned++;
    }
    expect(warned).toBeGreaterThan(70);
  });
});

test('a layout skips the deal, and one room may hold a pit, a bat and the Wumpus', () => {
  expect(hunt({ player: 64, wumpus: 1, pits: [1], bats: [1] }).state).toMatchObject({
    player: 64,
    wumpus: 1,
    pits: [1],
    bats: [1],
  });
});

const layout = (changes) => ({ layout: { player: 1, wumpus: 2, pits: [], bats: [], ...changes } });

test.each([
  [null, 'they must be an object, not null'],
  [{ start: 'loud' }, 'start: must be "anywhere" or "quiet", not "loud"'],
  [{ ...layout(), start: 'quiet' }, 'layout places the player, so leave out start'],
  [{ width: 2 }, 'width: must be a whole number from 3 to 100, not 2'],
  [{ height: 101 }, 'height: must be a whole number from 3 to 100, not 101'],
  [{ width: '8' }, 'width: must be a whole number from 3 to 100, not "8"'],
  [{ pits: 1.5 }, 'pits: must be a whole number from 0 to 4999, not 1.5'],
  [{ bats: -1 }, 'bats: must be a whole number from 0 to 4999, not -1'],
  [{ arrows: 0 }, 'arrows: must be a whole number from 1 to 100, not 0'],
  [{ edges: 'round' }, 'edges: must be "wrap" or "walls", not "round"'],
  [{ widht: 8 }, 'widht: is not one of width, height, edges, pits, bats, arrows, start, layout'],
  [{ pits: 28 }, 'pits (28) and bats (4) must add up to 31 at most in the 8 × 8 cave'],
  [{ width: 3, height: 3, bats: 3 }, 'pits (1) and bats (3) must add up to 3 at most in the 3 × 3 cave'],
  [{ layout: 5 }, 'layout: must be an object of player, wumpus, pits, bats'],
  [{ layout: { player: 1 } }, 'layout.wumpus: is missing'],
  [layout({ pits: 3 }), 'layout.pits: must be an array of rooms, not 3'],
  [layout({ wumpus: 1 }), 'layout.wumpus: the player must be alone in room 1'],
  [layout({ pits: [1] }), 'layout.pits: the player must be alone in room 1'],
  [layout({ bats: [1] }), 'layout.bats: the player must be alone in room 1'],
  [layout({ pits: [3, 3] }), 'layout.pits: two pits share room 3'],
  [layout({ bats: [3, 4, 3] }), 'layout.bats: two bats share room 3'],
  [layout({ player: 65 }), 'layout.player: room 65 is outside the 8 × 8 cave'],
  [layout({ bats: [0] }), 'layout.bats.0: must be a whole number from 1 to 10000, not 0'],
  [
    { width: 3, height: 3, ...layout({ pits: [3, 4], bats: [5, 6] }) },
    'pits (2) and bats (2) must add up to 3 at most in the 3 × 3 cave',
  ],
  [{ pits: 0, ...layout() }, 'layout places its own pits and bats, so leave out the pits and bats counts'],
  [{ bats: 0, ...layout() }, 'layout places its own pits and bats, so leave out the pits and bats counts'],
])('the options %j are refused', (options, fault) => {
  expect(errorOf(() => start(options))).toMatchObject({
    code: 'invalid-options',
    message: `bad options for wumpus: ${fault}`,
  });
});
