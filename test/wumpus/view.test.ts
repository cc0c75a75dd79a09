import { expect, test } from 'vitest';
import { project } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import { hunt } from './hunt';

const viewOf = (game) => project(wumpus, game.history);
const calm = { flutter: false, stench: false, draft: false };

test('the view holds all that a screen needs', () => {
  const game = hunt({ width: 4, height: 3, edges: 'walls', player: 1, wumpus: 12, pits: [3], bats: [9, 10] });
  expect(viewOf(game.play('east').play('M', 4))).toEqual({
    cave: { width: 4, height: 3, edges: 'walls' },
    pitCount: 1,
    batCount: 2,
    room: 2,
    exits: ['south', 'east', 'west'],
    arrows: 3,
    grid: [
      [{ room: 1, senses: calm }, { room: 2, senses: { ...calm, draft: true } }, null, null],
      [null, null, null, null],
      [null, null, null, null],
    ],
    revealed: null,
    turn: 2,
    status: 'playing',
    cause: null,
  });
  expect(wumpus.recap(viewOf(game))).toBe('You are in room 2, with 3 arrows.\nYou feel a draft.');
});

test('a room keeps what was last sensed in it', () => {
  expect(viewOf(hunt({ wumpus: 12 }).play('I', 3)).grid[1][1].senses.stench).toBe(true);
  const game = hunt({ bats: [11] }).play('east', 8, 8);
  expect(viewOf(game)).toMatchObject({ room: 9, turn: 1 });
  expect(viewOf(game).grid[1][2]).toEqual({ room: 11, senses: null });
  expect(viewOf(game.play('east', 0, 0)).grid[1][1]).toEqual({ room: 10, senses: { ...calm, flutter: true } });
});

test('map and the end of the game make the layout public', () => {
  const layout = { player: 10, wumpus: 11, pits: [2], bats: [5] };
  expect(viewOf(hunt(layout).play('map')).revealed).toEqual(layout);
  expect(viewOf(hunt(layout).play('L'))).toMatchObject({ revealed: layout, status: 'won', cause: null });
  const fallen = viewOf(hunt(layout).play('north'));
  expect(fallen).toMatchObject({ revealed: { ...layout, player: 2 }, status: 'lost', cause: 'pit', room: 2 });
  expect(wumpus.recap(fallen)).toBe('The hunt ended in room 2: you have lost.');
});

test('an event from a larger cave is named', () => {
  const error = errorOf(() => wumpus.evolveView(viewOf(hunt()), { type: 'sensed', room: 65, ...calm }));
  expect(error.message).toBe('room 65 is outside the 8 × 8 cave');
});

test('the map shows every occupant of a room, and the kind of edge', () => {
  const cave = { width: 4, height: 3, player: 1, wumpus: 7, pits: [7, 12], bats: [7] };
  expect(`\n${hunt({ ...cave, edges: 'walls' }).play('map').text}`).toBe(`
╔═══════╤═══════╤═══════╤═══════╗
║  1 @  │  2    │  3    │  4    ║
╟───────┼───────┼───────┼───────╢
║  5    │  6    │  7 WPB│  8    ║
╟───────┼───────┼───────┼───────╢
║  9    │ 10    │ 11    │ 12 P  ║
╚═══════╧═══════╧═══════╧═══════╝
@ you   W Wumpus   P pit   B bat   (walls all round)`);
  expect(hunt(cave).play('map').text).toMatch(/^┌╌+┬[\s\S]*\n╎ {2}5[\s\S]*wrap round\)$/);
});
