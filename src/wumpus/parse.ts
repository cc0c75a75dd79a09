import { createParser, type Dialogue, type Parsed, type Phrase } from '../define/index';
import { directions, neighbour } from './cave';
import type { PublicEvent, WumpusCommand, WumpusView } from './types';

const keys = { north: 'i', south: 'm', east: 'l', west: 'j' } as const;
const onScreen = { north: 'up', south: 'down', east: 'right', west: 'left' } as const;
const walk = ['go', 'move', 'walk'];
const shoot = ['shoot', 'fire', 'shoot arrow'];
const loneCapital = /^\P{L}*[IJLM]\P{L}*$/u;

function* phrases(): Generator<Phrase<WumpusCommand>> {
  yield ['look', { type: 'look' }];
  yield ['map', { type: 'map' }];
  for (const verb of walk) yield [verb, 'Which way? Try "go north", or one of the keys i j l m.'];
  for (const verb of shoot) yield [verb, 'Which way? Try "shoot north", or one of the capitals I J L M.'];
  for (const direction of directions) {
    for (const way of [direction, direction.charAt(0), onScreen[direction], keys[direction]]) {
      yield [way, { type: 'move', direction }];
      for (const verb of walk) yield [`${verb} ${way}`, { type: 'move', direction }];
      for (const verb of shoot) yield [`${verb} ${way}`, { type: 'shoot', direction }];
    }
  }
}

const parsePhrase = createParser(phrases());

export function parse(text: string): Parsed<WumpusCommand> {
  const parsed = parsePhrase(text);
  if (!parsed.ok || parsed.command.type !== 'move' || !loneCapital.test(text)) return parsed;
  return { ok: true, command: { type: 'shoot', direction: parsed.command.direction } };
}

const isShot = (text: string): boolean => /^\s*(shoot|fire)\b/i.test(text);
const isRoom = (text: string): boolean => /^\s*(room +)?\d/i.test(text);
const isWay = (text: string): boolean => isRoom(text) || parse(`go ${text}`).ok;

/** Whether a line says where to shoot, after the game has `asked` for a way or a room. A small letter always walks. */
function isAnswer(text: string, asked: unknown): boolean {
  return asked === 'room' ? isRoom(text) : asked === 'way' && isWay(text) && !/^\s*[ijlm]\s*$/.test(text);
}

/** Reads `go 20`, `20` and `shoot 12`, which name an adjacent room. Its memory is what it has asked about a shot. */
export const dialogue: Dialogue<WumpusCommand, PublicEvent, WumpusView> = {
  parse,
  read(text, { view, memory }) {
    const line = isAnswer(text, memory) ? `shoot ${text}` : text;
    const [, verb, room] = /^(\D{0,20}?) *(?:(?:to|at|into) +)?(?:room +)?(\d{1,9})[.!]?$/i.exec(line.trim()) ?? [];
    if (room && parse(`${verb} north`).ok) {
      const direction = directions.find((way) => neighbour(view.cave, view.room, way) === Number(room));
      if (direction) return { steps: [parse(`${verb} ${direction}`)] };
      const remark = `Room ${room} is not next to room ${view.room}.`;
      if (!isShot(line)) return { steps: [{ remark, stop: true }] };
      return { steps: [{ remark: `${remark} Shoot into which room?`, stop: true }], memory: 'room' };
    }
    if (!isShot(line)) return undefined;
    const parsed = parse(line);
    return parsed.ok || parsed.suggestion ? { steps: [parsed] } : { steps: [parse('shoot')], memory: 'way' };
  },
  // `shoot north, east` must not shoot one way and then walk the other, nor `shoot 2. 3` shoot at all.
  continues: (before, separator, after, memory) =>
    (isShot(before) || isAnswer(before, memory)) &&
    (/^(\d|not?\b)/i.test(after) || (!/[.;]/.test(separator) && isWay(after))),
  // The rest of the line was meant for the room that the bat took the player from.
  interrupts: ({ type }) => type === 'snatched',
};

export const help = `Find the Wumpus by its smell, then shoot into its room from next door.
A draft means that a pit is near. Bats carry you off. A miss wakes the Wumpus.

    i           I         Small letters walk; capitals shoot.
  j   l       J   L       Words work too: north, go west, shoot south.
    m           M

  go 20     walk into an adjacent room, by its number; or shoot 20
  look      tell the room again
  map       show the whole cave (a cheat, and the log records it)
  restart   go back to the start of this cave`;
