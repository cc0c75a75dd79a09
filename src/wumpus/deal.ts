import type { Dice } from '../define/index';
import { roomCount, step } from './cave';
import type { Cave, Layout } from './types';

const ways = [0, 1, 2, 3];

/** A cave with a safe route to a winning shot. The limit on hazards leaves two adjacent rooms free, so none is redealt. */
export function deal(cave: Cave, pitCount: number, batCount: number, dice: Dice): Layout {
  const free: number[] = [];
  for (let room = 1; room <= roomCount(cave); room++) free.push(room);
  const pits = drawRooms(free, pitCount, dice);
  const bats = drawRooms(free, batCount, dice);

  const isFree = new Array<boolean>(roomCount(cave) + 1).fill(false);
  for (const room of free) isFree[room] = true;
  const lairs = free.filter((room) => ways.some((way) => isFree[step(cave, room, way)]));
  const wumpus = drawRoom(lairs, dice);

  const isCutOff = cutOffFrom(cave, wumpus, isFree);
  const starts = free.filter((room) => !isCutOff[room] && room !== wumpus);
  return { player: drawRoom(starts, dice), wumpus, pits, bats };
}

/** One roll, an index into the ascending `rooms`, which lose the room drawn. */
function drawRoom(rooms: number[], dice: Dice): number {
  return rooms.splice(dice(rooms.length), 1)[0] as number;
}

function drawRooms(rooms: number[], count: number, dice: Dice): number[] {
  const drawn: number[] = [];
  while (drawn.length < count) drawn.push(drawRoom(rooms, dice));
  return drawn;
}

/** The free rooms that no route through free rooms joins to `start`. */
function cutOffFrom(cave: Cave, start: number, isFree: readonly boolean[]): boolean[] {
  const isCutOff = isFree.slice();
  const queue = [start];
  isCutOff[start] = false;
  for (const room of queue) {
    for (let way = 0; way < 4; way++) {
      const next = step(cave, room, way);
      if (!isCutOff[next]) continue;
      isCutOff[next] = false;
      queue.push(next);
    }
  }
  return isCutOff;
}
