#!/usr/bin/env bash
# Checks the package as its users get it: packed, then installed in another folder.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

npm pack --silent --pack-destination "$work" >/dev/null
tarball=$(echo "$work"/*.tgz)
npx publint --strict "$tarball"
npx attw "$tarball" --exclude-entrypoints log.schema.json world.schema.json

install() {
  mkdir "$work/$1" && cd "$work/$1"
  echo '{ "private": true }' >package.json
  npm install --silent "$2"
}

install from-tarball "$tarball"
printf '%s\n' w w 'take toe' n 'take eye' e e 'take leg' s e w 'take hair' e n s 'take wing' e w 'drop all' |
  npx wumpus-cauldron play cauldron --log won.jsonl | grep 'final score is 15'
npx wumpus-cauldron replay won.jsonl | grep 'final score is 15'
npx wumpus-cauldron verify won.jsonl
cp "$root/test/package/use.js" use.mjs
node use.mjs
npx wumpus-cauldron simulate --games 20
npx wumpus-cauldron play --game node_modules/wumpus-cauldron/examples/textbook-wumpus.js </dev/null >/dev/null
# Only the testing kit needs fast-check, and only now is it there.
test ! -e node_modules/fast-check
npm install --silent fast-check@4
node -e "const kit = require('wumpus-cauldron/testing'); kit.checkGame(require('wumpus-cauldron/wumpus').wumpus, kit.wumpusChecks)"
# A browser has none of Node's modules, so this fails if the library imports one.
printf "export * from 'wumpus-cauldron%s';" '' /wumpus /cauldron /agents /testing |
  "$root/node_modules/.bin/esbuild" --bundle --platform=browser --format=esm --log-level=error >/dev/null

install from-git "git+file://$root"
echo look | npx wumpus-cauldron play wumpus | grep 'sleeping Wumpus'
echo 'The package works.'
