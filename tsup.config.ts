import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Options } from 'tsup';
import { jsonSchemas } from './src/json-schemas';

const modules = {
  index: 'index',
  wumpus: 'wumpus/index',
  cauldron: 'cauldron/index',
  agents: 'agents/index',
  testing: 'testing/index',
  ...(existsSync('src/host/index.ts') && { host: 'host/index' }),
};

/** The terminal is only ever run, so it needs neither CommonJS nor types. */
const terminal = { cli: 'src/cli/main.ts', 'simulate-worker': 'src/cli/simulate/worker.ts' };

function entries(folder: string, extension: string): Record<string, string> {
  return Object.fromEntries(Object.entries(modules).map(([name, path]) => [name, `${folder}/${path}${extension}`]));
}

// The builds run side by side, so none of them may clean the folder for itself.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`dist/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
}
// These packages are bundled, so their licences go with them. The first two have no CommonJS build, and the third has
// one that breaks under users' bundlers.
copyFileSync('node_modules/@noble/hashes/LICENSE', 'dist/noble-hashes.LICENSE');
copyFileSync('node_modules/@exodus/bytes/LICENSE', 'dist/exodus-bytes.LICENSE');
copyFileSync('node_modules/jsonc-parser/LICENSE.md', 'dist/jsonc-parser.LICENSE');

const code: Options = {
  target: 'es2022',
  sourcemap: true,
  // Gives all entries of a format one copy of the core.
  splitting: true,
  // Drops the bare imports between chunks, which bundlers would warn about.
  treeshake: { moduleSideEffects: false },
  removeNodeProtocol: false,
  // Bundled packages must run everywhere, so they are resolved for neither Node nor a browser.
  platform: 'neutral',
  external: [/^node:/],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
};

/** Bundles the types from each file's own declarations. From source, tsup would type-check it for each entry and each format. */
function types(): Options {
  const outDir = '.types';
  rmSync(outDir, { recursive: true, force: true });
  // `require` finds the copy that tsup has loaded.
  const ts: typeof import('typescript') = createRequire(import.meta.url)('typescript');
  for (const file of ts.sys.readDirectory('src', ['.ts'], ['src/cli'])) {
    const { outputText } = ts.transpileDeclaration(readFileSync(file, 'utf8'), { compilerOptions: { strict: true } });
    ts.sys.writeFile(file.replace(/^src(.*)\.ts$/, `${outDir}$1.d.ts`), outputText);
  }
  return {
    format: ['esm', 'cjs'],
    entry: entries(outDir, '.d.ts'),
    dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
  };
}

// `tsup --no-dts` leaves out the types.
export default defineConfig(({ dts }) => [
  { ...code, format: 'esm', entry: { ...entries('src', '.ts'), ...terminal } },
  { ...code, format: 'cjs', entry: entries('src', '.ts') },
  ...(dts === false ? [] : [types()]),
]);
