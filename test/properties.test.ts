import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { project, redact, replay, seeded } from '../src';
import { cauldron, score } from '../src/cauldron';
import { wumpus } from '../src/wumpus';
import { shortestWin } from './cauldron/errand';

const hunts = fc.record({
  game: fc.constant(wumpus),
  seed: fc.nat(),
  options: fc.record({
    width: fc.constant(4),
    height: fc.constant(3),
    pits: fc.integer({ min: 1, max: 2 }),
    bats: fc.constant(3),
    arrows: fc.constant(20),
    edges: fc.constantFrom('wrap', 'walls'),
  }),
  commands: fc.array(fc.constantFrom(...wumpus.commands), { maxLength: 40, size: 'max' }),
});

// Random play never wins, so this is the winning route with noise between its steps.
const route = shortestWin.split(', ').map((line) => cauldron.parse(line).command);
const errands = fc.record({
  game: fc.constant(cauldron),
  seed: fc.nat(),
  commands: fc
    .array(fc.tuple(fc.nat(route.length), fc.constantFrom(...cauldron.commands)), { maxLength: 12 })
    .map((noise) => noise.reduce((commands, [at, command]) => commands.toSpliced(at, 0, command), route)),
});

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function* steps({ game, seed, options, commands }) {
  const rng = seeded(seed);
  let { state, events: history } = deepFreeze(game.start(rng, options));
  for (const command of commands) {
    const { state: after, events } = deepFreeze(game.reduce(state, command, rng));
    history = [...history, ...events];
    yield { game, rng, before: state, command, after, events, history };
    state = after;
  }
}

/** Checks every step, and that enough of them were the case in question. */
function check(games, holds, isTheCase, numRuns = 300) {
  let cases = 0;
  const everyStep = (played) => {
    for (const step of steps(played)) {
      holds(step);
      if (isTheCase(step)) cases++;
    }
  };
  fc.assert(fc.property(games, everyStep), { numRuns });
  expect(cases).toBeGreaterThan(10);
}

const happened =
  (type) =>
  ({ events }) =>
    events.some((event) => event.type === type);

test('bats never share a room', () => {
  check(hunts, ({ after }) => expect(new Set(after.bats).size).toBe(3), happened('batRoosted'));
});

test.each([
  ['falls', 'pits'],
  ['is lifted', 'bats'],
])('the Wumpus never %s', (_, hazards) => {
  const staysPut = ({ before, command, after }) => {
    expect(after.wumpus >= 1 && after.wumpus <= 12).toBe(true);
    if (command.type !== 'shoot')
      expect([after.wumpus, after.status === 'won']).toEqual([before.wumpus, before.status === 'won']);
  };
  check(
    hunts,
    staysPut,
    ({ before, command }) =>
      before.status === 'playing' && command.type === 'move' && before[hazards].includes(before.wumpus),
  );
});

test('the score never passes 15', () => {
  check(
    errands,
    ({ after }) => expect(score(after)).toBeLessThanOrEqual(15),
    ({ after }) => score(after) === 15,
  );
});

describe.each([
  ['wumpus', hunts, 'batRoosted'],
  ['cauldron', errands, 'won'],
])('%s', (_, games, rare) => {
  test('reduce is pure, on deep-frozen input, and gives plain JSON', () => {
    const pure = ({ game, rng, before, command, after, events }) =>
      expect(JSON.parse(JSON.stringify(game.reduce(before, command, rng)))).toStrictEqual({ state: after, events });
    check(games, pure, happened(rare), 100);
  });

  test('replay equals play, in bulk and event by event', () => {
    const same = ({ game, after, history }) => {
      expect(replay(game, history)).toEqual(after);
      expect(history.reduce(game.evolve, undefined)).toEqual(after);
      expect(history.reduce(game.evolveView, undefined)).toEqual(project(game, redact(game, history)));
    };
    check(games, same, happened(rare), 100);
  });
});

test.each([wumpus, cauldron])('$name reads each command as it writes it', (game) => {
  for (const command of game.commands) expect(game.parse(game.format(command))).toEqual({ ok: true, command });
});
