import { createParser, type Dialogue, type Parsed, type Phrase } from '../define/index';
import { directions, neighbour } from './cave';
import type { WumpusCommand, WumpusView } from './types';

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

/** Reads `go 20` and `shoot 12`, which name an adjacent room. */
export const dialogue: Dialogue<WumpusCommand, unknown, WumpusView> = {
  parse,
  read(text, { view }) {
    const [, verb, room] = /^\s*(\D{2,20}?)(?: +(?:to|at|into))?(?: +room)? +(\d{1,9})[.!\s]*$/i.exec(text) ?? [];
    if (!verb || !parse(`${verb} north`).ok) return undefined;
    const direction = directions.find((way) => neighbour(view.cave, view.room, way) === Number(room));
    const remark = `Room ${room} is not next to room ${view.room}.`;
    return { steps: [direction ? parse(`${verb} ${direction}`) : { remark, stop: true }] };
  },
  // `shoot north and east` must not shoot one way and then walk the other, nor `shoot 2, 3` shoot at all.
  continues: (before, separator, after) =>
    /^(shoot|fire)/i.test(before) && (/^\d+$/.test(after) || (/^ +and +$/i.test(separator) && parse(`go ${after}`).ok)),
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
