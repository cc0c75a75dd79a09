// The size of a browser bundle of each of these imports, by esbuild and gzip. With an argument, it lists that bundle's parts.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const from = (entry, names) => `export { ${names} } from 'wumpus-cauldron${entry}';`;
const bundles = {
  seeded: from('', 'seeded'),
  defineGame: from('', 'defineGame'),
  hunt: from('', 'seeded') + from('/wumpus', 'wumpus'),
  'hunt, session': from('', 'createSession') + from('/wumpus', 'wumpus'),
  'Cauldron, session': from('', 'createSession') + from('/cauldron', 'cauldron'),
  'Cauldron, session, respond': from('', 'createSession, respond') + from('/cauldron', 'cauldron'),
  connect: from('', 'connect'),
};

const rows = {};
for (const [name, contents] of Object.entries(bundles)) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  rows[name] = { 'gzipped kB': Number((gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)) };
  if (name === process.argv[2]) console.table(Object.values(metafile.outputs)[0].inputs);
}
console.table(rows);
