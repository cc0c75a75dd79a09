import { createParser, type Parsed, type Phrase } from '../define/index';
import { directions } from './cave';
import type { WumpusCommand } from './types';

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

export const help = `Find the Wumpus by its smell, then shoot into its room from next door.
A draft means that a pit is near. Bats carry you off. A miss wakes the Wumpus.

    i           I         Small letters walk; capitals shoot.
  j   l       J   L       Words work too: north, go west, shoot south.
    m           M

  look      tell the room again
  map       show the whole cave (a cheat, and the log records it)`;
