import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { jsonSchemas } from './src/json-schemas';

const modules = {
  index: 'index',
  wumpus: 'wumpus/index',
  cauldron: 'cauldron/index',
  agents: 'agents/index',
  testing: 'testing/index',
  host: 'host/index',
};

/** The terminal is only ever run, so it needs neither CommonJS nor types. */
const terminal = { cli: 'src/cli/main.ts', 'simulate-worker': 'src/cli/simulate/worker.ts' };

/** Nothing imports this entry. It gives the log reader a chunk of its own, which a bundle that reads no log can drop. */
const logReader = { 'read-log': 'src/log/parse-log.ts' };

function entries(folder: string, extension: string): Record<string, string> {
  return Object.fromEntries(Object.entries(modules).map(([name, path]) => [name, `${folder}/${path}${extension}`]));
}

// The builds run side by side, so none of them may clean the folder for itself.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`dist/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
}
// These packages are bundled, so their licences go with them. The first two have no CommonJS build, the third has
// one that breaks under users' bundlers, and the last is only in the pages.
copyFileSync('node_modules/@noble/hashes/LICENSE', 'dist/noble-hashes.LICENSE');
copyFileSync('node_modules/@exodus/bytes/LICENSE', 'dist/exodus-bytes.LICENSE');
copyFileSync('node_modules/jsonc-parser/LICENSE.md', 'dist/jsonc-parser.LICENSE');
copyFileSync('node_modules/preact/LICENSE', 'dist/preact.LICENSE');

writeFileSync('dist/replay.html', page('replay', "'none'"));
writeFileSync('dist/serve.html', page('serve', "'self'"));

/**
 * Builds a folder of `src/pages` into one file, to which the terminal adds its data. Its policy lets it run only its own
 * script, and load nothing. The file is passed on alone, so it holds the licences of the packages in it.
 */
function page(name: string, connectsTo: string): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`src/pages/${name}/main.tsx`, `src/pages/${name}/style.css`],
    outdir: 'dist',
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
  const [script = '', style = ''] = outputFiles.map(({ text }) => text);
  const packages = new Set(
    Object.keys(metafile.inputs).flatMap((file) => /(?<=node_modules\/)(@.+?\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const licences = [...packages].map((of) => `<!-- ${of}: ${readFileSync(`node_modules/${of}/LICENSE`, 'utf8')}-->`);
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const allowed = `script-src ${hash(script)}; style-src ${hash(style)}; img-src data:; connect-src ${connectsTo}`;
  return `<!doctype html><meta charset="utf-8"><meta name="generator" content="wumpus-cauldron">
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; ${allowed}">
<title>wumpus-cauldron</title>
<link rel="icon" href="data:,">
${licences.join('\n')}
<style>${style}</style>
<script type="module">${script}</script>
<body><noscript>This page needs JavaScript.</noscript><div id="page"></div>
`;
}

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
  for (const file of ts.sys.readDirectory('src', ['.ts'], ['src/cli', 'src/pages'])) {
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
  { ...code, format: 'esm', entry: { ...entries('src', '.ts'), ...terminal, ...logReader } },
  { ...code, format: 'cjs', entry: entries('src', '.ts') },
  ...(dts === false ? [] : [types()]),
]);
