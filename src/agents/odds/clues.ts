import { GameError } from '../../core/error';
import { neighbours, roomCount } from '../../wumpus/cave';
import type { Cave, Layout, Senses, WumpusEvent, WumpusView } from '../../wumpus/types';

/**
 * What is known of the pits, or of the bats. They come in waves: wave 0 is the deal, and each flight adds a wave of
 * one bat. Nothing moves between flights, so pits are simply bats that never fly. Arrays are indexed by room.
 */
export interface Traces {
  readonly count: number;
  /** The latest wave. */
  wave: number;
  /** The first wave that can be in each room, which was seen to be empty of those before. */
  readonly since: Int32Array;
  /** Drafts or flutters whose cause is still in place, by the room and wave in which they were sensed. */
  readonly signs: Map<number, Sign>;
  /** For each bat that has flown, the first and last wave that it can have been of. */
  readonly flown: [first: number, last: number][];
}

/** One of these rooms holds a hazard of this wave or an earlier one. */
export interface Sign {
  readonly rooms: readonly number[];
  readonly wave: number;
}

/** All that a hunt's public events tell of its secrets. */
export interface Clues {
  readonly cave: Cave;
  readonly pits: Traces;
  readonly bats: Traces;
  /** Where the Wumpus can have slept: before the first miss, and after each. 1 marks a room that fits. */
  readonly wumpusCandidates: Uint8Array[];
  /** Whether wave 0 and the first nap are those of the deal, which gives each a room of its own. */
  readonly dealt: boolean;
}

/** Adds a public event to the clues, in place unless it starts them afresh. */
export function note(clues: Clues | undefined, event: WumpusEvent): Clues {
  if (event.type === 'huntBegan') return noClues(event, event.pitCount, event.batCount, true);
  if (!clues) throw new GameError('invalid-events', `a hunt's events begin with "huntBegan", not "${event.type}"`);
  switch (event.type) {
    case 'entered':
      clear(clues.pits, inside(clues.cave, event.room));
      latestCandidates(clues)[event.room] = 0;
      break;
    case 'sensed':
      sense(clues, inside(clues.cave, event.room), event);
      break;
    case 'snatched':
      fly(clues.bats, inside(clues.cave, event.room));
      break;
    case 'dropped':
      clear(clues.bats, event.room);
      break;
    case 'arrowLoosed':
      latestCandidates(clues)[event.target] = 0;
      break;
    case 'wumpusWoke':
      clues.wumpusCandidates.push(anywhere(clues.cave));
      break;
    case 'caveRevealed':
      return revealed(clues.cave, event);
  }
  return clues;
}

/** What a view alone can tell. It does not date what was sensed, so but for the present room only drafts are trusted. */
export function recall({ cave, pitCount, batCount, grid, room: here, revealed }: WumpusView): Clues {
  const clues = noClues(cave, pitCount, batCount, false);
  for (const pit of revealed?.pits ?? []) clues.pits.signs.set(-pit, { rooms: [pit], wave: 0 });
  for (const visited of grid.flat()) {
    if (!visited) continue;
    const { room, senses } = visited;
    clear(clues.pits, room);
    if (senses && room === here) sense(clues, room, senses);
    else if (senses) trace(clues.pits, room, neighbours(cave, room), senses.draft);
  }
  return clues;
}

export function contradiction(): never {
  throw new GameError('invalid-events', 'no cave fits these events: pass those of one line of play, in order');
}

function noClues({ width, height, edges }: Cave, pitCount: number, batCount: number, dealt: boolean): Clues {
  const cave = { width, height, edges };
  const traces = (count: number): Traces => ({
    count,
    wave: 0,
    since: new Int32Array(roomCount(cave) + 1),
    signs: new Map(),
    flown: [],
  });
  return { cave, pits: traces(pitCount), bats: traces(batCount), wumpusCandidates: [anywhere(cave)], dealt };
}

function revealed(cave: Cave, layout: Layout): Clues {
  const clues = noClues(cave, layout.pits.length, layout.bats.length, false);
  for (const kind of ['pits', 'bats'] as const) {
    const { since, signs } = clues[kind];
    since.fill(1);
    for (const room of layout[kind]) {
      since[room] = 0;
      signs.set(-room, { rooms: [room], wave: 0 });
    }
  }
  latestCandidates(clues).fill(0)[layout.wumpus] = 1;
  return clues;
}

function sense(clues: Clues, room: number, { draft, flutter, stench }: Senses): void {
  const near = neighbours(clues.cave, room);
  trace(clues.pits, room, near, draft);
  trace(clues.bats, room, near, flutter);
  const nap = latestCandidates(clues);
  const fitting = stench ? near.filter((next) => nap[next]) : [];
  if (stench) nap.fill(0);
  for (const next of [room, ...near]) nap[next] = Number(fitting.includes(next));
}

function trace(traces: Traces, room: number, near: readonly number[], sensed: boolean): void {
  const { wave, since, signs } = traces;
  clear(traces, room);
  if (sensed) signs.set(wave * since.length + room, { rooms: near, wave });
  else for (const next of near) clear(traces, next);
}

function clear(traces: Traces, room: number): void {
  traces.since[room] = traces.wave + 1;
}

/** The bat of this room leaves, and with it the signs that it may have caused. */
function fly(bats: Traces, room: number): void {
  const first = bats.since[room] as number;
  let last = bats.wave;
  for (const [key, { rooms, wave }] of bats.signs) {
    if (wave < first || !rooms.includes(room)) continue;
    last = Math.min(last, wave);
    bats.signs.delete(key);
  }
  bats.flown.push([first, last]);
  clear(bats, room);
  bats.wave++;
}

function anywhere(cave: Cave): Uint8Array {
  return new Uint8Array(roomCount(cave) + 1).fill(1, 1);
}

function latestCandidates({ wumpusCandidates }: Clues): Uint8Array {
  return wumpusCandidates.at(-1) as Uint8Array;
}

function inside(cave: Cave, room: number): number {
  if (room <= roomCount(cave)) return room;
  throw new GameError('invalid-events', `room ${room} is outside the ${cave.width} × ${cave.height} cave`);
}
