import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createSession,
  defineGame,
  eventsOf,
  GameError,
  parseLog,
  project,
  replay,
  respond,
  resumeSession,
  timeline,
  verifyLog,
} from '../src';
import { cauldron, createAdventure } from '../src/cauldron';
import { readWorldJson } from '../src/cli/files/world-file';
import { wumpus } from '../src/wumpus';
import { golden, linesOf } from './log/golden';

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1, max: 20 }),
  fc.constantFrom('__proto__', 'constructor', 'north', 'eye', 1e9, undefined),
);

function* placesIn(value) {
  if (typeof value !== 'object' || !value) return;
  for (const key of Object.keys(value)) {
    yield [value, key];
    yield* placesIn(value[key]);
  }
}

/** Files near a good one: a value replaced, or bytes spliced; and files of anything at all. */
function damaged(values) {
  const write = (lines) => Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n'));
  const replaced = fc.tuple(fc.nat(), oddValues).map(([at, value]) => {
    const copy = structuredClone(values);
    const places = [...placesIn(copy)];
    const [holder, key] = places[at % places.length];
    holder[key] = value;
    return write(copy);
  });
  const good = write(values);
  const spliced = fc
    .tuple(fc.nat(good.length), fc.nat(40), fc.uint8Array({ maxLength: 4 }))
    .map(([at, cut, bytes]) => Buffer.concat([good.subarray(0, at), bytes, good.subarray(at + cut)]));
  const marked = fc.tuple(
    fc.constantFrom([], [255, 254], [254, 255], [255, 254, 0, 0], [0, 0, 254, 255]),
    fc.uint8Array(),
  );
  return fc.oneof(
    { arbitrary: fc.noBias(replaced), weight: 4 },
    fc.noBias(spliced),
    marked.map(([mark, bytes]) => Buffer.from([...mark, ...bytes])),
  );
}

/** Checks that only a GameError is ever thrown, and that inputs were both taken and refused. */
function fuzz(inputs, use) {
  const outcomes = new Set();
  const survives = (input) => {
    try {
      outcomes.add(use(input) === false ? 'refused' : 'taken');
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      expect(error.message).not.toMatch(/\p{Cc}/u);
      outcomes.add('refused');
    }
  };
  fc.assert(fc.property(inputs, survives), { numRuns: 800 });
  expect(outcomes.size).toBe(2);
}

test.each([wumpus, cauldron])('the $name parser answers any text, in printable words', (game) => {
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('go', 'take', 'shoot', 'the', 'n', 'I', 'eye', 'up', '.', '\x1b[2J', '__proto__'),
  );
  const session = createSession(game, { seed: 1 });
  fuzz(fc.array(word, { maxLength: 4 }), (words) => {
    const parsed = game.parse(words.join(' '));
    expect(respond(session, words.join(' ')).text).not.toMatch(/[^\n\P{Cc}]/u);
    if (parsed.suggestion) expect(game.parse(parsed.suggestion).ok).toBe(true);
    return parsed.ok;
  });
});

test.each([wumpus, cauldron])('a damaged $name log throws only GameErrors, whatever is done with it', (game) => {
  const newer = defineGame({ ...game.rules, rulesVersion: 2 });
  fuzz(damaged(linesOf(golden(`v1-${game.name}.jsonl`)).map((line) => JSON.parse(line))), (bytes) => {
    const { log } = parseLog(game, bytes);
    verifyLog(game, log);
    replay(game, eventsOf(log));
    game.recap(project(game, eventsOf(log)));
    eventsOf(log).map(game.narrate);
    timeline(game, log).at(log.entries.length - 1);
    // A newer version of the rules resumes it without verifying it.
    resumeSession(newer, log, { seed: log.header.seed ?? 1, trustOlder: true }).get();
  });
});

test.each([wumpus, cauldron])(
  'what is salvaged of a damaged $name log verifies, and is the file up to the warning',
  (game) => {
    let cut = 0;
    fuzz(damaged(linesOf(golden(`v1-${game.name}.jsonl`)).map((line) => JSON.parse(line))), (bytes) => {
      const { log, warnings } = parseLog(game, bytes, { salvage: true });
      expect(verifyLog(game, log).ok).toBe(true);
      if (warnings[0]?.code !== 'damaged') return;
      cut++;
      expect(parseLog(game, String(bytes).slice(0, warnings[0].offset))).toEqual({
        game,
        log,
        warnings: [],
        notices: [],
      });
    });
    expect(cut).toBeGreaterThan(200);
  },
);

test('a damaged world throws only GameErrors, and one that is taken can be played', () => {
  fuzz(damaged([JSON.parse(golden('v1-world.json'))]), (bytes) => {
    const game = createAdventure(readWorldJson(bytes));
    const session = createSession(game, { seed: 1 });
    for (const command of game.commands) respond(session, game.format(command));
    expect(verifyLog(game, session.log()).ok).toBe(true);
  });
});
