#!/usr/bin/env bash
# Checks the package as its users get it: packed, then installed in another folder. It tests the claims of docs/platforms.md.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "The check failed at line $LINENO." >&2' ERR
PATH=$work/from-tarball/node_modules/.bin:$PATH:$root/node_modules/.bin

install() {
  mkdir "$work/$1" && cd "$work/$1"
  echo '{ "private": true }' >package.json
  npm install --no-fund --no-audit "${@:2}" 2>&1 | tee install.log
}

echo '== The tarball'
cp package.json "$work"
npm pack --silent --pack-destination "$work" >/dev/null
# Packing takes the prepare script out of package.json, and must put it back.
cmp package.json "$work/package.json"
tarball=$(echo "$work"/*.tgz)
publint --strict "$tarball"
attw "$tarball" --exclude-entrypoints log.schema.json world.schema.json
install from-tarball --strict-allow-scripts "$tarball"
if grep -i warn install.log; then exit 1; fi
node "$root/test/package/contents.js" node_modules/wumpus-cauldron
for script in use scenario engines; do cp "$root/test/package/$script.js" "$script.mjs"; done

echo '== The terminal'
printf '%s\n' w w 'take toe' n 'take eye' e e 'take leg' s e w 'take hair' e n s 'take wing' e w 'drop all' >walkthrough
npx wumpus-cauldron play cauldron --log won.jsonl <walkthrough | grep 'final score is 15'
wumpus-cauldron replay won.jsonl | grep 'final score is 15'
wumpus-cauldron verify won.jsonl
wumpus-cauldron simulate --games 20

echo '== The example games'
examples=node_modules/wumpus-cauldron/examples
wumpus-cauldron play --game $examples/textbook-wumpus.js </dev/null >/dev/null
# Plays an example with the lines on standard input, then replays and verifies its log, which must end with this status.
play_to() {
  local status=$1 flag=$2 file=$3
  wumpus-cauldron play "$flag" "$examples/$file" --seed 1 --log "$file.jsonl" >/dev/null
  wumpus-cauldron replay "$flag" "$examples/$file" "$file.jsonl" --json | grep -o "\"status\":\"$status\"" | uniq
  wumpus-cauldron verify "$flag" "$examples/$file" "$file.jsonl"
}
echo 'shoot 11 12 13 14' | play_to won --game yob-wumpus.js
printf '%s\n' 'dig a1' 'flag h8' stop | play_to ended --game minesweeper.js
# After this step west, the Wumpus is two rooms away.
printf '%s\n' west 'shoot east' | play_to won --game longbow.js
for world in "$examples"/*.json; do
  wumpus-cauldron check --world "$world" --json >report.json || test $? = 1
  node -p "require('./report.json').walkthrough.join('\n')" | play_to won --world "${world##*/}"
done

echo '== Workers, a game in TypeScript, and the two pages'
wumpus-cauldron simulate --games 20 --workers 2
cp $examples/kuhn-poker.js poker.ts
wumpus-cauldron solve --game poker.ts | grep '12 information sets'
wumpus-cauldron replay won.jsonl --html won.html
grep -q 'final score is 15' won.html
coproc server { exec wumpus-cauldron serve --game poker.ts --port 0; }
read -r -t 60 -u "${server[0]}" listening
node -e "fetch('$(grep -o 'http://[0-9.:]*' <<<"$listening")').then(async (page) => assert.match(await page.text(), /kuhn-poker/))" ||
  { kill "$server_PID" && false; }
kill "$server_PID"

echo '== ESM, CommonJS and source maps'
# Node can require an ES module only from 20.19, and Jest cannot, so CommonJS must load without that.
node --enable-source-maps --no-experimental-require-module use.mjs "$root"
# Only the testing kit needs fast-check, and only after this is it there.
test ! -e node_modules/fast-check
npm install --silent semver@7 fast-check@4 typescript@5.4.2 expect-type@1.2.2 jsdom@26.1.0 deno@2.9.6 bun@1.5.0
node --no-experimental-require-module \
  -e "const kit = require('wumpus-cauldron/testing'); kit.checkGame(require('wumpus-cauldron/wumpus').wumpus, kit.wumpusChecks)"

echo '== Every dependency runs on every version of Node that the package does'
node -e "
  const { packages } = require('$root/package-lock.json');
  for (const [name, { dev, engines }] of Object.entries(packages)) {
    assert(dev || require('semver').subset(packages[''].engines.node, engines?.node ?? '*'), name);
  }"

echo '== TypeScript 5.4'
sed -E "s#^import .* from 'vitest';#import { expectTypeOf } from 'expect-type'; declare function test(name: string, run: () => unknown): void;#" \
  "$root/test/define/define-game.test-d.ts" | tee program.mts >program.cts
for entry in wumpus cauldron agents testing host; do
  echo "export * as ${entry}Entry from 'wumpus-cauldron/$entry';" | tee -a program.mts >>program.cts
done
tsc --version | grep 'Version 5.4'
tsc --skipDefaultLibCheck --noEmit --strict --target es2022 --module node16 program.mts program.cts

echo '== Bundlers, jsdom and an ES2022 engine'
# A browser has none of Node's modules, so this fails if the library imports one.
printf "export * from 'wumpus-cauldron%s';" '' /wumpus /cauldron /agents /testing |
  esbuild --bundle --platform=browser --format=esm --log-level=error >/dev/null
esbuild scenario.mjs --bundle --platform=browser --log-level=error --outfile=browser.js
node engines.mjs browser.js
esbuild scenario.mjs --bundle --platform=node --log-level=error --outfile="$work/server.cjs"
node "$work/server.cjs"

echo '== Deno and Bun'
export DENO_DIR=$work/deno DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
binary=node_modules/wumpus-cauldron/dist/cli.js
deno run --no-prompt --allow-env=NODE_ENV scenario.mjs
deno run --allow-all $binary play cauldron --log deno.jsonl <walkthrough | grep 'final score is 15'
deno run --allow-all $binary verify deno.jsonl
bun scenario.mjs
bun $binary play cauldron --log bun.jsonl <walkthrough | grep 'final score is 15'
bun $binary verify bun.jsonl

# From here on, nothing may be found by way of the repository's own tools.
PATH=$(tr : '\n' <<<"$PATH" | grep -v node_modules | paste -sd :)

echo '== An install from git'
install from-git "git+file://$root"
echo look | npx wumpus-cauldron play wumpus | grep 'sleeping Wumpus'

echo '== A clone without development dependencies'
git clone --quiet "$root" "$work/clone" && cd "$work/clone"
npm ci --silent --omit=dev
if npm pack --silent 2>/dev/null; then
  echo 'It packed a package that has no build.' >&2
  exit 1
fi

echo 'The package works.'
