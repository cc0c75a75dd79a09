import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLog, verifyLog } from 'wumpus-cauldron';
import { cauldron, createAdventure } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { blocksOf, commandPattern, terminal, testSamples } from '../samples';

/** The samples that an upgrade step in the changelog names, by their page and their number on it. */
const upgraded = [
  'docs/logs.md 3', // A demand for a seed demands the default options too.
  'docs/migrations.md 0', // Resuming an older version needs trustOlder.
  'docs/solving.md 0', // A game with secrets needs solveGame, or seeSecrets.
  'docs/testing.md 2', // The hunt's small caves need wumpusChecks.
];

const [, ...pages] = readFileSync('test/stored/released-manual.md', 'utf8').split(/^## (?=\S+\.md$)/m);
const blocks = pages
  .flatMap((text) => blocksOf(text.slice(0, text.indexOf('\n')), text))
  .filter(({ page, i }) => !upgraded.includes(`${page} ${i}`));
const written = (language) => blocks.filter((block) => block.language === language);

testSamples(written('ts'), 'test/stored/.samples');

test('its worlds load, and its logs verify', () => {
  for (const { code } of written('json')) expect(createAdventure(JSON.parse(code)).name).toBe(JSON.parse(code).name);
  for (const { code } of written('jsonl')) {
    const { game, log } = parseLog([wumpus, cauldron], code);
    expect(verifyLog(game, log).ok).toBe(true);
  }
});

test.each([...new Set(written('console').map(({ page }) => page))])(
  'the command lines of %s exit as they did',
  (page) => {
    const run = terminal();
    for (const { code } of written('console').filter((block) => block.page === page)) {
      for (const [, line, after] of code.matchAll(commandPattern)) {
        expect(run(line, after), line).toMatchObject({ status: Number(/^It exits with (\d)/m.exec(after)?.[1] ?? 0) });
      }
    }
  },
);
