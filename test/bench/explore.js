// Measures `explore` on the Cauldron against XState's graph traversal of the same rules. Run on the built package:
//   npm --prefix test/bench ci && node test/bench/explore.js [folder of another build of this package]
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { compare } from './compare.js';

const noDice = () => () => 0;

/** Returns the searches of one build. Each returns the number of states that it found. */
async function load(folder) {
  const entry = (name) => import(new URL(`dist/${name}.js`, folder));
  const [{ cauldron, createAdventure, macbeth }, { explore }] = await Promise.all(['cauldron', 'index'].map(entry));
  const small = createAdventure({ ...macbeth, items: macbeth.items.filter(({ id }) => id === 'leg') });
  const { state: start } = small.start(noDice);
  const logic = fromTransition((state, command) => small.reduce(state, command, noDice).state, start);
  const serializeState = ({ context }) => JSON.stringify({ ...context, turn: 0 });
  return {
    large: () => explore(cauldron, cauldron.start(noDice).state, { maxStates: 50_000 }).states,
    small: () => explore(small, start).states,
    peer: () => Object.keys(getAdjacencyMap(logic, { events: small.commands, serializeState })).length,
  };
}

const ours = await load(new URL('../../', import.meta.url));
const other = process.argv[2] && (await load(pathToFileURL(`${resolve(process.argv[2])}/`)));
compare('The start of the Cauldron', { explore: ours.large, 'the other build': other?.large });
// XState's time grows faster than the number of states, so it gets a game that is small enough to finish.
compare('The whole Cauldron with one ingredient', {
  explore: ours.small,
  'the other build': other?.small,
  'xstate/graph': ours.peer,
});
