// Loads the installed package as ESM and as CommonJS: node --enable-source-maps use.mjs REPOSITORY
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const load = (how) => Promise.all(['', '/wumpus', '/cauldron'].map((entry) => how(`wumpus-cauldron${entry}`)));
const builds = [await load((name) => import(name)), await load(require)];

// Each build's core with each build's games, as happens in a program that loads both.
for (const [{ GameError, eventsOf, parseLog, replay, seeded }] of builds) {
  for (const [, { wumpus }, { cauldron, score }] of builds) {
    const rng = seeded(42);
    const opening = wumpus.start(rng);
    const { state, events } = wumpus.reduce(opening.state, { type: 'move', direction: 'north' }, rng);
    assert.deepEqual(replay(wumpus, [...opening.events, ...events]), state);
    assert.throws(() => wumpus.start(rng, { width: 1 }), GameError);
    assert.equal(score(replay(cauldron, eventsOf(parseLog(cauldron, readFileSync('won.jsonl')).log))), 15);
  }
}

// This runs under --enable-source-maps, so a stack trace must name the line of the source that threw.
for (const [{ seeded }] of builds) {
  assert.throws(
    () => seeded(''),
    ({ stack }) => {
      const [, file, line] = /wumpus-cauldron\/(src\/\S+\.ts):(\d+)/.exec(stack) ?? assert.fail(stack);
      return readFileSync(`${process.argv[2]}/${file}`, 'utf8').split('\n')[line - 1].includes('new GameError');
    },
  );
}

for (const name of ['log', 'world']) assert.ok(require(`wumpus-cauldron/${name}.schema.json`).$schema);
