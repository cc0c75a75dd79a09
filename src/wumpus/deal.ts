import type { Dice } from '../define/index';
import { roomCount, step } from './cave';
import type { Cave, Layout, WumpusOptions } from './types';

const ways = [0, 1, 2, 3];

/**
 * Deals a cave in which the player has a safe route to a winning shot. The limit on hazards always leaves two adjacent
 * rooms free, so no cave has to be dealt twice.
 */
export function deal(
  cave: Cave,
  pitCount: number,
  batCount: number,
  dice: Dice,
  start?: WumpusOptions['start'],
): Layout {
  const free: number[] = [];
  for (let room = 1; room <= roomCount(cave); room++) free.push(room);
  const pits = drawRooms(free, pitCount, dice);
  const bats = drawRooms(free, batCount, dice);

  const isFree = new Array<boolean>(roomCount(cave) + 1).fill(false);
  for (const room of free) isFree[room] = true;
  const wumpusRooms = free.filter((room) => ways.some((way) => isFree[step(cave, room, way)]));
  const wumpus = drawRoom(wumpusRooms, dice);

  const isCutOff = cutOffFrom(cave, wumpus, isFree);
  const starts = free.filter((room) => !isCutOff[room] && room !== wumpus);
  const isHarmless = (room: number): boolean => room === 0 || (isFree[room] === true && room !== wumpus);
  const isQuiet = (room: number): boolean => ways.every((way) => isHarmless(step(cave, room, way)));
  const quiet = start === 'quiet' ? starts.filter(isQuiet) : [];
  return { player: drawRoom(quiet.length > 0 ? quiet : starts, dice), wumpus, pits, bats };
}

/** Removes one of the ascending `rooms` and returns it. It takes one roll, which is the room's index. */
function drawRoom(rooms: number[], dice: Dice): number {
  return rooms.splice(dice(rooms.length), 1)[0] as number;
}

function drawRooms(rooms: number[], count: number, dice: Dice): number[] {
  const drawn: number[] = [];
  while (drawn.length < count) drawn.push(drawRoom(rooms, dice));
  return drawn;
}

/** Marks the free rooms that cannot be reached from `start` through free rooms. */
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
