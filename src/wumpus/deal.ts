import type { Dice } from '../core/index';
import { neighbours, roomCount } from './cave';
import type { Cave, Layout } from './types';

/** A cave with a safe route to a winning shot. The limit on hazards leaves two adjacent rooms free, so none is redealt. */
export function deal(cave: Cave, pitCount: number, batCount: number, dice: Dice): Layout {
  const free: number[] = [];
  for (let room = 1; room <= roomCount(cave); room++) free.push(room);
  const pits = drawRooms(free, pitCount, dice);
  const bats = drawRooms(free, batCount, dice);

  const isFree = new Uint8Array(roomCount(cave) + 1);
  for (const room of free) isFree[room] = 1;
  const lairs = free.filter((room) => neighbours(cave, room).some((next) => isFree[next]));
  const wumpus = drawRoom(lairs, dice);

  const joined = flood(cave, wumpus, isFree);
  const starts = free.filter((room) => joined[room] && room !== wumpus);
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

/** Marks the rooms that free rooms join to `start`. */
function flood(cave: Cave, start: number, isFree: Uint8Array): Uint8Array {
  const joined = new Uint8Array(isFree.length);
  const queue = [start];
  joined[start] = 1;
  for (const room of queue) {
    for (const next of neighbours(cave, room)) {
      if (!isFree[next] || joined[next]) continue;
      joined[next] = 1;
      queue.push(next);
    }
  }
  return joined;
}
