import { type Dice, GameError } from '../define/index';
import { roomCount, wallsOf } from './cave';
import { deal } from './deal';
import { sense } from './decide';
import type { Cave, HuntEvent, Layout, WumpusOptions } from './types';

/** Returns the opening events, for a dealt cave or for the `layout` in the options. */
export function setUp(options: WumpusOptions, dice: Dice): HuntEvent[] {
  const { width = 8, height = 8, edges = 'wrap', arrows = 4 } = options;
  const cave = { width, height, edges };
  const layout = options.layout ? checkLayout(cave, options.layout, options) : dealLayout(cave, options, dice);
  const { player, wumpus, pits, bats } = layout;
  return [
    { type: 'caveDealt', width, height, edges, arrows, player, wumpus, pits, bats },
    { type: 'huntBegan', width, height, edges, pitCount: pits.length, batCount: bats.length, arrows, room: player },
    { type: 'entered', room: player, footprints: false, walls: wallsOf(cave, player) },
    sense(cave, player, layout),
  ];
}

function dealLayout(cave: Cave, options: WumpusOptions, dice: Dice): Layout {
  // Even the smallest cave, of 9 rooms, rounds to one.
  const defaultCount = Math.round(roomCount(cave) / 16);
  const { pits = defaultCount, bats = defaultCount } = options;
  checkHazards(cave, pits, bats);
  return deal(cave, pits, bats, dice, options.start);
}

function checkLayout(cave: Cave, layout: Layout, options: WumpusOptions): Layout {
  const { player, wumpus, pits, bats } = layout;
  if (options.pits !== undefined || options.bats !== undefined) {
    refuse('layout places its own pits and bats, so leave out the pits and bats counts');
  }
  if (options.start === 'quiet') refuse('layout places the player, so leave out start');
  checkHazards(cave, pits.length, bats.length);
  for (const [part, rooms] of Object.entries({ player: [player], wumpus: [wumpus], pits, bats })) {
    const seen = new Set<number>();
    for (const room of rooms) {
      if (room < 1 || room > roomCount(cave)) refuse(`layout.${part}: room ${room} is outside the ${sizeOf(cave)}`);
      if (seen.has(room)) refuse(`layout.${part}: two ${part} share room ${room}`);
      if (part !== 'player' && room === player) refuse(`layout.${part}: the player must be alone in room ${room}`);
      seen.add(room);
    }
  }
  return layout;
}

function checkHazards(cave: Cave, pits: number, bats: number): void {
  const max = Math.floor(roomCount(cave) / 2) - 1;
  if (pits + bats > max)
    refuse(`pits (${pits}) and bats (${bats}) must add up to ${max} at most in the ${sizeOf(cave)}`);
}

function sizeOf(cave: Cave): string {
  return `${cave.width} × ${cave.height} cave`;
}

function refuse(fault: string): never {
  throw new GameError('invalid-options', `bad options for wumpus: ${fault}`);
}
