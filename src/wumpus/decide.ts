import type { Dice } from '../core/index';
import { ascending, directions, neighbour, neighbours, roomCount, wallsOf } from './cave';
import { hasFootprints } from './footprints';
import type { Cause, Cave, Direction, HuntEvent, Layout, WumpusCommand, WumpusState } from './types';

export function decide(state: WumpusState, command: WumpusCommand, dice: Dice): HuntEvent[] {
  switch (command.type) {
    case 'move':
      return move(state, command.direction, dice);
    case 'shoot':
      return shoot(state, command.direction, dice);
    case 'look':
      return look(state);
    case 'map':
      return [reveal(state)];
  }
}

function move(state: WumpusState, direction: Direction, dice: Dice): HuntEvent[] {
  const room = neighbour(state.cave, state.player, direction);
  if (room === undefined) return [{ type: 'refused', reason: 'wall', direction }];
  return [{ type: 'moved', direction, room }, ...enter(state, room, hasFootprints(state.footprints, room), dice)];
}

function enter(state: WumpusState, room: number, footprints: boolean, dice: Dice): HuntEvent[] {
  if (room === state.wumpus) return lose({ ...state, player: room }, 'wumpus');
  if (state.pits.includes(room)) return lose({ ...state, player: room }, 'pit');
  const entered = { type: 'entered', room, footprints, walls: wallsOf(state.cave, room) } as const;
  if (state.bats.includes(room)) return [entered, ...fly(state, room, dice)];
  return [entered, sense(state.cave, room, state)];
}

/** The drop is clear of every bat, so one flight never leads to another. */
function fly(state: WumpusState, from: number, dice: Dice): HuntEvent[] {
  const others = state.bats.filter((bat) => bat !== from);
  const drop = drawRoomExcept(state.cave, others, dice);
  const roost = drawRoomExcept(state.cave, [...others, drop], dice);
  const footprints = drop === from || hasFootprints(state.footprints, drop);
  return [
    { type: 'snatched', room: from },
    { type: 'batRoosted', from, to: roost },
    { type: 'dropped', room: drop },
    ...enter({ ...state, bats: state.bats.map((bat) => (bat === from ? roost : bat)) }, drop, footprints, dice),
  ];
}

/** One roll, an index into the remaining rooms in ascending order. */
function drawRoomExcept(cave: Cave, excluded: readonly number[], dice: Dice): number {
  let room = dice(roomCount(cave) - excluded.length) + 1;
  for (const skipped of ascending(excluded)) if (skipped <= room) room++;
  return room;
}

function shoot(state: WumpusState, direction: Direction, dice: Dice): HuntEvent[] {
  const target = neighbour(state.cave, state.player, direction);
  if (target === undefined) return [{ type: 'refused', reason: 'wall', direction }];
  const loosed = { type: 'arrowLoosed', direction, target, arrowsLeft: state.arrows - 1 } as const;
  if (target === state.wumpus) return [loosed, reveal(state), { type: 'won' }];
  return [loosed, { type: 'wumpusWoke' }, ...wakeWumpus(state, dice)];
}

function wakeWumpus(state: WumpusState, dice: Dice): HuntEvent[] {
  const from = state.wumpus;
  const direction = directions[dice(5)];
  const to = direction && neighbour(state.cave, from, direction);
  if (to === undefined) return afterMiss(state);
  return [{ type: 'wumpusMoved', from, to }, ...afterMiss({ ...state, wumpus: to })];
}

function afterMiss(state: WumpusState): HuntEvent[] {
  if (state.wumpus === state.player) return lose(state, 'wumpus');
  if (state.arrows === 1) return lose(state, 'arrows');
  return [sense(state.cave, state.player, state)];
}

function look(state: WumpusState): HuntEvent[] {
  const { cave, player: room } = state;
  return [{ type: 'looked', room, walls: wallsOf(cave, room) }, sense(cave, room, state)];
}

export function sense(cave: Cave, room: number, { wumpus, pits, bats }: Layout): HuntEvent {
  const near = neighbours(cave, room);
  return {
    type: 'sensed',
    room,
    flutter: near.some((next) => bats.includes(next)),
    stench: near.includes(wumpus),
    draft: near.some((next) => pits.includes(next)),
  };
}

function lose(state: WumpusState, cause: Cause): HuntEvent[] {
  return [reveal(state), { type: 'lost', cause }];
}

function reveal({ cave: { width, height, edges }, player, wumpus, pits, bats }: WumpusState): HuntEvent {
  return { type: 'caveRevealed', width, height, edges, player, wumpus, pits: [...pits], bats: [...bats] };
}
