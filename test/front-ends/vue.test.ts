import { expect, test } from 'vitest';
import { isReactive, reactive, watchSyncEffect } from 'vue';
import { seeded } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';

test.each([
  { game: wumpus, lines: ['shoot north', 'west', 'map', 'south'], seen: ['wumpusMoved', 'batRoosted', 'caveRevealed'] },
  { game: cauldron, lines: ['south', 'take wing', 'north', 'east', 'drop all'], seen: ['taken', 'refused', 'dropped'] },
])('$game.name reduces reactive state as it does plain state, and leaves it unchanged', ({ game, lines, seen }) => {
  const rng = seeded(42);
  let plain = game.start(rng).state;
  const store = reactive({ state: game.start(rng).state });
  const types = [];
  let drawn: string;
  watchSyncEffect(() => (drawn = JSON.stringify(store.state)));

  for (const line of lines) {
    const { command } = game.parse(line);
    const before = store.state;
    const [actual, expected] = [game.reduce(before, command, rng), game.reduce(plain, command, rng)];
    expect(isReactive(before)).toBe(true);
    expect(before).toEqual(plain);
    expect(actual).toEqual(expected);
    // A proxy cannot be cloned, so this shows that none got into an event.
    types.push(...structuredClone(actual.events).map(({ type }) => type));

    [store.state, plain] = [actual.state, expected.state];
    expect(drawn).toBe(JSON.stringify(plain));
  }
  expect(types).toEqual(expect.arrayContaining(seen));
});
