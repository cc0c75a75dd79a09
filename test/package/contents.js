// Checks the files of an installed copy of the package: node test/package/contents.js FOLDER
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

process.chdir(process.argv[2]);
const files = readdirSync('.', { recursive: true }).filter((file) => !file.startsWith('node_modules'));
const read = (file) => readFileSync(file, 'utf8');
const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const proseOf = (page) => read(page).replace(/^```.*?^```$/gms, '');

/** The anchors that GitHub and npm give a page. A repeated heading gets a number. */
function anchorsOf(page) {
  const anchors = new Set(matches(read(page), /<a id="(.*?)">/g));
  for (const heading of matches(proseOf(page), /^#+ (.*)/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let n = 1; anchors.has(anchor); n++) anchor = `${slug}-${n}`;
    anchors.add(anchor);
  }
  return anchors;
}

function isBroken({ page, link }) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return !files.includes(target) || (anchor !== undefined && !anchorsOf(target).has(anchor));
}

const links = files
  .filter((file) => file.endsWith('.md'))
  .flatMap((page) => matches(proseOf(page), /\]\((?!https?:)([^)\s]+)\)/g).map((link) => ({ page, link })));
assert.ok(links.length > 0);
assert.deepEqual(links.filter(isBroken), [], 'every link leads to a file and a heading in the package');

const built = files.filter((file) => /^dist.*\.c?[jt]s$/.test(file));
const importPattern =
  /(?:^(?:import|export) .*from |^import |\brequire\(|\bimport\()['"](?!\.|node:)((?:@[\w-]+\/)?[\w-]+)/gm;
const { dependencies, peerDependencies } = JSON.parse(read('package.json'));
assert.deepEqual(
  new Set(built.flatMap((file) => matches(read(file), importPattern))),
  new Set(Object.keys({ ...dependencies, ...peerDependencies })),
  'the build imports every dependency, and nothing else',
);

const maps = built.filter((file) => file.endsWith('js')).map((file) => JSON.parse(read(`${file}.map`)));
for (const source of maps.flatMap(({ sources }) => sources).filter((source) => source.includes('node_modules'))) {
  const [name] = matches(source, /^\.\.\/node_modules\/((?:@[\w-]+\/)?[\w-]+)/g);
  const licence = `dist/${name.replace('@', '').replace('/', '-')}.LICENSE`;
  assert.ok(files.includes(licence), `${source} is bundled, so the package needs ${licence}`);
}
