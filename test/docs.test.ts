import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scripts } from '../package.json';
import { parseLog, verifyLog } from '../src';
import { cauldron, createAdventure } from '../src/cauldron';
import { wrap } from '../src/cli/terminal/screen';
import { wumpus } from '../src/wumpus';
import { blocks, commandPattern, needsFramework, pages, terminal, testSamples, written } from './samples';

// Every fenced block in the docs is checked, in the way that its language says:
//   ts       compiles against the built package and runs; each `// => text` is a line that it must print
//   console  `$` lines run, in one folder for each page; `>` lines are typed in; all else is the exact output,
//            wrapped to 100 columns, with `…` for lines left out (UPDATE_DOCS=1 rewrites it)
//   sh       npm commands, whose scripts must exist, and `node examples/…`, which test/examples runs
//   json     a world; jsonl, a log that verifies

test('every block is of a kind that is checked', () => {
  expect(blocks.filter(({ language }) => !['ts', 'console', 'sh', 'json', 'jsonl'].includes(language))).toEqual([]);
});

testSamples(
  written('ts').filter((block) => !needsFramework(block)),
  'test/.samples',
);

/** Returns whether a transcript is this output, with a line `…` wherever it leaves lines out. */
function abridges(shown, output) {
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${parts.join('(?:.*\n)+')}$`).test(output);
}

test.each([...new Set(written('console').map(({ page }) => page))])('the terminal says what %s shows', (page) => {
  const run = terminal();
  for (const { code } of written('console').filter((block) => block.page === page)) {
    const real = code.replace(commandPattern, (_, line, shown) => {
      const { stdout, stderr } = run(line, shown);
      const rows = `${stdout}${stderr}`.split('\n').flatMap((row) => wrap(row, 100));
      const output = rows.join('\n');
      return `$ npx wumpus-cauldron ${line}\n${abridges(shown, output) ? shown : output}`;
    });
    expect(code.match(/^\$ /gm)).toEqual(code.match(/^\$ (?=npx wumpus-cauldron )/gm));
    if (process.env.UPDATE_DOCS)
      writeFileSync(
        page,
        readFileSync(page, 'utf8').replace(code, () => real),
      );
    else expect(code).toBe(real);
  }
});

test('the sample runs win: a hunt, and the Cauldron with 15', () => {
  expect(readFileSync('docs/games.md', 'utf8')).toMatch(/slain the Wumpus.*final score is 15 out of 15/s);
});

test.each(written('sh'))('$page, block $i, names scripts that exist', ({ code }) => {
  for (const command of code
    .replace(/ +#.*/g, '')
    .trim()
    .split(/\n| && /)) {
    const [, example] = /^node (examples\/\S+)/.exec(command) ?? [];
    if (example && statSync(example).isFile()) continue;
    const [, script] =
      /^npm (?:ci|install|pack|publish|version|(?:run )?([\w:]+))/.exec(command) ?? expect.fail(command);
    if (script) expect(scripts).toHaveProperty([script]);
  }
});

test.each(written('json'))('$page, block $i, is a world', ({ code }) => {
  expect(createAdventure(JSON.parse(code)).name).toBe(JSON.parse(code).name);
});

test.each(written('jsonl'))('$page, block $i, is a log that verifies', ({ code }) => {
  const { game, log } = parseLog([wumpus, cauldron], code);
  expect(verifyLog(game, log).ok).toBe(true);
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  for (const [, path, anchor] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(statSync(target).size).toBeGreaterThan(0);
    // TypeDoc makes the anchors of the reference, and checks its own links.
    if (!anchor || page.includes('reference')) continue;
    const headings = Array.from(readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm), ([, text]) => text);
    expect(
      headings.map((text) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      ),
    ).toContain(anchor);
  }
});
