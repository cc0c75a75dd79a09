import { GameError } from '../../core/error';
import { neighbours, roomCount } from '../../wumpus/cave';
import type { Cave, Layout, Senses, WumpusEvent } from '../../wumpus/types';

/**
 * What is known about the pits, or about the bats. Generation 0 is those that were dealt, and each flight adds a
 * generation of one bat, the one that has just roosted. Pits have only generation 0. Arrays are indexed by room.
 */
export interface HazardClues {
  readonly count: number;
  /** The latest generation. */
  generation: number;
  /** The earliest generation that can be in each room. The room was seen to be empty of earlier ones. */
  readonly earliest: Int32Array;
  /** The drafts or flutters whose cause cannot have moved, keyed by the room and generation in which they were sensed. */
  readonly warnings: Map<number, Warning>;
  /** For each flight, the range of generations that the departing bat may have belonged to. */
  readonly departures: [first: number, last: number][];
}

/** One of these rooms holds a hazard of this generation or an earlier one. */
export interface Warning {
  readonly rooms: readonly number[];
  readonly generation: number;
}

/** Everything that a hunt's public events say about where the dangers are. */
export interface Clues {
  readonly cave: Cave;
  readonly pits: HazardClues;
  readonly bats: HazardClues;
  /** The rooms where the Wumpus can have been, marked with 1: one array for the start, and one after each miss. */
  readonly wumpusCandidates: Uint8Array[];
  /** Whether the clues go back to the deal, which gives each danger a room of its own. */
  readonly dealt: boolean;
  /** The rooms sensed since a bat or the Wumpus last moved. Visiting them again would give no new clue. */
  readonly upToDate: Set<number>;
}

/** Adds events to the clues `before`, which must not be used again. Without them, the events must begin a hunt. */
export function cluesFromEvents(events: readonly WumpusEvent[], before?: Clues): Clues {
  const clues = events.reduce(addEvent, before);
  if (clues) return clues;
  throw new GameError('invalid-events', 'there are no events of a hunt: begin with those that start gave');
}

/** Adds a public event to the clues in place. The start of a hunt and a map return new clues instead. */
function addEvent(clues: Clues | undefined, event: WumpusEvent): Clues {
  if (event.type === 'huntBegan') return noClues(event, event.pitCount, event.batCount, true);
  if (!clues) throw new GameError('invalid-events', `a hunt's events begin with "huntBegan", not "${event.type}"`);
  switch (event.type) {
    case 'entered':
      markEmpty(clues.pits, checkRoom(clues.cave, event.room));
      latestCandidates(clues)[event.room] = 0;
      break;
    case 'sensed':
      addSenses(clues, checkRoom(clues.cave, event.room), event);
      break;
    case 'snatched':
      addFlight(clues.bats, checkRoom(clues.cave, event.room));
      clues.upToDate.clear();
      break;
    case 'dropped':
      markEmpty(clues.bats, event.room);
      break;
    case 'arrowLoosed':
      latestCandidates(clues)[event.target] = 0;
      break;
    case 'wumpusWoke':
      clues.wumpusCandidates.push(allRooms(clues.cave));
      clues.upToDate.clear();
      break;
    case 'caveRevealed':
      return { ...revealed(clues.cave, event), upToDate: clues.upToDate };
  }
  return clues;
}

export function throwContradiction(): never {
  throw new GameError('invalid-events', 'no cave fits these events: pass those of one line of play, in order');
}

function noClues({ width, height, edges }: Cave, pitCount: number, batCount: number, dealt: boolean): Clues {
  const cave = { width, height, edges };
  const hazard = (count: number): HazardClues => ({
    count,
    generation: 0,
    earliest: new Int32Array(roomCount(cave) + 1),
    warnings: new Map(),
    departures: [],
  });
  const [pits, bats] = [hazard(pitCount), hazard(batCount)];
  return { cave, pits, bats, wumpusCandidates: [allRooms(cave)], dealt, upToDate: new Set() };
}

function revealed(cave: Cave, layout: Layout): Clues {
  const clues = noClues(cave, layout.pits.length, layout.bats.length, false);
  for (const kind of ['pits', 'bats'] as const) {
    const { earliest, warnings } = clues[kind];
    earliest.fill(1);
    for (const room of layout[kind]) {
      earliest[room] = 0;
      warnings.set(-room, { rooms: [room], generation: 0 });
    }
  }
  latestCandidates(clues).fill(0)[layout.wumpus] = 1;
  return clues;
}

function addSenses(clues: Clues, room: number, { draft, flutter, stench }: Senses): void {
  const near = neighbours(clues.cave, room);
  clues.upToDate.add(room);
  addSensation(clues.pits, room, near, draft);
  addSensation(clues.bats, room, near, flutter);
  const candidates = latestCandidates(clues);
  const fitting = stench ? near.filter((next) => candidates[next]) : [];
  if (stench) candidates.fill(0);
  for (const next of [room, ...near]) candidates[next] = Number(fitting.includes(next));
}

function addSensation(hazard: HazardClues, room: number, near: readonly number[], sensed: boolean): void {
  const { generation, earliest, warnings } = hazard;
  markEmpty(hazard, room);
  if (sensed) warnings.set(generation * earliest.length + room, { rooms: near, generation });
  else for (const next of near) markEmpty(hazard, next);
}

function markEmpty(hazard: HazardClues, room: number): void {
  hazard.earliest[room] = hazard.generation + 1;
}

/** Records that the bat in `room` has flown, and forgets the warnings that it may have caused. */
function addFlight(bats: HazardClues, room: number): void {
  const first = bats.earliest[room] as number;
  let last = bats.generation;
  for (const [key, { rooms, generation }] of bats.warnings) {
    if (generation < first || !rooms.includes(room)) continue;
    last = Math.min(last, generation);
    bats.warnings.delete(key);
  }
  bats.departures.push([first, last]);
  markEmpty(bats, room);
  bats.generation++;
}

function allRooms(cave: Cave): Uint8Array {
  return new Uint8Array(roomCount(cave) + 1).fill(1, 1);
}

function latestCandidates({ wumpusCandidates }: Clues): Uint8Array {
  return wumpusCandidates.at(-1) as Uint8Array;
}

function checkRoom(cave: Cave, room: number): number {
  if (room <= roomCount(cave)) return room;
  throw new GameError('invalid-events', `room ${room} is outside the ${cave.width} × ${cave.height} cave`);
}
