import { expectTypeOf, test } from 'vitest';
import { createSession, extendGame, parseLog, resumeSession, type Session, timeline } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus as older } from 'wumpus-cauldron/wumpus';

const log = createSession(older, { seed: 1 }).log();
const newer = extendGame(older, {
  name: 'wumpus',
  commands: [{ type: 'rest' }],
  state: { initial: () => ({ rested: 0 }) },
});

test('a resumed session has the type of the last of several versions, however the log was read', () => {
  expectTypeOf(resumeSession([older, newer], log)).toEqualTypeOf<Session<typeof newer>>();
  expectTypeOf(resumeSession([older, newer], parseLog([older, newer], '').log)).toEqualTypeOf<Session<typeof newer>>();
  expectTypeOf(resumeSession([older, newer], JSON.parse(''))).toEqualTypeOf<Session<typeof newer>>();
  expectTypeOf(resumeSession(older, log)).toEqualTypeOf<Session<typeof older>>();
});

test('a session from an array of games may be of any of them', () => {
  const games = [older, cauldron];
  expectTypeOf(resumeSession(games, parseLog(games, '').log)).toEqualTypeOf<Session<typeof older | typeof cauldron>>();
});

test('only salvage can warn of damage', () => {
  expectTypeOf(parseLog(older, '').warnings[0]?.code).toEqualTypeOf<'torn-line' | undefined>();
  const { warnings } = parseLog(older, '', { salvage: true });
  expectTypeOf(warnings[0]?.code).toEqualTypeOf<'torn-line' | 'damaged' | undefined>();
});

test("a player's timeline has no state", () => {
  expectTypeOf(timeline(older, log).at(0)).toHaveProperty('state');
  expectTypeOf(timeline(older, log, { player: 0 }).at(0)).not.toHaveProperty('state');
});
