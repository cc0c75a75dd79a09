// Runs a browser bundle of scenario.js where Node's globals are missing: node engines.mjs BUNDLE
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { JSDOM } from 'jsdom';

const bundle = readFileSync(process.argv[2], 'utf8');

// Like React Native's engine, this has no TextDecoder, structuredClone or crypto, and lacks these later additions.
const es2022 = createContext();
runInContext(
  `for (const { prototype } of [Array, Object.getPrototypeOf(Uint8Array)]) {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with', 'findLast', 'findLastIndex']) delete prototype[name];
  }
  delete Object.groupBy;
  delete Map.groupBy;
  delete String.prototype.isWellFormed;
  delete String.prototype.toWellFormed;`,
  es2022,
);

for (const context of [es2022, new JSDOM('', { runScripts: 'outside-only' }).getInternalVMContext()]) {
  const printed = await new Promise((log) => {
    context.console = { log };
    runInContext(bundle, context);
  });
  assert.equal(printed, 'The scenario passed.');
}
