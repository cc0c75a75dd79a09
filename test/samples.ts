import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { scratch } from './cli/binary';

export const pages = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);

/** In the generated reference, a block that imports nothing is a signature, not a sample. */
const isSignature = ({ page, code }) => page.includes('reference') && !code.startsWith('import ');

export const blocksOf = (page, text) =>
  Array.from(text.matchAll(/^```(\w*)\n(.*?)^```$/gms), ([, language, code], i) => ({ page, i, language, code }));

export const blocks = pages
  .flatMap((page) => blocksOf(page, readFileSync(page, 'utf8')))
  .filter((block) => !isSignature(block));
export const written = (language) => blocks.filter((block) => block.language === language);

/** The frameworks are installed apart, in test/front-ends, and their samples are run from there. */
export const needsFramework = ({ code }) => /'(react|svelte|vue|@reduxjs)\b/.test(code);

/** Compiles and runs TypeScript samples, in a folder from which their imports resolve. */
export function testSamples(samples, where) {
  const folder = resolve(where);
  const fileOf = ({ page, i }) => join(folder, `${page.replace(/\W/g, '-')}-${i}`);

  const results = new Map();

  test('the samples compile and run', () => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const block of samples) writeFileSync(`${fileOf(block)}.ts`, block.code);
    const settings = {
      strict: true,
      skipLibCheck: true,
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      lib: ['lib.es2023.d.ts', ...(samples.some(needsFramework) ? ['lib.dom.d.ts'] : [])],
      rootDir: folder,
    };
    const program = ts.createProgram(
      samples.map((block) => `${fileOf(block)}.ts`),
      settings,
    );
    const host = { getCanonicalFileName: String, getCurrentDirectory: () => folder, getNewLine: () => '\n' };
    expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
    program.emit();

    const files = samples.map((block) => `${fileOf(block)}.js`);
    const run = spawnSync(process.execPath, [resolve('test/run-samples.js'), ...files], {
      cwd: scratch().cwd,
      encoding: 'utf8',
    });
    expect({ status: run.status, stderr: run.stderr }).toEqual({ status: 0, stderr: '' });
    for (const [i, output] of run.stdout.split('\f').slice(1).entries()) results.set(files[i], output);
  });

  test.each(samples)('$page, block $i, prints what it says', (block) => {
    const promised = Array.from(block.code.matchAll(/\/\/ => ?(.*)/g), ([, line]) => `${line}\n`).join('');
    expect(results.get(`${fileOf(block)}.js`)).toBe(promised);
  });
}

/** Splits a command line at spaces, as a shell does, keeping what is in single quotes together. */
const wordsOf = (line) => Array.from(line.matchAll(/'([^']*)'|\S+/g), ([word, quoted]) => quoted ?? word);

/** Matches a `$` line of a console block, and all that follows it up to the next. */
export const commandPattern = /^\$ npx wumpus-cauldron (.*)\n((?:(?!\$ ).*\n)*)/gm;

/** Makes a folder with the package and its examples. Returns a function that runs a line there, typing what follows each `>`. */
export function terminal() {
  const { run, cwd } = scratch();
  const examples = (path) => !path.includes('node_modules');
  cpSync('examples', join(cwd, 'examples'), { recursive: true, filter: examples });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/wumpus-cauldron'), 'junction');
  symlinkSync(resolve('node_modules/valibot'), join(cwd, 'node_modules/valibot'), 'junction');
  return (line, shown) => run(wordsOf(line), Array.from(shown.matchAll(/^> (.*\n)/gm), ([, typed]) => typed).join(''));
}
