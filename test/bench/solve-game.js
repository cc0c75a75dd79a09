// Measures `solveGame` on Leduc poker, from its rules to the default tolerance, against a plain recursive CFR+ on a tree
// that is already built. Run on the built package: node test/bench/solve-game.js
import assert from 'node:assert/strict';
import * as library from '../../dist/index.js';
import { leduc } from '../search/known-games.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** This is 1e-5 of the range of Leduc's payoffs, which run from -13 to 13. */
const TOLERANCE = 26e-5;
const game = leduc(library);

/** Builds the tree of histories. Each node that has a player points to its information set. */
function buildTree() {
  const sets = new Map();
  function chanceNode(outcomes, history) {
    const children = Array.from(outcomes, ({ state, events }) => nodeOf(state, [...history, ...events]));
    return children.length > 1 ? { player: -1, set: null, children, payoff: 0 } : children[0];
  }
  function nodeOf(state, history) {
    if (state.status !== 'playing') return { player: -2, set: null, children: [], payoff: state.gain };
    const player = state.mover;
    const children = library
      .legalCommands(game, state)
      .map((move) => chanceNode(library.outcomes(game, state, move), history));
    const key = JSON.stringify(library.redact(game, history, { player }));
    const zeros = () => new Float64Array(children.length);
    if (!sets.has(key))
      sets.set(key, { player, regrets: zeros(), strategy: zeros().fill(1 / children.length), sums: zeros() });
    return { player, set: sets.get(key), children, payoff: 0 };
  }
  return { root: chanceNode(library.openings(game), []), sets: [...sets.values()] };
}

/** Returns what a node is worth to the player who is being updated, and adds to their regrets. */
function visit(node, player, own, others, weight) {
  if (node.player === -2) return player === 0 ? node.payoff : -node.payoff;
  const { set, children } = node;
  let value = 0;
  if (node.player !== player) {
    for (let i = 0; i < children.length; i++) {
      const chance = set ? set.strategy[i] : 1 / children.length;
      value += chance * visit(children[i], player, own, others * chance, weight);
    }
    return value;
  }
  for (let i = 0; i < children.length; i++) {
    const worth = visit(children[i], player, own * set.strategy[i], others, weight);
    value += set.strategy[i] * worth;
    set.regrets[i] += others * worth;
    set.sums[i] += weight * own * set.strategy[i];
  }
  for (let i = 0; i < children.length; i++) set.regrets[i] -= others * value;
  return value;
}

/** One iteration of CFR+: the players are updated in turn, regrets never fall below 0, and the mean is weighted linearly. */
function iterate({ root, sets }, iteration) {
  for (const player of [0, 1]) {
    visit(root, player, 1, 1, iteration);
    for (const { player: owner, regrets, strategy } of sets) {
      if (owner !== player) continue;
      let sum = 0;
      for (let i = 0; i < regrets.length; i++) {
        regrets[i] = Math.max(regrets[i], 0);
        sum += regrets[i];
      }
      for (let i = 0; i < regrets.length; i++) strategy[i] = sum > 0 ? regrets[i] / sum : 1 / regrets.length;
    }
  }
}

/** Returns the most that a player can get against the other's mean strategy, from these nodes with these chances. */
function bestResponse(reached, player) {
  const own = new Map();
  let value = 0;
  for (const [{ player: mover, set, children, payoff }, chance] of reached) {
    const total = set?.sums.reduce((a, b) => a + b);
    if (mover === -2) value += chance * (player === 0 ? payoff : -payoff);
    else if (mover === player) own.set(set, [...(own.get(set) ?? []), [children, chance]]);
    else
      reached.push(
        ...children.map((child, i) => [child, chance * (total ? set.sums[i] / total : 1 / children.length)]),
      );
  }
  for (const [set, nodes] of own) {
    const after = (_, i) =>
      bestResponse(
        nodes.map(([children, chance]) => [children[i], chance]),
        player,
      );
    value += Math.max(...Array.from(set.sums, after));
  }
  return value;
}

/** Finds how many iterations CFR+ needs, so that it is timed without any check of its error. */
function iterationsNeeded() {
  const tree = buildTree();
  const gain = (player) => bestResponse([[tree.root, 1]], player);
  for (let iteration = 1; ; iteration++) {
    iterate(tree, iteration);
    if (iteration % 25 === 0 && (gain(0) + gain(1)) / 2 <= TOLERANCE) return iteration;
  }
}

function cpuTime(run) {
  const began = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

function solveLeduc() {
  const { value, error } = library.solveGame(game);
  assert.ok(error <= TOLERANCE && Math.abs(value + 0.085606424) <= error);
}

const first = cpuTime(solveLeduc);
// Both are timed warm: this runs CFR+ once, and the next line runs `solveGame` five times.
const iterations = iterationsNeeded();
for (let i = 0; i < 5; i++) solveLeduc();
const trees = Array.from({ length: ROUNDS }, buildTree);
const [ours, plain] = [[], []];
for (const tree of trees) {
  plain.push(cpuTime(() => Array.from({ length: iterations }, (_, i) => iterate(tree, i + 1))));
  ours.push(cpuTime(solveLeduc));
}
const [a, b] = [ours, plain].map((times) => times.sort((x, y) => x - y)[ROUNDS >> 1]);
console.log(`Leduc poker to within ${TOLERANCE}`);
console.log(`  recursive CFR+ on a built tree, ${iterations} iterations: ${Math.round(b)} ms of CPU`);
console.log(`  solveGame from the rules: ${Math.round(a)} ms, ${(a / b).toFixed(2)} of that time`);
console.log(`  its first call, with the code still to be compiled: ${Math.round(first)} ms`);
