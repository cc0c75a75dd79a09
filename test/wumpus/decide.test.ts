import { describe, expect, test } from 'vitest';
import { legalCommands } from '../../src';
import { wumpus } from '../../src/wumpus';
import { hunt } from './hunt';

const FOOTPRINTS = 'You see footprints in the dust';
const ways = ['north', 'south', 'east', 'west'];
const types = ({ events }) => events.map(({ type }) => type);

describe('moving', () => {
  test('rooms are numbered along each row, from 1 at the top left', () => {
    expect(ways.map((way) => hunt().play(way).state.player)).toEqual([2, 18, 11, 9]);
  });

  test.each([
    [1, [11, 6, 2, 5]],
    [5, [15, 10, 1, 4]],
    [11, [6, 1, 12, 15]],
    [15, [10, 5, 11, 14]],
    [10, [5, 15, 6, 9]],
  ])('the edges of a 5 × 3 cave wrap round from room %i', (player, rooms) => {
    expect(ways.map((way) => hunt({ width: 5, height: 3, player, wumpus: 8 }).play(way).state.player)).toEqual(rooms);
  });

  test('an empty room tells its number, and the move takes a turn', () => {
    expect(hunt().play('east')).toMatchObject({ text: 'You are in room 11.', state: { turn: 1, status: 'playing' } });
  });

  test('the Wumpus eats the player, before any pit or bat', () => {
    const game = hunt({ wumpus: 11, pits: [11], bats: [11] }).play('east');
    expect(types(game)).toEqual(['moved', 'caveRevealed', 'lost']);
    expect(game.events.slice(1)).toMatchObject([{ player: 11 }, { cause: 'wumpus' }]);
    expect(game.state).toMatchObject({ status: 'lost', player: 11, turn: 1 });
  });

  test('the player falls into a pit, before any bat', () => {
    const game = hunt({ pits: [11], bats: [11] }).play('east');
    expect(game.events.slice(1)).toMatchObject([{ player: 11 }, { type: 'lost', cause: 'pit' }]);
    expect(game.state).toMatchObject({ status: 'lost', bats: [11] });
  });
});

describe("a bat's flight", () => {
  const bats = [30, 11, 2, 20];

  test("tells the bat's room, but no senses there, then the drop", () => {
    const game = hunt({ bats: [11], pits: [12] }).play('east', 32, 0);
    expect(types(game)).toEqual(['moved', 'entered', 'snatched', 'batRoosted', 'dropped', 'entered', 'sensed']);
    expect(game.text).toMatch(/^You are in room 11\.\n.*bat.*\n.*\nYou are in room 33\.$/);
    expect(game.state).toMatchObject({ player: 33, bats: [1], turn: 1 });
  });

  test('drops the player in any of the 61 rooms with no other bat, its own roost among them', () => {
    const drops = Array.from({ length: 61 }, (_, roll) => hunt({ bats }).play('east', roll, 0).state.player);
    expect(drops).toEqual(Array.from({ length: 64 }, (_, i) => i + 1).filter((room) => ![2, 20, 30].includes(room)));
    expect(hunt({ bats }).play('east', 0, 0).sides).toEqual([61, 60]);
  });

  test('roosts in any of the 60 that hold no other bat and are not the drop', () => {
    const roosts = Array.from({ length: 60 }, (_, roll) => hunt({ bats }).play('east', 3, roll).state.bats);
    const rooms = Array.from({ length: 64 }, (_, i) => i + 1).filter((room) => ![2, 5, 20, 30].includes(room));
    expect(roosts).toEqual(rooms.map((room) => [30, room, 2, 20]));
  });

  test.each([
    ['pit', { pits: [1] }],
    ['wumpus', { wumpus: 1 }],
  ])('can kill (%s), and the bat roosts even then', (cause, cave) => {
    const game = hunt({ ...cave, bats: [11] }).play('east', 0, 0);
    expect(game.events.slice(-2)).toMatchObject([
      { player: 1, bats: [2] },
      { type: 'lost', cause },
    ]);
    expect(game.state).toMatchObject({ status: 'lost', player: 1, bats: [2] });
  });

  test('may end over a pit or with the Wumpus', () => {
    expect(hunt({ bats: [11], pits: [2] }).play('east', 0, 0).state).toMatchObject({ bats: [2], pits: [2] });
    expect(hunt({ bats: [11], wumpus: 2 }).play('east', 0, 0).state).toMatchObject({ bats: [2], wumpus: 2 });
  });

  test('is heard from its new roost, and not from its old', () => {
    expect(hunt({ bats: [11] }).play('east', 0, 0).text).toContain('hear bats');
    expect(hunt({ bats: [11] }).play('east', 11, 40).text).not.toContain('hear bats');
  });
});

describe('footprints', () => {
  test('are seen on coming back, and the start counts', () => {
    const game = hunt();
    expect(['east', 'west', 'east', 'east'].map((way) => game.play(way).text.includes(FOOTPRINTS))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test('are told by neither the opening nor look', () => {
    expect(hunt().text).not.toContain(FOOTPRINTS);
    expect(hunt().play('east').play('west').play('look').text).toBe('You are in room 10.');
  });

  test('are left where the player was snatched and where dropped', () => {
    const game = hunt({ bats: [11] }).play('east', 11, 40);
    expect(game.text).not.toContain(FOOTPRINTS);
    expect([game.play('west').text, game.play('east').text]).toEqual(
      [11, 12].map((room) => `You are in room ${room}.\n${FOOTPRINTS}.`),
    );
  });

  test("are seen after a drop into the bat's own room, or any known one", () => {
    for (const roll of [10, 9])
      expect(
        hunt({ bats: [11] })
          .play('east', roll, 40)
          .events.at(-2).footprints,
      ).toBe(true);
  });

  test('are told before a bat strikes', () => {
    const game = hunt({ bats: [11] })
      .play('east', 8, 8)
      .play('east', 0, 0);
    expect(game.text).toMatch(/^You are in room 10\.\nYou see footprints in the dust\.\n.*bat/);
  });

  test('are kept apart for every room', () => {
    const game = hunt({ width: 100, height: 3, player: 1, wumpus: 250 });
    expect(Array.from({ length: 200 }, () => game.play('east').events[1].footprints)).toEqual(
      Array.from({ length: 200 }, (_, i) => i >= 99),
    );
  });
});

describe('senses', () => {
  test.each([2, 18, 11, 9])('each hazard is sensed from the next room (%i)', (room) => {
    const told = (cave) => hunt(cave).text.split('\n').slice(3);
    expect(told({ bats: [room] })).toEqual(['You hear bats in the distance.']);
    expect(told({ wumpus: room })).toEqual(['You smell something rank.']);
    expect(told({ pits: [room] })).toEqual(['You feel a draft.']);
  });

  test('take one line each, with no direction or count', () => {
    expect(hunt({ bats: [2, 9], pits: [18, 11], wumpus: 2 }).play('look').text).toBe(
      'You are in room 10.\nYou hear bats in the distance.\nYou smell something rank.\nYou feel a draft.',
    );
  });

  test('do not reach across a corner, or two rooms off', () => {
    expect(hunt({ bats: [1], pits: [12], wumpus: 19 }).play('look').text).toBe('You are in room 10.');
  });

  test('reach round an edge that wraps, but not through a wall', () => {
    expect(hunt({ player: 1, pits: [8] }).text).toContain('draft');
    expect(hunt({ player: 1, pits: [8], edges: 'walls' }).text).not.toContain('draft');
  });

  test('are told after a miss, where the Wumpus now is', () => {
    expect(hunt({ wumpus: 12 }).play('I', 3).text).toContain('smell');
    expect(hunt({ wumpus: 11 }).play('I', 2).text).not.toContain('smell');
  });
});

describe('walls', () => {
  test("a room's description names its blocked ways", () => {
    expect(hunt({ player: 2, edges: 'walls' }).play('west').text).toBe(
      'You are in room 1. Walls block the ways north and west.',
    );
    expect(hunt({ player: 16, edges: 'walls' }).play('look').text).toBe(
      'You are in room 16. A wall blocks the way east.',
    );
  });

  test.each([
    ['north', 1],
    ['west', 1],
    ['south', 64],
    ['east', 64],
  ])('a move or shot %s into one costs nothing', (direction, player) => {
    for (const verb of ['move', 'shoot']) {
      const game = hunt({ player, edges: 'walls' });
      const before = game.state;
      expect(game.play(`${verb} ${direction}`).state).toBe(before);
      expect(game.events).toEqual([{ type: 'refused', reason: 'wall', direction }]);
      expect(game.text).toBe(`The way to the ${direction} is blocked by a wall.`);
    }
  });
});

describe('shooting', () => {
  test('a hit wins', () => {
    const game = hunt({ wumpus: 11 }).play('L');
    expect(types(game)).toEqual(['arrowLoosed', 'caveRevealed', 'won']);
    expect(game.state).toMatchObject({ status: 'won', arrows: 3, turn: 1 });
  });

  test('an arrow flies one room only, and is spent', () => {
    expect(hunt({ wumpus: 12 }).play('L', 4).state).toMatchObject({
      status: 'playing',
      arrows: 3,
      turn: 1,
      player: 10,
    });
  });

  test('an arrow flies round an edge that wraps', () => {
    expect(hunt({ player: 1, wumpus: 57 }).play('I').state.status).toBe('won');
  });

  test('after a miss the Wumpus goes north, south, east, west or stays, by one roll of five', () => {
    expect([0, 1, 2, 3, 4].map((roll) => hunt().play('I', roll).state.wumpus)).toEqual([38, 54, 47, 45, 46]);
    expect(hunt().play('I', 4).sides).toEqual([5]);
  });

  test('the Wumpus stays if it rolls into a wall, and goes round an edge that wraps', () => {
    expect(types(hunt({ wumpus: 64, edges: 'walls' }).play('I', 1))).toEqual(['arrowLoosed', 'wumpusWoke', 'sensed']);
    expect(hunt({ wumpus: 64 }).play('I', 1).state.wumpus).toBe(8);
  });

  test('the Wumpus eats the player if it walks in, even after the last arrow', () => {
    const game = hunt({ wumpus: 11, arrows: 1 }).play('I', 3);
    expect(game.events.slice(-2)).toMatchObject([{ wumpus: 10 }, { type: 'lost', cause: 'wumpus' }]);
  });

  test('a miss with the last of four arrows loses', () => {
    const game = hunt();
    expect([1, 2, 3, 4].map(() => game.play('I', 4).state.status)).toEqual(['playing', 'playing', 'playing', 'lost']);
    expect(game.events.at(-1)).toEqual({ type: 'lost', cause: 'arrows' });
  });

  test('a hit with the last arrow wins', () => {
    expect(hunt({ wumpus: 11, arrows: 1 }).play('L').state).toMatchObject({ status: 'won', arrows: 0 });
  });

  test('the Wumpus lives on with a pit and a bat, and can be shot there', () => {
    const game = hunt({ wumpus: 12, pits: [11], bats: [11] }).play('I', 3);
    expect(game.state).toMatchObject({ wumpus: 11, pits: [11], bats: [11], status: 'playing' });
    expect(game.play('L').state.status).toBe('won');
  });
});

test('look and map take no turn and change nothing', () => {
  const game = hunt();
  const before = game.state;
  expect(game.play('look').play('map').state).toBe(before);
});

test('after the end only map answers', () => {
  const game = hunt({ wumpus: 11 }).play('L');
  expect(legalCommands(wumpus, game.state)).toEqual([{ type: 'map' }]);
  expect(game.play('look').events).toEqual([{ type: 'refused', reason: 'game-over' }]);
});
