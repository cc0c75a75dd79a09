// Searches every state of the Cauldron and of the smallest caves, and solves two large games: run `npm run build` first.
// docs/proofs.md says what each search proves. To run some of them, give a part of their names: `wrap`.
import assert from 'node:assert/strict';
import * as library from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { cauldronChecks, wumpusChecks } from 'wumpus-cauldron/testing';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { pig } from '../search/known-games.js';

const { explore, scripted, solveGame } = library;
const noDice = scripted([]);
const rooms = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const count = (number) => number.toLocaleString('en');

function search(game, starts, settings) {
  let lastShown = performance.now();
  const onProgress = ({ depth, states, steps }) => {
    if (performance.now() - lastShown < 2000) return;
    lastShown = performance.now();
    console.log(`  depth ${depth}: ${count(states)} states, ${count(steps)} steps`);
  };
  const found = explore(game, starts, { ...settings, maxStates: 10_000_000, maxBytes: 2 ** 31, onProgress });
  assert.ok(!found.violation, `an invariant is broken: ${JSON.stringify(found.violation)}`);
  assert.ok(found.exact, `the search is not exact: ${found.assumed.join(' ') || 'it is incomplete'}`);
  assert.deepEqual(found.unreached, []);
  const invariants = Object.keys(settings.invariants).length;
  console.log(`  ${invariants} invariants hold in all ${count(found.states)} states and ${count(found.steps)} steps`);
  return found;
}

function proveCauldron() {
  const { state } = cauldron.start(noDice);
  const { deadEnds, shortestWin } = search(cauldron, state, cauldronChecks);
  assert.equal(deadEnds, 0);
  const end = shortestWin.reduce((before, command) => cauldron.reduce(before, command, noDice).state, state);
  assert.equal(end.status, 'won');
  console.log(`  no dead end; a shortest win has ${shortestWin.length} commands and takes ${end.turn} turns:`);
  console.log(`  ${shortestWin.map(cauldron.format).join(', ')}`);
}

/** Every layout of a 3 × 3 cave that the options allow: all that can be dealt, and those where hazards share a room. */
function everyLayout(pitCount, batCount) {
  const except = (list, taken) => list.filter((room) => room !== taken);
  const lists = (free, length) =>
    length === 0 ? [[]] : free.flatMap((room) => lists(except(free, room), length - 1).map((rest) => [room, ...rest]));
  return rooms.flatMap((player) => {
    const free = except(rooms, player);
    return free.flatMap((wumpus) =>
      lists(free, pitCount).flatMap((pits) => lists(free, batCount).map((bats) => ({ player, wumpus, pits, bats }))),
    );
  });
}

/** Puts footprints in every room. Otherwise each position would be searched with up to 256 sets of them. */
function visitAll(state) {
  const visit = (before, room) => wumpus.evolve(before, { type: 'entered', room, footprints: false, walls: [] });
  return rooms.reduce(visit, state);
}

function proveCave(edges, { pits, bats, arrows }, prepare, settings) {
  const starts = everyLayout(pits, bats).map((layout) =>
    prepare(wumpus.start(noDice, { width: 3, height: 3, edges, arrows, layout }).state),
  );
  const { deadEnds } = search(wumpus, starts, { ...wumpusChecks, ...settings });
  console.log(`  from ${count(starts.length)} layouts; ${count(deadEnds)} dead ends`);
}

/** Solves a game with the default settings. The `known` value is itself rounded, to within `precision`. */
function proveValue(game, options, known, precision) {
  const { value, error, exact, states } = solveGame(game, { options });
  assert.ok(exact && Math.abs(value - known) <= error + precision, `the value is ${value}, and not ${known}`);
  console.log(`  ${value}, to within ${error.toPrecision(2)}, from ${count(states)} states`);
}

const proofs = {};
for (const edges of ['wrap', 'walls']) {
  proofs[`3 × 3, ${edges}: one pit, two bats, two arrows, every room visited`] = () =>
    proveCave(edges, { pits: 1, bats: 2, arrows: 2 }, visitAll);
  proofs[`3 × 3, ${edges}: one bat, one arrow, every set of footprints`] = () =>
    proveCave(edges, { pits: 0, bats: 1, arrows: 1 }, (state) => state, { reaches: {} });
}
proofs['the Cauldron'] = proveCauldron;
// Neller and Presser, 2004, give 53.06%.
proofs['the value of Pig to 100'] = () => proveValue(pig(library, 100, true), {}, 0.5305927, 5e-8);
proofs['the value of a 3 × 3 hunt'] = () =>
  proveValue(wumpus, { width: 3, height: 3, edges: 'walls', pits: 1, bats: 0, arrows: 2 }, 59 / 70, 1e-16);

const wanted = Object.entries(proofs).filter(([name]) => name.includes(process.argv[2] ?? ''));
assert.ok(wanted.length > 0, `the proofs are: ${Object.keys(proofs).join('; ')}`);
for (const [name, prove] of wanted) {
  console.log(name);
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  prove();
  const { user, system } = process.cpuUsage(cpu);
  const [wall, busy] = [(performance.now() - began) / 1e3, (user + system) / 1e6].map(Math.round);
  console.log(
    `  ${wall} s, ${busy} s of CPU; peak memory so far ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  );
}
