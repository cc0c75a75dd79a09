// Prints the results of calls.js for the build in a folder: node test/released/record.js DIST
// This made results.jsonl from release 0.1.0. That file stands for users' programs, so never record it again.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { callsTo, promisedPartOf } from './calls.js';

const built = (entry) => resolve(process.argv[2], `${entry}.js`);
const entries = ['index', 'wumpus', 'cauldron', 'agents', 'testing'];
const library = Object.assign({}, ...(await Promise.all(entries.map((entry) => import(pathToFileURL(built(entry)))))));

for (const [name, call] of Object.entries(callsTo(library, built('cli')))) {
  console.log(JSON.stringify({ name, result: promisedPartOf(await call()) }));
}
