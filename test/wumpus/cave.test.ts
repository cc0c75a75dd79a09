import { expect, test } from 'vitest';
import { neighbour } from '../../src/wumpus';
import { neighbours } from '../../src/wumpus/cave';

test('a corner has two neighbours between walls, and four if the edges wrap', () => {
  const cave = (edges) => ({ width: 4, height: 3, edges });
  expect([neighbours(cave('walls'), 1), neighbours(cave('wrap'), 1)]).toEqual([
    [5, 2],
    [9, 5, 2, 4],
  ]);
  expect([neighbour(cave('walls'), 1, 'west'), neighbour(cave('wrap'), 1, 'up')]).toEqual([undefined, undefined]);
});
