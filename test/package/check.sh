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
# A browser has none of Node's modules, so this fails if the library imports one.
echo "export * from 'wumpus-cauldron'; export * from 'wumpus-cauldron/wumpus'; export * from 'wumpus-cauldron/cauldron';" |
  "$root/node_modules/.bin/esbuild" --bundle --platform=browser --format=esm --log-level=error >/dev/null

install from-git "git+file://$root"
echo look | npx wumpus-cauldron play wumpus | grep 'sleeping Wumpus'
echo 'The package works.'
