import { expect, test } from 'vitest';
import { replay, scripted, seeded } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

const east = { type: 'move', direction: 'east' };

test('events that do not begin with the deal are refused', () => {
  expect(errorOf(() => replay(wumpus, [{ type: 'won' }]))).toMatchObject({
    code: 'invalid-events',
    message: expect.stringContaining('"caveDealt", not "won"'),
  });
});

test('footprints take one character for every six rooms', () => {
  expect(wumpus.start(seeded(1), { width: 10, height: 6 }).state.footprints).toHaveLength(11);
});

test('a flight moves only its own bat, and the others can be heard from where the player lands', () => {
  const { state } = wumpus.start(seeded(1), { layout: { player: 1, wumpus: 64, pits: [], bats: [2, 5] } });
  const { events } = wumpus.reduce(state, east, scripted([3, 40]));
  expect(events.at(-1)).toMatchObject({ type: 'sensed', room: 4, flutter: true });
});

test('the rooms of a cave that wraps share one empty list of walls', () => {
  const [first, second] = [1, 2].map((seed) => wumpus.start(seeded(seed)).events[2].walls);
  expect(first).toBe(second);
});
